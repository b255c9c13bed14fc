#pragma once

// The parts of names that may be the person.

#include <span>
#include <string>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

using Names = std::span<const std::string>;

/// The rules that pair some probes with models, each in another way, the likeliest first.
[[nodiscard]] std::vector<NameRule> fitting_rules(Names probes, Names models);
[[nodiscard]] std::vector<NameRule> matrix_rules(Names rows, Names columns, bool columns_are_probes);

/// The parts that sort the names into several people with several samples, each in another way.
[[nodiscard]] std::vector<NamePart> repeating_parts(Names names);

/// For two columns of a table, either of which may hold the probes.
[[nodiscard]] std::vector<NameRule> column_rules(Names first, Names second);

/// A guess, unless the part would split `Ann Lee` at the space: that is only offered.
[[nodiscard]] Basis basis_of(Names names, NamePart part);

}  // namespace eerlab
