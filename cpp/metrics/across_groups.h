#pragma once

#include <optional>
#include <span>

#include "metrics/rates.h"

namespace eerlab {

/// How groups differ at one threshold. A ratio is the highest rate over the lowest; none if that is zero.
struct AcrossGroups {
  Count count = 0;
  std::optional<double> mean_eer;  // Of the groups' own EERs, over those that have one.
  std::optional<double> highest_far;
  std::optional<double> highest_frr;
  std::optional<double> far_ratio;
  std::optional<double> frr_ratio;
  // Only if every group has one class, as where the groups are attacks.
  std::optional<double> apcer;  // The worst attack's FAR.
  std::optional<double> bpcer;  // The FRR of all bona fide trials, pooled.
  std::optional<double> acer;   // Their mean.
};

[[nodiscard]] AcrossGroups across_groups(std::span<const CountedPoint> groups,
                                         std::span<const double> eers = {});

}  // namespace eerlab
