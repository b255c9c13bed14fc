#include "metrics/accuracy.h"

#include <cmath>

namespace eerlab {
namespace {

/// The threshold with the fewest errors once `fold` is taken out. Only a genuine score, or none, can be it.
std::optional<double> best_threshold_without(const Curve& all, const Curve& fold) {
  const SortedScores& genuine = fold.genuine();
  const SortedScores& impostor = fold.impostor();
  const Count impostors = all.totals().impostor - impostor.total();
  const Count of_reject_all = all.totals().genuine - genuine.total();
  Count fewest = of_reject_all;
  std::optional<double> best;
  std::size_t genuine_passed = 0;
  std::size_t impostor_passed = 0;
  for_each_genuine_step(all, [&](const GenuineStep& step) {
    const double score = step.oriented_score;
    const Count genuine_below = genuine.trials_before(genuine_passed);
    while (genuine_passed < genuine.size() && genuine.value(genuine_passed) <= score) ++genuine_passed;
    while (impostor_passed < impostor.size() && impostor.value(impostor_passed) < score) ++impostor_passed;
    if (genuine.trials_before(genuine_passed) - genuine_below == step.genuine_tied) return;
    const Count errors = (step.genuine_below - genuine_below) + impostors -
                         (step.impostor_below - impostor.trials_before(impostor_passed));
    if (errors > fewest || errors == of_reject_all) return;
    fewest = errors;
    best = all.orient(score);
  });
  return best;
}

}  // namespace

OperatingPoint fewest_errors(const Curve& curve) {
  return curve.at(best_threshold_without(curve, Curve({}, true)));
}

OperatingPoint held_out_point(const Curve& all, const Curve& fold) {
  return fold.at(best_threshold_without(all, fold));
}

double accuracy(const CountedPoint& point) { return rates(point, point).accuracy.value(); }

FoldAccuracies over_folds(std::span<const CountedPoint> folds) {
  const auto size = static_cast<double>(folds.size());
  FoldAccuracies result;
  for (const CountedPoint& fold : folds) result.mean += result.accuracies.emplace_back(accuracy(fold));
  result.mean /= size;
  double squares = 0;
  for (const double each : result.accuracies) squares += (each - result.mean) * (each - result.mean);
  result.deviation = std::sqrt(squares / size);
  result.standard_error = std::sqrt(squares / (size - 1) / size);
  return result;
}

}  // namespace eerlab
