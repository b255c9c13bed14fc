#pragma once

#include "infer/table.h"

namespace eerlab {

/// The first option that these sources go against, or cannot use.
[[nodiscard]] std::optional<Problem> unmet_option(std::span<const Source> sources, Tables tables);

/// The first of the table's options that none of the files that it is for can use, however they are read.
[[nodiscard]] std::optional<Problem> stray_option(const Table& table, Tables tables);

}  // namespace eerlab
