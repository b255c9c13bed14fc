#pragma once

#include "metrics/curve.h"

namespace eerlab {

/// With each class in turn as the positive one.
struct AveragePrecision {
  double genuine = 0;
  double impostor = 0;
};

/// As scikit-learn's: the mean, over a class's trials, of the precision at each one's own score, with ties
/// counted in and nothing interpolated.
[[nodiscard]] AveragePrecision average_precision(const Curve& curve);

}  // namespace eerlab
