#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "trials/matrix_reader.h"

namespace eerlab {

/// Work that needs files' bytes. The host streams whichever file it asks for, from the start.
class Job : public Interface {
 public:
  /// None once the job is done.
  [[nodiscard]] virtual std::optional<std::size_t> wanted_file() const = 0;
  /// Whether more of the file is wanted. Either way, `end_file` comes after the last chunk.
  [[nodiscard]] virtual Result<bool> push(std::string_view bytes) = 0;
  [[nodiscard]] virtual Status end_file() = 0;
};

/// What reading found besides the trials.
struct ReadingNotes {
  std::vector<Ledger> ledgers;                         // One for each source.
  std::vector<std::optional<MatrixSummary>> matrices;  // One for each file.
};

/// Follows a layout through its files: the key first, then each source's parts.
class Reader final : public Job {
 public:
  /// `sinks` has one for each source. All arguments must outlive this.
  Reader(const Layout& layout, const Options& options, std::vector<TrialSink*> sinks,
         SeparationMeasure separation);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  [[nodiscard]] const ReadingNotes& notes() const { return notes_; }

 private:
  void open_next();
  [[nodiscard]] Status blame_file(Status status) const;

  const Layout* layout_;
  const Options* options_;
  std::vector<TrialSink*> sinks_;
  SeparationMeasure separation_;
  ReadingNotes notes_;
  Key key_;
  bool reading_key_;
  std::size_t source_ = 0;
  std::size_t part_ = 0;
  std::unique_ptr<RowSink> rows_;
  std::unique_ptr<ByteSink> bytes_;
};

}  // namespace eerlab
