#pragma once

#include "read/infer_columns.h"

namespace eerlab {

/// Whether every value in the column is a label word, or 0, 1 or -1.
[[nodiscard]] bool holds_only_labels(const Profile& column);

/// Finds the label column or the two id columns, or leaves a question. The scores have no say in it.
void infer_truth(Draft& draft);

}  // namespace eerlab
