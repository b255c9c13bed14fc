#pragma once

#include <cstdint>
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

  [[nodiscard]] std::size_t size() const { return genuine.size(); }
  [[nodiscard]] Count count(std::size_t trial) const { return counts.empty() ? 1 : counts[trial]; }
  /// Whether trials have names on both sides.
  [[nodiscard]] bool names_pairs() const;

  /// Orders the trials by name, class and score, so that nothing depends on the file's row order.
  void sort();
};

class TableSink final : public TrialSink {
 public:
  /// Both must outlive this. `stored` counts the scores of all tables.
  TableSink(TrialTable& table, std::size_t& stored) : table_(&table), stored_(&stored) {}

  [[nodiscard]] Status add(const Trial& trial) override;

 private:
  TrialTable* table_;
  std::size_t* stored_;
};

}  // namespace eerlab
