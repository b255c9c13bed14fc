#include "metrics/across_groups.h"

#include <algorithm>
#include <numeric>

namespace eerlab {
namespace {

struct RateRange {
  double lowest = 1;
  std::optional<double> highest;

  void add(double rate) {
    lowest = std::min(lowest, rate);
    highest = std::max(highest.value_or(rate), rate);
  }
  [[nodiscard]] std::optional<double> highest_over_lowest() const {
    return highest && lowest > 0 ? std::optional(*highest / lowest) : std::nullopt;
  }
};

}  // namespace

AcrossGroups across_groups(std::span<const CountedPoint> groups, std::span<const double> eers) {
  RateRange fars;
  RateRange frrs;
  CountedPoint pooled;
  bool are_attacks = true;
  for (const CountedPoint& group : groups) {
    if (group.impostor > 0) fars.add(far(group, group));
    if (group.genuine > 0) frrs.add(frr(group, group));
    pooled.genuine += group.genuine;
    pooled.false_rejects += group.false_rejects;
    if (group.genuine > 0 && group.impostor > 0) are_attacks = false;
  }
  AcrossGroups result{.count = groups.size(),
                      .highest_far = fars.highest,
                      .highest_frr = frrs.highest,
                      .far_ratio = fars.highest_over_lowest(),
                      .frr_ratio = frrs.highest_over_lowest()};
  if (!eers.empty())
    result.mean_eer = std::accumulate(eers.begin(), eers.end(), 0.0) / static_cast<double>(eers.size());
  if (!are_attacks || !fars.highest || !frrs.highest) return result;
  result.apcer = fars.highest;
  result.bpcer = frr(pooled, pooled);
  result.acer = (*result.apcer + *result.bpcer) / 2;
  return result;
}

}  // namespace eerlab
