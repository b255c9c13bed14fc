#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

struct CurvePoint : OperatingPoint {
  bool after_gap = false;  // Operating points were dropped between this one and the one before.
};

/// Up to `limit` operating points that follow `threshold`, from strict to lenient.
[[nodiscard]] std::vector<OperatingPoint> points_after(const Curve& curve, std::optional<double> threshold,
                                                       std::size_t limit);

struct Thinning {
  std::size_t keep_all_up_to = 0;
  std::vector<double> keep;  // Thresholds whose operating points must stay.
  double axis_low = 0;       // The threshold axis, along which some points are evenly spread.
  double axis_high = 0;
};

/// Real operating points from reject-all to accept-all. If some must go, neighbours that stay differ by
/// at most 1/256 of a class and 1/16 of its errors, so both tails of the DET keep their detail.
[[nodiscard]] std::vector<CurvePoint> thinned_points(const Curve& curve, const Thinning& thinning);

/// Indices of `points`, the most visible first: any prefix draws the curves as well as its size allows.
/// `first` must be ascending and include both ends, and leads the result.
[[nodiscard]] std::vector<std::uint32_t> order_by_visibility(std::span<const CurvePoint> points,
                                                             Totals totals,
                                                             std::span<const std::uint32_t> first,
                                                             double axis_low, double axis_high);

}  // namespace eerlab
