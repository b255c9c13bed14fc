#pragma once

#include "metrics/curve.h"

namespace eerlab {

/// The point with the fewest errors; on a tie the strictest.
[[nodiscard]] OperatingPoint fewest_errors(const Curve& curve);

/// The counts on `fold`, at the threshold with the fewest errors on the rest of `all`, which includes it.
[[nodiscard]] OperatingPoint held_out_point(const Curve& all, const Curve& fold);

}  // namespace eerlab
