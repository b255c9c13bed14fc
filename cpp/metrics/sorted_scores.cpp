#include "metrics/sorted_scores.h"

#include <algorithm>
#include <utility>

namespace eerlab {

SortedScores SortedScores::one_entry_each(std::vector<double> scores) {
  SortedScores result;
  result.values_ = std::move(scores);
  std::ranges::sort(result.values_);
  return result;
}

std::size_t SortedScores::first_at_least(double score) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(values_, score) - values_.begin());
}

std::size_t SortedScores::first_above(double score) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(values_, score) - values_.begin());
}

double SortedScores::at_rank(Count rank) const {
  if (running_total_.empty()) return values_[static_cast<std::size_t>(rank)];
  const auto after = std::ranges::upper_bound(running_total_, rank);
  return values_[static_cast<std::size_t>(after - running_total_.begin()) - 1];
}

void SortedScores::negate() {
  const Count all = total();
  std::ranges::reverse(values_);
  for (double& score : values_) score = 0.0 - score;
  std::ranges::reverse(running_total_);
  for (Count& before : running_total_) before = all - before;
}

void SortedScores::assign_reweighted(const SortedScores& base, std::span<const Count> weights) {
  values_.resize(base.size());
  running_total_.resize(base.size() + 1);
  running_total_[0] = 0;
  std::size_t kept = 0;
  Count sum = 0;
  for (std::size_t index = 0; index < base.size(); ++index) {
    // Weights of zero come at random, so they are overwritten instead of branched on.
    sum += weights[index];
    values_[kept] = base.values_[index];
    running_total_[kept + 1] = sum;
    kept += static_cast<std::size_t>(weights[index] != 0);
  }
  values_.resize(kept);
  running_total_.resize(kept + 1);
}

}  // namespace eerlab
