#pragma once

// A new system in the place of an old one, at the old one's FAR.

#include <optional>

#include "session/session.h"

namespace eerlab {

/// A trial with no score is rejected, which is wrong for a genuine one and right for an impostor.
struct Matched : OperatingPoint {
  Totals fixed;   // The trials that only the new system gets right.
  Totals broken;  // Those that only the baseline does.
};

/// The system's point with the fewest false rejects, then the strictest, among those with no more false
/// accepts than the baseline has at `threshold`. None if they scored different trials. `session` must have
/// kept its trials.
[[nodiscard]] std::optional<Matched> matched_to(const Session& session, std::size_t baseline,
                                                std::optional<double> threshold, std::size_t system);

}  // namespace eerlab
