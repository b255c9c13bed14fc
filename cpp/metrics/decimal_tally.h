#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "metrics/sorted_scores.h"

namespace eerlab {

struct WeightedScore {
  double score = 0;
  Count trials = 0;
};

/// Fast path: scores written with few decimals repeat, so they are counted instead of sorted.
/// A score is counted only if its cell gives back the very same double, so nothing is binned.
class DecimalTally {
 public:
  /// A tally that suits scores like these, if there is one of sane size.
  [[nodiscard]] static std::optional<DecimalTally> suited_to(std::span<const double> sample);

  /// Counts the scores that have a cell, and appends the others to `rest`.
  void add(std::span<const double> scores, std::vector<double>& rest);

  /// Calls `visit(score, trials)` for each score counted, in ascending order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t cell = 0; cell < counts_.size(); ++cell) {
      if (counts_[cell] != 0) visit((first_ + static_cast<double>(cell)) / scale_, Count{counts_[cell]});
    }
  }

 private:
  DecimalTally(double scale, double first, std::size_t cells)
      : scale_(scale), first_(first), counts_(cells) {}

  double scale_;
  double first_;                       // Cell k holds the score (first_ + k) / scale_.
  std::vector<std::uint32_t> counts_;  // The last is scratch, and is zero between calls.
};

}  // namespace eerlab
