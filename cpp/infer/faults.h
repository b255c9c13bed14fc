#pragma once

#include <optional>

#include "infer/table.h"

namespace eerlab {

/// Why no reading of the table can be right as it stands, if something shows that.
[[nodiscard]] std::optional<Problem> fault_in(const Table& table);

}  // namespace eerlab
