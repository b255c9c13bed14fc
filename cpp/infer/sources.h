#pragma once

// From parts to sources: which scores go with which truth, and what each system is called.

#include <optional>
#include <vector>

#include "infer/scored.h"

namespace eerlab {

/// The table's systems, judged by `truth`, which lies in `key` if there is one. A system whose heading goes
/// with another label's, as `cm-score` does with `cm-label`, is judged by that.
[[nodiscard]] std::vector<Source> sources_of(const Table& table, const Scored& scored,
                                             const Table& truth_table, const RowTruth& truth,
                                             const std::optional<KeyLayout>& key = std::nullopt);

/// One class's scores, and the words that say which system's they are.
struct List {
  Scored scored;
  Words words;
};

/// What the lists are called if they are one system's.
[[nodiscard]] std::string name_of_lists(const std::vector<const Table*>& lists);

/// A source for each system's lists, or with `pools` one for all. None if they do not pair up.
[[nodiscard]] std::vector<Source> paired_lists(std::vector<List> lists, const std::string& name, bool pools);

}  // namespace eerlab
