#pragma once

#include <span>

#include "layout/layout.h"
#include "session/system.h"

namespace eerlab {

/// Turns round the systems whose scores are distances, or asks. They arrive with higher as genuine.
[[nodiscard]] Status settle_directions(std::span<System> systems, const Layout& layout,
                                       const Options& options);

/// Asks about a 0/1 column that nothing names as the truth, if it is exactly a cut of the scores.
[[nodiscard]] Status check_label_is_no_decision(std::span<const System> systems, const Layout& layout);

}  // namespace eerlab
