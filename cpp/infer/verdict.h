#pragma once

// What the scores say of a candidate that has been measured.

#include <string_view>

#include "infer/candidate.h"

namespace eerlab {

/// The basis of its truth; or only offered, if its scores are, or if its genuine trials look like
/// self-comparisons.
[[nodiscard]] Basis standing_of(const Candidate& candidate);

/// The system whose scores differ most between the classes.
[[nodiscard]] const SystemEvidence& best_system(const Candidate& candidate);

/// Whether some system's scores clearly differ between the classes.
[[nodiscard]] bool is_supported(const Candidate& candidate);

/// Why it must not be taken unasked even with no rival, as the question's argument. Empty if nothing is in
/// the way.
[[nodiscard]] std::string_view doubt_about(const Candidate& candidate);

[[nodiscard]] bool give_same_trials(const Candidate& first, const Candidate& second);

/// Of the columns that may be systems: those that surely are, or with `or_doubtful` all that the scores
/// allow.
[[nodiscard]] std::vector<bool> systems_among(const Candidate& candidate, bool or_doubtful);

}  // namespace eerlab
