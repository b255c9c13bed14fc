#pragma once

#include <span>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

/// Close to the noise in the ends of an interval from 1,000 resamples.
inline constexpr double kBinShareOfNoise = 0.1;

/// The lowest oriented score of each bin, in ascending order, for a resampler that treats a bin as a tie.
///
/// A count of n errors has a standard error of about √n. Unless it is a tie already, a bin holds at most
/// `share_of_noise` times that of one class or the other, so no point of the curve moves further. Where that
/// is less than one trial, a bin holds one class alone, which changes no figure.
[[nodiscard]] std::vector<double> bin_edges(const Curve& curve, double share_of_noise = kBinShareOfNoise);

/// The last edge that is not above the score. It does not branch, since scores come in no order.
[[nodiscard]] inline std::size_t bin_of(double score, std::span<const double> edges) {
  std::size_t bin = 0;
  for (std::size_t size = edges.size(); size > 1; size -= size / 2)
    bin += (size / 2) * static_cast<std::size_t>(edges[bin + (size / 2)] <= score);
  return bin;
}

}  // namespace eerlab
