#pragma once

#include "metrics/curve.h"

namespace eerlab {

/// Whether every score has at most this many significant bits, as one that was stored in a narrow float has.
[[nodiscard]] bool fits_in_bits(const Curve& curve, int bits);

}  // namespace eerlab
