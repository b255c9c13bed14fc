#pragma once

// One reading, or one question.

#include <variant>
#include <vector>

#include "infer/candidate.h"

namespace eerlab {

/// The chooser needs a candidate's evidence before it can go on.
struct Measure {
  std::size_t candidate = 0;
  bool is_likely = false;  // It will be the reading unless its evidence raises a doubt.
};

struct Chosen {
  std::vector<std::size_t> candidates;
};

struct Stopped {
  Problem problem;
  std::optional<std::size_t> nearest;  // The candidate to show beside it.
};

using Outcome = std::variant<Measure, Chosen, Stopped>;

/// The strongest reading of each file is chosen if it alone stands. Scores may strike a reading out or raise
/// a question, but they never choose between two that stand.
[[nodiscard]] Outcome choose(const Proposals& proposals);

/// The candidate's sources, less the columns that turned out to be no systems.
[[nodiscard]] std::vector<Source> backed_sources(const Candidate& candidate);

}  // namespace eerlab
