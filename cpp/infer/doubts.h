#pragma once

// Signs that a file is not what its headings suggest. Each raises a question or a refusal, and none
// changes the layout.

#include "infer/infer_columns.h"
#include "infer/separation.h"

namespace eerlab {

/// A table of rates by threshold has no trials in it.
[[nodiscard]] Status check_is_no_curve(const Draft& draft);

/// A column for each class may hold how often each score occurs.
[[nodiscard]] Status check_is_no_histogram(const Draft& draft);

/// A count changes every rate, so it is asked about if it has no clear name or its rows name their trials.
[[nodiscard]] Status check_count(const Draft& draft);

/// Two ids that agree may be the truth, while the label is the system's decision or something else again.
[[nodiscard]] Status check_ids_back_label(const Draft& draft, const SeparationMeasure& separation);

}  // namespace eerlab
