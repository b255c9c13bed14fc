#include "metrics/distribution.h"

#include <cmath>

namespace eerlab {
namespace {

constexpr double kLargestOnAxis = 1e290;

struct Range {
  double low = kInfinity;
  double high = -kInfinity;

  void include(double score) {
    low = std::min(low, score);
    high = std::max(high, score);
  }
};

/// The oriented scores between two shares of each class, of those within the fence.
Range inner_range(const Curve& curve, Range fence, double trimmed_share) {
  Range range;
  for (const SortedScores* scores : {&curve.genuine(), &curve.impostor()}) {
    const Count first = scores->trials_below(fence.low);
    const Count end = scores->total() - scores->trials_above(fence.high);
    if (first >= end) continue;
    const auto trimmed = static_cast<Count>(static_cast<double>(end - first) * trimmed_share);
    range.include(scores->at_rank(first + trimmed));
    range.include(scores->at_rank(end - 1 - trimmed));
  }
  return range;
}

Range axis_range(const Curve& curve) {
  Range fence{.low = -kLargestOnAxis, .high = kLargestOnAxis};
  const Range bulk = inner_range(curve, fence, 0.05);
  if (bulk.low > bulk.high) return {.low = 0, .high = 1};
  if (const double reach = 3 * (bulk.high - bulk.low); reach > 0) {
    fence = {.low = std::max(fence.low, bulk.low - reach), .high = std::min(fence.high, bulk.high + reach)};
  }
  const Range oriented = inner_range(curve, fence, 0);
  Range range;
  range.include(curve.orient(oriented.low));
  range.include(curve.orient(oriented.high));
  return range;
}

/// A bin width of 1, 2 or 5 times a power of ten.
struct Width {
  double digit = 1;
  double exponent = 0;

  /// Dividing by an exact power of ten gives the double that the same decimal has in a file.
  [[nodiscard]] double times(double steps) const {
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? steps * digit / power : steps * digit * power;
  }
};

Width round_width_above(double least) {
  Width width{.exponent = std::floor(std::log10(least))};
  for (const double digit : {1.0, 2.0, 5.0, 10.0}) {
    width.digit = digit;
    if (width.times(1) >= least) break;
  }
  return width;
}

/// The least gap among the first few impostor scores. Narrower bins would make a comb of coarse scores.
double resolution(const SortedScores& scores, double span) {
  double least = span / 8;
  std::size_t index = scores.size() / 4;
  for (int looked = 0; looked < 64; ++looked) {
    const std::size_t next = scores.first_above(scores.value(index));
    if (next == scores.size()) break;
    least = std::min(least, scores.value(next) - scores.value(index));
    index = next;
  }
  return least * 0.999;
}

}  // namespace

Distribution distribution(const Curve& curve) {
  const Range range = axis_range(curve);
  const Totals totals = curve.totals();
  const double magnitude = std::max(std::abs(range.low), std::abs(range.high));
  const double span = range.high > range.low ? range.high - range.low : std::max(magnitude, 1.0);
  const auto smaller_class = static_cast<double>(std::min(totals.genuine, totals.impostor));
  const double most_bins = std::clamp(6 * std::sqrt(smaller_class), 24.0, 80.0);
  const Width width = round_width_above(
      std::max({span / most_bins, resolution(curve.impostor(), span), magnitude * 1e-13, 1e-290}));

  Distribution result;
  double step = std::floor(range.low / width.times(1)) + 1;
  while (width.times(step) > range.low) step -= 1;
  result.edges.push_back(width.times(step));
  while (result.edges.back() <= range.high) result.edges.push_back(width.times(step += 1));

  const auto below = [&curve](const SortedScores& scores, double edge) {
    return curve.higher_is_genuine() ? scores.trials_below(edge) : scores.trials_above(curve.orient(edge));
  };
  for (std::size_t k = 1; k < result.edges.size(); ++k) {
    result.genuine.push_back(below(curve.genuine(), result.edges[k]) -
                             below(curve.genuine(), result.edges[k - 1]));
    result.impostor.push_back(below(curve.impostor(), result.edges[k]) -
                              below(curve.impostor(), result.edges[k - 1]));
  }
  return result;
}

}  // namespace eerlab
