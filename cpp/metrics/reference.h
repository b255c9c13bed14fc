#pragma once

// Curves that come as rates, with no counts.

#include <optional>
#include <span>
#include <vector>

namespace eerlab {

struct RatePoint {
  double far = 0;
  double frr = 0;

  friend bool operator==(const RatePoint&, const RatePoint&) = default;
};

/// A curve's order: by rising FAR, and at one FAR by falling FRR.
[[nodiscard]] inline bool is_stricter(const RatePoint& left, const RatePoint& right) {
  return left.far != right.far ? left.far < right.far : left.frr > right.frr;
}

/// Where the straight lines between the points cross FAR = FRR, if they do. The points are in a curve's
/// order.
[[nodiscard]] std::optional<double> reference_eer(std::span<const RatePoint> points);

/// At most `most` of the points, evenly spread on both a ROC and a DET plot. The ends and the EER stay.
[[nodiscard]] std::vector<RatePoint> thinned_reference(std::span<const RatePoint> points, std::size_t most);

}  // namespace eerlab
