#pragma once

#include <vector>

#include "metrics/curve.h"

namespace eerlab {

/// Both classes counted in the same bins, in the file's own units. Bin k is [edges[k], edges[k + 1]).
/// Infinities and far outliers are in no bin, so that they cannot flatten the picture.
struct Distribution {
  std::vector<double> edges;
  std::vector<Count> genuine;
  std::vector<Count> impostor;
};

[[nodiscard]] Distribution distribution(const Curve& curve);

}  // namespace eerlab
