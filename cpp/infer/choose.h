#pragma once

// One reading, or one question.

#include <variant>
#include <vector>

#include "infer/propose.h"

namespace eerlab {

using Pool = std::vector<const Candidate*>;

/// The chooser needs a candidate's evidence before it can go on.
struct Measure {
  const Candidate* candidate = nullptr;
  bool is_likely = false;  // It will be the reading unless the evidence raises a doubt.
};

struct Chosen {
  Pool candidates;
};

/// A question among `offers`, or a problem that they may settle.
struct Stopped {
  Problem problem;
  Pool offers;
  const Candidate* nearest = nullptr;  // The reading to show beside it.
  bool has_other_results = false;      // Without the file at fault, the rest would be read.
};

using Outcome = std::variant<Measure, Chosen, Stopped>;

/// A reading is taken if it alone stands on the best basis, and raises no doubt. Scores may rule out a guess,
/// but they never choose between two stated readings.
[[nodiscard]] Outcome choose(const Proposals& proposals);

}  // namespace eerlab
