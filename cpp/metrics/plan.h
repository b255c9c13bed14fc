#pragma once

// How large a test must be to show a limit. A size is enough if the bounds that judge a real test would pass
// it even with more errors than are expected. `docs/decisions.md` has the power that this reaches.

#include <optional>

#include "metrics/over_people.h"

namespace eerlab {

/// A limit on a rate, between 0 and 1, and the rate that the system is taken to have.
struct Goal {
  double limit = 0;
  double expected = 0;
};

/// Doubles, since a plan may be larger than any file.
struct TestSize {
  double people = 0;  // Zero for trials that name nobody.
  double trials = 0;
};

/// With fewer people, a limit that is met is said to hold only for people like those tested.
[[nodiscard]] double people_for_confidence(double limit, Level level);

/// The independent trials to add to those at hand. None, here and below, if no test of any practical size
/// would do.
[[nodiscard]] std::optional<TestSize> more_trials(Goal goal, Level level, Count at_hand);

/// The people to add to those `seen`, each with as many trials as they have on average.
[[nodiscard]] std::optional<TestSize> more_people(Goal goal, Level level, const ErrorSpread& seen,
                                                  Count people);

/// A test that has not begun.
struct Plan {
  double people = 0;
  double genuine = 0;
  double impostor = 0;
  /// What would do in their place if no person took part twice. None for a class with no limit.
  std::optional<double> independent_genuine;
  std::optional<double> independent_impostor;
};

/// Nothing is known of its people, so it allows for very uneven ones.
[[nodiscard]] std::optional<Plan> plan_test(std::optional<Goal> far, std::optional<Goal> frr, Level level);

}  // namespace eerlab
