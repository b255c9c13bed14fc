#pragma once

#include <optional>
#include <span>

#include "infer/separation.h"
#include "layout/layout.h"
#include "rows/survey.h"

namespace eerlab {

struct Inference {
  Layout layout;  // As far as it got, if there is a problem.
  std::optional<Problem> problem;
  /// A survey of the whole files might give another answer.
  bool wants_whole_files = false;
};

/// A pure function of what the files hold and what the user has settled.
[[nodiscard]] Inference infer_layout(std::span<const Survey> surveys, const Options& options,
                                     const SeparationMeasure& separation);

}  // namespace eerlab
