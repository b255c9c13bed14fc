#pragma once

#include "trials/table_reader.h"

namespace eerlab {

/// Gives a matrix's cells to the pass as trials. Unless `keep_rows`, it frees each row when done with it, so
/// that the matrix and its sorted copy are never both whole.
[[nodiscard]] Status read_matrix(Grid& grid, const Pass& pass, bool keep_rows);

}  // namespace eerlab
