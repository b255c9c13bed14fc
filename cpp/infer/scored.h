#pragma once

// From a table's roles to its part of a layout.

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// A part, with the systems that its columns of scores are.
struct Scored {
  Part part;
  std::vector<SystemLayout> systems;
};

/// A part with this truth, and with the groups, folds and filters that the user has set.
[[nodiscard]] Part part_with(const Table& table, Truth truth);

/// That part with the table's scores, if it has any. Where a column may be a count, first with it and last
/// without.
[[nodiscard]] std::vector<Scored> with_scores(const Table& table, const Truth& truth);

/// Finds the columns that name a trial's two sides.
void name_sides(const Table& table, Part& part);

/// Finds the columns that the audits must see, among those that neither the part nor a key's `names` use.
void add_facets(const Table& table, Part& part, const std::vector<NameColumn>& names = {});

}  // namespace eerlab
