#pragma once

#include "infer/infer_columns.h"

namespace eerlab {

/// Sets both drafts' `join` to the columns that name a trial in each, and the scores' `truth`.
[[nodiscard]] Status infer_join(Draft& scores, Draft& key);

}  // namespace eerlab
