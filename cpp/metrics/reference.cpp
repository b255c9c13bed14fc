#include "metrics/reference.h"

#include <algorithm>
#include <cmath>

namespace eerlab {
namespace {

std::size_t first_past_eer(std::span<const RatePoint> points) {
  return static_cast<std::size_t>(
      std::ranges::find_if(points, [](const RatePoint& point) { return point.far >= point.frr; }) -
      points.begin());
}

/// Rises with the rate, half on a linear axis and half on one that stretches both ends.
double place_on_axes(double rate) {
  constexpr double kLeast = 1e-9;
  return rate + (std::log((rate + kLeast) / (1 - rate + kLeast)) / -std::log(kLeast));
}

}  // namespace

std::optional<double> reference_eer(std::span<const RatePoint> points) {
  const std::size_t past = first_past_eer(points);
  if (past == points.size()) return std::nullopt;
  const RatePoint& lenient = points[past];
  if (lenient.far == lenient.frr) return lenient.far;
  if (past == 0) return std::nullopt;
  const RatePoint& strict = points[past - 1];
  const double gap = strict.frr - strict.far;
  return strict.far + ((lenient.far - strict.far) * gap / (gap + lenient.far - lenient.frr));
}

std::vector<RatePoint> thinned_reference(std::span<const RatePoint> points, std::size_t most) {
  if (points.size() <= most) return {points.begin(), points.end()};
  const auto way = [](const RatePoint& point) { return place_on_axes(point.far) - place_on_axes(point.frr); };
  const double start = way(points.front());
  // Each stretch keeps its two ends, and the crossing takes two more.
  const std::size_t stretches = (most / 2) - 2;
  const double length = (way(points.back()) - start) / static_cast<double>(stretches);
  const auto stretch = [&](std::size_t k) { return std::floor((way(points[k]) - start) / length); };
  const std::size_t past = first_past_eer(points);
  std::vector<RatePoint> kept;
  for (std::size_t k = 0; k < points.size(); ++k) {
    if (k == 0 || k + 1 == points.size() || k == past || k + 1 == past || stretch(k - 1) < stretch(k + 1))
      kept.push_back(points[k]);
  }
  return kept;
}

}  // namespace eerlab
