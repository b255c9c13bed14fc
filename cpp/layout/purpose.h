#pragma once

#include <string>

#include "base/limits.h"
#include "base/problem.h"

namespace eerlab {

/// What the scores are read for. Some work has a lower limit than the main figures.
enum class Purpose : std::uint8_t { kFigures, kDetails, kList };

/// Refuses if so many scores are too many for that work.
[[nodiscard]] inline Status check_room(Purpose purpose, Count scores) {
  if (purpose == Purpose::kList && scores > limits::kListedScores)
    return refuse(Cause::kTooManyToList, {std::to_string(limits::kListedScores)});
  if (purpose == Purpose::kDetails && scores > limits::kDetailedScores)
    return refuse(Cause::kTooManyForDetail, {std::to_string(limits::kDetailedScores)});
  return {};
}

}  // namespace eerlab
