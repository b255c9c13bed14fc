#pragma once

// The main figures. Each needs a curve with both classes.

#include <compare>
#include <cstdint>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

/// Compares FAR with FRR, exactly.
[[nodiscard]] std::strong_ordering compare_far_to_frr(const OperatingPoint& point, Totals totals);
/// Compares two points' FAR + FRR, exactly.
[[nodiscard]] std::strong_ordering compare_error_sums(const OperatingPoint& left, const OperatingPoint& right,
                                                      Totals totals);

struct Crossing {
  OperatingPoint strict;   // FAR < FRR
  OperatingPoint lenient;  // FAR >= FRR
};

/// The neighbouring points between which FAR overtakes FRR.
[[nodiscard]] Crossing crossing(const Curve& curve);

/// Where the straight line between two points crosses FAR = FRR.
[[nodiscard]] double interpolated_eer(const Crossing& around, Totals totals);
[[nodiscard]] double eer(const Curve& curve);

/// The score with the least |FAR - FRR|; on a tie the least FAR + FRR, then the strictest.
[[nodiscard]] OperatingPoint eer_point(const Curve& curve);

/// A tied genuine and impostor pair counts one half.
[[nodiscard]] double auc(const Curve& curve);

/// Whether the AUC is more than three standard errors from one half.
[[nodiscard]] bool is_beyond_chance(double area, Totals totals);

enum class Separation : std::uint8_t { kClearlyLower, kUnclear, kClearlyHigher };

/// Whether genuine scores clearly lie on one side: AUC a quarter, or three standard errors, from chance.
[[nodiscard]] Separation separation(double area, Totals totals);

/// The point with the fewest false rejects whose FAR does not exceed `target`; on a tie the strictest.
/// Reject-all always qualifies, so there is always an answer.
[[nodiscard]] OperatingPoint best_within_far(const Curve& curve, double target);
[[nodiscard]] OperatingPoint best_within_false_accepts(const Curve& curve, Count most);

/// The most false accepts whose quotient FAR does not exceed `target`, which is from 0 to 1.
[[nodiscard]] Count false_accepts_within(double target, Count impostors);

/// The point with the fewest false accepts whose FRR does not exceed `target`; on a tie the fewest
/// false rejects, then the strictest.
[[nodiscard]] OperatingPoint best_within_frr(const Curve& curve, double target);

/// The ROC line's highest value at exactly this FAR.
[[nodiscard]] double interpolated_tar(const Curve& curve, double target);

/// 10% down to 0.01%, then further while one false accept is within the target.
[[nodiscard]] std::vector<double> default_far_targets(Count impostors);

}  // namespace eerlab
