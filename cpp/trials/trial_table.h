#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/name_index.h"
#include "layout/layout.h"
#include "trials/few_values.h"
#include "trials/name_queue.h"
#include "trials/trial.h"

namespace eerlab {

/// Every trial of one source with its names, in parallel columns. The audits, people, groups, ranks,
/// resampling and the list of errors all come from it.
struct TrialTable {
  NameIndex names;
  NameIndex group_names;
  NameIndex fold_names;
  std::vector<std::uint32_t> probes;
  std::vector<std::uint32_t> models;
  std::vector<std::uint32_t> groups;  // Empty if the trials have none, as are the folds.
  std::vector<std::uint32_t> folds;
  std::vector<std::uint32_t> lines;
  std::vector<std::uint8_t> genuine;
  std::vector<Count> counts;                               // Empty if each row is one trial.
  std::vector<std::vector<double>> scores;                 // For each system.
  std::vector<FewValues> facets;                           // Until the audits are done.
  std::vector<std::pair<std::size_t, std::size_t>> files;  // The first trial from each, and the file.
  bool is_cut_short = false;                               // More trials came than may be kept.
  bool has_probes = false;
  bool has_models = false;

  [[nodiscard]] std::size_t size() const { return genuine.size(); }
  [[nodiscard]] Count count(std::size_t trial) const { return counts.empty() ? 1 : counts[trial]; }
  [[nodiscard]] std::size_t file_of(std::size_t trial) const;
  /// Whether trials have names on both sides.
  [[nodiscard]] bool names_pairs() const { return has_probes && has_models; }

  /// Gives `sink` the trials as they were read, with the scores of the first `systems`. Not after `sort`.
  [[nodiscard]] Status replay(std::size_t systems, TrialSink& sink) const;
  /// Orders the trials by name, class and score, so that nothing depends on the file's row order.
  void sort();
  /// The names keep their numbers.
  void drop_rows();
};

/// Fills a table. Given `take`, it hands the rows over a batch at a time and keeps only their names.
class TableSink final : public TrialSink {
 public:
  /// `table` must outlive this.
  TableSink(TrialTable& table, const Source& source, Count most_rows, std::function<void()> take = {});

  [[nodiscard]] Status add(const Trial& trial) override;
  [[nodiscard]] Status add_run(const Run& run) override;
  [[nodiscard]] Status add_batch(const Batch& batch) override;
  void expect(Count trials) override;
  /// Completes the table, whose last names may be waiting for their numbers, and hands over the last batch.
  void flush();

 private:
  /// Whether so many more trials from this file fit.
  bool admits(std::size_t trials, std::size_t file);
  void number_names();

  TrialTable* table_;
  bool has_groups_;
  bool has_folds_;
  Count most_rows_;
  std::function<void()> take_;
  NameQueue queue_;  // Each trial's probe, and then its model.
};

}  // namespace eerlab
