#pragma once

#include <span>
#include <vector>

#include "import/system.h"
#include "layout/options.h"

namespace eerlab {

/// Turns round the systems whose scores are distances, or asks. They arrive with higher as genuine, and
/// with the sets of each side by side.
[[nodiscard]] Status settle_directions(std::span<System> systems, const Layout& layout,
                                       const Options& options);

/// Gives a second set's system the direction of its partner in the first, or refuses if it clearly has the
/// other.
[[nodiscard]] Status follow_direction(System& system, bool higher_is_genuine, const Layout& layout,
                                      const Options& options);

void orient(System& system, bool higher_is_genuine);

}  // namespace eerlab
