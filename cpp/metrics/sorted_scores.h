#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace eerlab {

using Count = std::uint64_t;

/// One class's scores in ascending order, each standing for one trial or more. Never holds NaN.
class SortedScores {
 public:
  SortedScores() = default;

  /// Sorts the scores and merges none, so that each can be given a weight of its own.
  [[nodiscard]] static SortedScores one_entry_each(std::vector<double> scores);

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] double value(std::size_t index) const { return values_[index]; }
  [[nodiscard]] std::span<const double> values() const { return values_; }

  /// The trials in entries [0, index).
  [[nodiscard]] Count trials_before(std::size_t index) const {
    return running_total_.empty() ? index : running_total_[index];
  }
  [[nodiscard]] Count weight(std::size_t index) const {
    return trials_before(index + 1) - trials_before(index);
  }
  [[nodiscard]] Count total() const { return trials_before(size()); }

  [[nodiscard]] std::size_t first_at_least(double score) const;
  [[nodiscard]] std::size_t first_above(double score) const;
  [[nodiscard]] Count trials_below(double score) const { return trials_before(first_at_least(score)); }
  [[nodiscard]] Count trials_above(double score) const { return total() - trials_before(first_above(score)); }

  /// The score of the trial with this rank, from 0 for the lowest.
  [[nodiscard]] double at_rank(Count rank) const;

  /// Negates every score, so that a distance becomes a similarity.
  void negate();

  /// Becomes `base` with entry k standing for `weights[k]` trials. Keeps its storage for the next call.
  void assign_reweighted(const SortedScores& base, std::span<const Count> weights);

 private:
  friend class ScorePile;

  std::vector<double> values_;
  std::vector<Count> running_total_;  // Empty when every entry is one trial, which halves the memory.
};

}  // namespace eerlab
