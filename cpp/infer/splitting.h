#pragma once

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// The source once for each value of the columns that the user has said name the systems and the sets.
[[nodiscard]] Result<std::vector<Source>> split_by_columns(const Source& source, Tables tables);

}  // namespace eerlab
