#pragma once

// Which part of two lists of names may be the person.

#include <span>
#include <string>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

using Names = std::span<const std::string>;

/// The rules under which some of the names agree but not all, the likeliest first, and no two alike.
[[nodiscard]] std::vector<NameRule> fitting_rules(Names probes, Names models);

/// The parts that some of the names share but not all, from the left, and no two alike.
[[nodiscard]] std::vector<NamePart> repeating_parts(Names names);

/// Whether a matrix's names show that the probes run along the top.
[[nodiscard]] bool columns_are_probes(Names rows, Names columns);

/// `ROW=COLUMN`, `pairs:PART` or `diagonal`.
[[nodiscard]] std::string text_of(const NameRule& rule);

}  // namespace eerlab
