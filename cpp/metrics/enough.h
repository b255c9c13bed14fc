#pragma once

// How much data a claim needs. The build copies both limits to `web/engine/wasm/enough.ts`, for the words.

#include "metrics/sorted_scores.h"

namespace eerlab {

/// A rate resting on fewer errors than this is rough.
inline constexpr Count kEnoughErrors = 30;

/// With fewer people than this, no method is right 95% of the time, so none is said to be.
inline constexpr Count kEnoughPeople = 100;

/// Zero means that the trials name nobody.
[[nodiscard]] constexpr bool are_few(Count people) { return people > 0 && people < kEnoughPeople; }

}  // namespace eerlab
