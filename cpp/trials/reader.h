#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "rows/job.h"
#include "trials/averaging.h"
#include "trials/table_reader.h"
#include "trials/without_self.h"

namespace eerlab {

/// Follows a layout through its files: for each source its key, then its parts.
class Reader final : public Job {
 public:
  /// `sinks` has one for each source. They and the layout must outlive this.
  Reader(const Layout& layout, std::vector<TrialSink*> sinks);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] std::optional<double> busy() const override {
    return vectors_ ? vectors_->busy() : std::nullopt;
  }
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  [[nodiscard]] bool wants_grid() const { return grid_.has_value(); }
  /// In place of its file's bytes, where the matrix that is wanted is already in memory.
  [[nodiscard]] Status take(Grid& grid, bool keep_rows);

  [[nodiscard]] const Ledger& ledger(std::size_t source) const { return ledgers_[source]; }

 private:
  [[nodiscard]] Pass pass(std::size_t source);
  /// For the next source, and for those after it that only take other rows of the same files.
  [[nodiscard]] std::vector<Pass> passes();
  void open_next();
  /// Moves on to the next file, or names this one in the problem.
  [[nodiscard]] Status after(Status status);

  const Layout* layout_;
  std::vector<TrialSink*> sinks_;
  std::vector<Ledger> ledgers_;
  std::map<std::size_t, Averaging> means_;  // By source.
  std::deque<WithoutSelf> self_filters_;
  FileFormat format_;  // Of the rows that are being read.
  Key key_;
  const KeyLayout* key_layout_ = nullptr;
  bool reading_key_ = false;
  std::size_t source_ = 0;
  std::size_t part_ = 0;
  std::optional<Grid> grid_;
  std::unique_ptr<Job> vectors_;  // Reads a whole source of embeddings.
  std::unique_ptr<RowSink> rows_;
  std::unique_ptr<ByteSink> bytes_;
};

}  // namespace eerlab
