#pragma once

// Files that are the parts of one table. The first is inferred from all their rows, and the rest follow it.

#include <span>
#include <vector>

#include "infer/table.h"

namespace eerlab {

/// Whether the two have the same columns, and their names give them no different roles.
[[nodiscard]] bool could_be_parts(const Table& first, const Table& second);

/// Among the files of each pool, adds the surveys of those that are alike to their first one's. `tables` are
/// out of date if it returns true.
bool pool_surveys(std::span<Survey> surveys, Tables tables);

/// Has the source read the further files of each of its tables. It refuses a shape that cannot go on in one.
[[nodiscard]] Status add_shards(Source& source, Tables tables);

/// Refuses files of one pool that have ended up as systems of their own.
[[nodiscard]] Status check_pools(std::span<const Source> sources, Tables tables);

}  // namespace eerlab
