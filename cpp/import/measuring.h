#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "import/pile_sink.h"
#include "import/witness.h"
#include "trials/reader.h"
#include "trials/trial_table.h"

namespace eerlab {

/// What a reading may keep besides its evidence.
struct Room {
  Count stored = 0;     // The scores that other readings have kept already.
  Count most_kept = 0;  // With more scores than this, their names are not kept.
};

/// One reading of the files by one layout, with the evidence on it.
class Measuring : public Interface {
 public:
  /// Given `room`, it keeps the scores, and the table of trials if they have more than scores and classes.
  Measuring(Layout layout, std::optional<Room> room);

  [[nodiscard]] Reader& reader() { return *reader_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] bool keeps_scores() const { return !piles_.empty(); }
  [[nodiscard]] Count scores_kept() const { return stored_ - stored_before_; }

  // Once the reader is done.

  [[nodiscard]] Evidence evidence() const;
  [[nodiscard]] std::uint64_t hash(std::size_t source, std::size_t system) const {
    return witnesses_[source].hash(system);
  }
  [[nodiscard]] ClassScores take(std::size_t source, std::size_t system) {
    return piles_[source].take(system);
  }
  [[nodiscard]] std::optional<TrialTable> take_table(std::size_t source) {
    if (tables_.empty()) return std::nullopt;
    table_sinks_[source].flush();
    return std::move(tables_[source]);
  }

 private:
  /// Whether a system with no trials has none because it has no scores for them.
  [[nodiscard]] bool scored_nothing(std::size_t source, std::size_t place) const;
  [[nodiscard]] Problem lack_of_a_class(std::size_t source, std::size_t place,
                                        const SystemEvidence& found) const;

  Layout layout_;
  Count stored_before_;
  Count stored_;
  std::deque<PileSink> piles_;
  std::deque<TrialTable> tables_;
  std::deque<TableSink> table_sinks_;
  std::deque<Witness> witnesses_;
  std::unique_ptr<Reader> reader_;
};

/// Reads the files again into other sinks, and refuses if they no longer give the same trials.
class Rereading final : public Job {
 public:
  /// The layout and the sinks must outlive this. `hashes` has one for each system.
  Rereading(const Layout& layout, const std::vector<TrialSink*>& sinks, std::vector<std::uint64_t> hashes);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override { return reader_->wanted_file(); }
  [[nodiscard]] std::optional<double> busy() const override { return reader_->busy(); }
  [[nodiscard]] Result<bool> push(std::string_view bytes) override { return reader_->push(bytes); }
  [[nodiscard]] Status end_file() override;

 private:
  const Layout* layout_;
  std::vector<std::uint64_t> hashes_;
  std::deque<Witness> witnesses_;
  std::unique_ptr<Reader> reader_;
};

}  // namespace eerlab
