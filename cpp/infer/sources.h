#pragma once

// From drafts to named sources.

#include <span>
#include <string>
#include <vector>

#include "infer/columns.h"

namespace eerlab {

/// The scores of `scored` under `truth`, which is the same table's or, with `key_names`, a key's. A score
/// whose heading pairs with another label's, as `cm-score` does with `cm-label`, takes that one.
[[nodiscard]] std::vector<Source> sources_of(const Table& table, const Draft& scored,
                                             const Table& truth_table, const Draft& truth,
                                             std::span<const Draft> labels,
                                             const std::optional<std::vector<NameColumn>>& key_names);

/// The scores of one class, from a file or a column.
struct List {
  Draft draft;
  std::vector<std::string> words;  // Of its name. Those that differ within a class tell systems apart.
};

/// A source for each set of lists whose names agree but for the class. Empty if they do not pair up.
[[nodiscard]] std::vector<Source> paired_lists(std::vector<List> lists, const std::string& name,
                                               bool may_pool);

/// Tells apart the systems that have one name, by their files' names or folders.
void make_names_distinct(Layout& layout);

}  // namespace eerlab
