#pragma once

#include <span>
#include <vector>

#include "infer/table.h"

namespace eerlab {

/// Every reading that a recogniser finds, with those that go against an option ruled out.
/// `tables` has one for each file, in order. An optional file that could not be surveyed has no rows.
[[nodiscard]] Result<Proposals> propose(std::span<const Table> tables, std::vector<bool> is_optional);

}  // namespace eerlab
