#pragma once

// How much data a claim needs. The build copies the first two limits to `web/engine/wasm/enough.ts`, for the
// words.

#include "metrics/sorted_scores.h"

namespace eerlab {

/// A rate resting on fewer errors than this is rough.
inline constexpr Count kEnoughErrors = 30;

/// With fewer people than this, no method is right 95% of the time, so none is said to be.
inline constexpr Count kEnoughPeople = 100;

/// With fewer trials than this in a class, no system is said to lead another clearly.
inline constexpr Count kEnoughForLead = 30;

/// Zero means that the trials name nobody.
[[nodiscard]] constexpr bool are_few(Count people) { return people > 0 && people < kEnoughPeople; }

/// Whether one person is in so many of the impostor trials that FAR is largely that person's own.
[[nodiscard]] constexpr bool is_lopsided(Count of_one_person, Count impostor_trials) {
  return of_one_person > impostor_trials / 5;
}

}  // namespace eerlab
