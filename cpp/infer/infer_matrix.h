#pragma once

#include "infer/infer_columns.h"

namespace eerlab {

/// Whether the file is a matrix. If so, settles which columns hold its names and its scores.
bool infer_matrix(Draft& draft, bool beside_key);

}  // namespace eerlab
