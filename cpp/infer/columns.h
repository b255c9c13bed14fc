#pragma once

// The parts that a table's columns play besides the truth.

#include <vector>

#include "infer/table.h"

namespace eerlab {

/// A part in the making, with what would choose it over its rivals.
struct Draft : Grounds {
  Part part;
  std::vector<SystemLayout> systems;
  bool meaning_is_fixed = true;
};

/// Adds what `more` needs and sets to `grounds`.
void add_terms(Grounds& grounds, const Grounds& more);

/// The columns that may be the dimensions of a vector: a run of numbers, unheaded or only numbered.
[[nodiscard]] Columns dimensions_of(const Table& table);

/// The columns that their headings or their fractions mark as scores.
[[nodiscard]] Columns evident_scores(const Table& table, const Columns& taken);

/// Whether the two columns add up to 1, to 100 or to 0 in every row.
[[nodiscard]] bool are_complements(const Table& table, std::size_t first, std::size_t second);

/// `draft` with each set of scores, and of counts, that the table may have.
[[nodiscard]] std::vector<Draft> with_scores(const Table& table, const Draft& draft);

/// `draft` with the user's group and filters, and once more for each subset of a challenge.
[[nodiscard]] std::vector<Draft> with_filters(const Table& table, Draft draft);

/// Finds the columns that name a trial's two sides.
void name_sides(const Table& table, Part& part);

[[nodiscard]] Columns columns_in_use(const Table& table, const Part& part);

}  // namespace eerlab
