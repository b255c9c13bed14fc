#pragma once

#include "infer/infer_columns.h"

namespace eerlab {

/// Whether every value in the column is a label word, or 0, 1 or -1.
[[nodiscard]] bool holds_only_labels(const Profile& column);

/// Finds the label column or the two id columns, or leaves a question. The scores have no say in it.
void infer_truth(Draft& draft);

/// Two columns that agree in some rows but not all, as bob's claimed and real ids do.
[[nodiscard]] std::vector<std::size_t> agreeing_ids(const Draft& draft);

/// Equal names that all score the same are samples compared with themselves, not genuine trials.
[[nodiscard]] bool are_self_comparisons(const Draft& draft, const std::vector<std::size_t>& ids);

}  // namespace eerlab
