#pragma once

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// The options that choose this reading over its rivals.
[[nodiscard]] std::vector<Setting> settings_of(std::span<const Source> sources, Tables tables);

}  // namespace eerlab
