#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "metrics/curve.h"
#include "read/trial.h"

namespace eerlab {

enum class DirectionReason : std::uint8_t { kUsual, kTold, kColumnName, kScoresAreLower };

/// One matcher's scores, read and oriented.
struct System {
  std::string name;
  Curve curve;
  double auc = 0;
  DirectionReason direction_reason = DirectionReason::kUsual;
  std::vector<LeftOut> left_out;
  std::size_t source = 0;
  std::size_t place_in_source = 0;
};

}  // namespace eerlab
