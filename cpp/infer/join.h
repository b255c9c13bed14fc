#pragma once

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// The columns that name a trial in a score file and in its key, in matching order.
struct Join {
  std::vector<NameColumn> scores;
  std::vector<NameColumn> key;
};

/// With no columns if the scores have no names, so that rows can meet only by position.
[[nodiscard]] Result<Join> join_of(const Table& scores, const Columns& score_columns, const Table& key);

/// The columns that may name a trial. Row numbers do only if nothing else does.
[[nodiscard]] Columns name_columns(const Table& table, const Columns& taken);

}  // namespace eerlab
