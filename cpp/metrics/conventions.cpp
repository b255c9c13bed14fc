#include "metrics/conventions.h"

#include <cmath>
#include <vector>

#include "metrics/figures.h"

namespace eerlab {
namespace {

double mean_rate(const OperatingPoint& point, Totals totals) {
  return (far(point, totals) + frr(point, totals)) / 2;
}

double hull_eer(const Hull& hull) {
  const auto strict = std::ranges::find_if(hull.corners, [&](const OperatingPoint& point) {
    return std::is_lt(compare_far_to_frr(point, hull.totals));
  });
  return interpolated_eer({.strict = *strict, .lenient = *(strict - 1)}, hull.totals);
}

double fvc_eer(const Curve& curve) {
  const Totals totals = curve.totals();
  const auto [strict, lenient] = crossing(curve);
  const bool take_lenient = std::is_eq(compare_far_to_frr(lenient, totals)) ||
                            std::is_lteq(compare_error_sums(lenient, strict, totals));
  return mean_rate(take_lenient ? lenient : strict, totals);
}

double kaldi_eer(const Curve& curve) {
  const Totals totals = curve.totals();
  Count low = 0;
  for (Count high = totals.genuine - 1; low < high;) {
    const Count k = low + ((high - low) / 2);
    const auto from_top = static_cast<Count>(__uint128_t{totals.impostor} * k / totals.genuine);
    if (curve.genuine().at_rank(k) > curve.impostor().at_rank(totals.impostor - 1 - from_top)) {
      high = k;
    } else {
      low = k + 1;
    }
  }
  return quotient(low, totals.genuine);
}

}  // namespace

std::optional<GridHit> grid_search(const Curve& curve, std::span<const double> thresholds, double tolerance) {
  const Totals totals = curve.totals();
  std::optional<GridHit> last;
  for (const double threshold : thresholds) {
    const OperatingPoint point{.false_accepts = curve.impostor().trials_above(curve.orient(threshold)),
                               .false_rejects = curve.genuine().trials_below(curve.orient(threshold))};
    if (std::abs(far(point, totals) - frr(point, totals)) < tolerance) {
      last = GridHit{.threshold = threshold, .eer = mean_rate(point, totals)};
    }
  }
  return last;
}

EerConventions eer_conventions(const Curve& curve, const Hull& hull) {
  std::vector<double> tutorial_grid;
  for (Count hundredths = 10; hundredths < 90; ++hundredths)
    tutorial_grid.push_back(quotient(hundredths, 100));
  const Totals totals = curve.totals();
  const OperatingPoint nearest = eer_point(curve);
  return {
      .hull = hull_eer(hull),
      .nearest_mean = mean_rate(nearest, totals),
      .nearest_max = std::max(far(nearest, totals), frr(nearest, totals)),
      .fvc = fvc_eer(curve),
      .kaldi = kaldi_eer(curve),
      .grid = grid_search(curve, tutorial_grid, 0.02).transform([](const GridHit& hit) { return hit.eer; })};
}

}  // namespace eerlab
