#pragma once

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// The columns that name a trial in a score file and, in the same order, in its key.
struct Join {
  std::vector<NameColumn> scores;
  std::vector<NameColumn> key;
};

/// The columns that may name the table's trials. Row numbers do so only if nothing else does.
[[nodiscard]] Columns trial_names(const Table& table);

/// Both files must have such columns. Refuses if none of them have a name in common.
[[nodiscard]] Result<Join> join_of(const Table& scores, const Table& key);

}  // namespace eerlab
