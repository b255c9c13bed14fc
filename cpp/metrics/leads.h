#pragma once

// When one system is clearly better than another.

#include <cstdint>
#include <span>
#include <vector>

#include "metrics/binomial.h"
#include "metrics/curve.h"

namespace eerlab {

enum class EerVerdict : std::uint8_t { kLower, kUnclear, kHigher };

/// Resampling a handful of trials shows little of their true spread.
[[nodiscard]] bool can_show_lead(Totals totals);

/// A difference is clear if there are enough trials, and its interval lies wholly on one side of zero.
[[nodiscard]] EerVerdict eer_verdict(Interval difference, Totals first, Totals second);

/// Two systems that scored the same trials, by their places.
struct PairedVerdict {
  std::size_t first = 0;
  std::size_t second = 0;
  EerVerdict eer_verdict = EerVerdict::kUnclear;  // Of the second's EER against the first's.
};

struct Contender : Totals {
  Interval eer;
};

/// For each system, those whose EER is clearly higher: by the paired verdict, or where two systems have none,
/// by intervals on their EERs that do not meet.
[[nodiscard]] std::vector<std::vector<std::size_t>> clear_leads(std::span<const Contender> systems,
                                                                std::span<const PairedVerdict> pairs);

}  // namespace eerlab
