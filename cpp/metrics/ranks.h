#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "metrics/sorted_scores.h"

namespace eerlab {

/// Trials as parallel columns. Names are small integers, and a missing score is NaN.
struct NamedTrials {
  std::span<const std::uint32_t> probes;
  std::span<const std::uint32_t> models;
  std::span<const std::uint8_t> genuine;
  std::span<const double> scores;
};

struct Ranks {
  Count probes = 0;  // Those with a genuine score.
  Count gallery = 0;
  std::vector<double> rates;  // Rank 1, rank 2, ...
};

/// The cumulative match curve. A probe's rank is 1 + its impostor scores at or above its best genuine one.
/// None unless every probe meets every model exactly once.
[[nodiscard]] std::optional<Ranks> ranks(const NamedTrials& trials, bool higher_is_genuine);

}  // namespace eerlab
