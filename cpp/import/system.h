#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "metrics/curve.h"
#include "trials/trial.h"

namespace eerlab {

enum class DirectionReason : std::uint8_t { kUsual, kTold, kColumnName, kScoresAreLower };

/// One matcher's scores, read and oriented.
struct System {
  std::string name;
  std::optional<std::string> set;  // One matcher is then a `System` on each set, all of one name.
  Curve curve;
  double auc = 0;
  DirectionReason direction_reason = DirectionReason::kUsual;
  bool unlisted_are_impostors = false;  // Its key lists only the genuine pairs.
  std::vector<LeftOut> left_out;
  std::size_t source = 0;
  std::size_t place_in_source = 0;
};

/// What one set of trials has besides its scores.
struct SourceFacts {
  std::size_t systems = 0;
  bool has_names = false;
  bool has_groups = false;
  bool has_folds = false;
  bool probe_is_certain = false;
  bool name_is_person = false;  // Where a trial has one name, its heading says that it is a person's.
};

}  // namespace eerlab
