#pragma once

// When one system is clearly better than another.

#include <cstdint>
#include <span>
#include <vector>

#include "metrics/binomial.h"

namespace eerlab {

enum class EerVerdict : std::uint8_t { kLower, kUnclear, kHigher };

/// A difference is clear if its interval lies wholly on one side of zero.
[[nodiscard]] EerVerdict eer_verdict(Interval difference);

/// Two systems that scored the same trials, by their places.
struct PairedVerdict {
  std::size_t first = 0;
  std::size_t second = 0;
  EerVerdict eer_verdict = EerVerdict::kUnclear;  // Of the second's EER against the first's.
};

/// For each system, those whose EER is clearly higher: by the paired verdict, or where two systems have none,
/// by intervals on their `eers` that do not meet.
[[nodiscard]] std::vector<std::vector<std::size_t>> clear_leads(std::span<const Interval> eers,
                                                                std::span<const PairedVerdict> pairs);

}  // namespace eerlab
