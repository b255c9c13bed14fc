#pragma once

#include <optional>
#include <span>
#include <vector>

#include "metrics/decimal_tally.h"
#include "metrics/sorted_scores.h"

namespace eerlab {

/// Collects one class's scores in any order. It grows by blocks, so nothing is copied to make room.
class ScorePile {
 public:
  /// Neither form takes NaN. Minus zero is stored as zero.
  void add(double score, Count trials = 1);
  void add(std::span<const double> scores);

  [[nodiscard]] SortedScores sorted() &&;

 private:
  void close_block();

  std::vector<double> open_;
  std::vector<std::vector<double>> blocks_;
  std::vector<WeightedScore> weighted_;
  std::optional<DecimalTally> tally_;
  std::size_t closed_blocks_ = 0;
};

}  // namespace eerlab
