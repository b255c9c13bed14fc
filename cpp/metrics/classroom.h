#pragma once

// What a class learns from its own takes. Each pair of takes is one trial.

#include <span>
#include <vector>

#include "metrics/sorted_scores.h"
#include "metrics/takes.h"

namespace eerlab {

/// How many trials have each score, by its hundredths.
struct ScoreCounts {
  std::vector<Count> genuine = std::vector<Count>(kTopHundredths + 1);
  std::vector<Count> impostor = std::vector<Count>(kTopHundredths + 1);
};

/// One student among the rest. Rank 1 has the highest mean, and equal means share the better rank.
struct Standing {
  double mean_genuine = 0;
  double mean_impostor = 0;
  Count recognised_rank = 1;
  Count imitated_rank = 1;
};

/// Entry n - 1 is for a search among n other people.
struct FalseMatches {
  /// The share of searches that match someone wrongly. The first is the FAR.
  std::vector<double> counted;
  /// 1 - (1 - FAR)^n, which is what that would be if comparisons were independent.
  std::vector<double> if_independent;
};

class Classroom {
 public:
  /// Each student has `takes_each` in a row. There are at least two students, and two takes each.
  Classroom(std::span<const Take> takes, std::size_t takes_each, Way way);

  [[nodiscard]] ScoreCounts counts() const;
  [[nodiscard]] std::vector<Standing> standings() const;

  /// The EERs of groups of `size` students, each from the trials within it. The class is shuffled with a
  /// fixed seed and dealt into groups, as often as it takes. `size` is from 2 to the whole class.
  [[nodiscard]] std::vector<double> group_eers(std::size_t size, std::size_t groups) const;

  /// Every take is a probe, searched against one enrolled take of each of n other students. The share is the
  /// exact mean over the choices of those students, and of which take (first, second ...) all enrolled.
  [[nodiscard]] FalseMatches false_matches(double threshold) const;

 private:
  [[nodiscard]] ScoreCounts counts_among(std::span<const std::size_t> members) const;
  /// Visits the hundredths of each trial between two students, who may be one.
  template <class Visit>
  void for_each_trial(std::size_t one, std::size_t other, Visit visit) const;

  TakeScores scores_;
  std::size_t takes_each_;
  std::vector<std::size_t> students_;  // 0, 1, 2 ...
};

}  // namespace eerlab
