#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/name_index.h"
#include "trials/trial.h"

namespace eerlab {

/// Every trial of one source with its names, in parallel columns. Ranks, groups and resampling need it.
struct TrialTable {
  NameIndex names;
  NameIndex group_names;
  std::vector<std::uint32_t> probes;
  std::vector<std::uint32_t> models;
  std::vector<std::uint32_t> groups;
  std::vector<std::uint8_t> genuine;
  std::vector<Count> counts;                // Empty if each row is one trial.
  std::vector<std::vector<double>> scores;  // For each system.
  bool has_probes = false;
  bool has_models = false;

  [[nodiscard]] std::size_t size() const { return genuine.size(); }
  [[nodiscard]] Count count(std::size_t trial) const { return counts.empty() ? 1 : counts[trial]; }
  /// Whether trials have names on both sides.
  [[nodiscard]] bool names_pairs() const { return has_probes && has_models; }

  /// Orders the trials by name, class and score, so that nothing depends on the file's row order.
  void sort();
  /// The names keep their numbers.
  void drop_rows();
};

/// Fills a table. Given `take`, it hands the rows over a batch at a time and keeps only their names.
class TableSink final : public TrialSink {
 public:
  /// `table` must outlive this.
  explicit TableSink(TrialTable& table, std::function<void()> take = {})
      : table_(&table), take_(std::move(take)) {}

  [[nodiscard]] Status add(const Trial& trial) override;
  /// Hands over the last batch.
  void flush();

 private:
  TrialTable* table_;
  std::function<void()> take_;
};

}  // namespace eerlab
