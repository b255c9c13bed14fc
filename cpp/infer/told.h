#pragma once

#include "infer/table.h"

namespace eerlab {

/// The first option that these sources go against, or cannot use.
[[nodiscard]] std::optional<Problem> unmet_option(std::span<const Source> sources, Tables tables);

/// The first column in the table's options that none of the files that it is for has.
[[nodiscard]] std::optional<Problem> unknown_column(const Table& table, Tables tables);

}  // namespace eerlab
