#pragma once

// The one place where headings, label words and values are weighed. The shapes see only the result.

#include "infer/table.h"

namespace eerlab {

/// Gives each file and each column the roles that it may have.
[[nodiscard]] std::vector<Table> tables_of(std::span<const Survey> surveys, const Options& options);

/// Which columns would make a matrix, if the file may be one. Its grid must then be loaded for
/// `weigh_matrix`.
[[nodiscard]] std::optional<GridShape> matrix_shape(const Table& table);
void weigh_matrix(Table& table);

/// Why the file must not be read as it looks, if there is a reason.
[[nodiscard]] std::optional<Problem> fault_in(const Table& table);
/// What to say if no reading of the file stands.
[[nodiscard]] Problem why_unread(const Table& table);

// The steps of `tables_of`, in their order.

void weigh_file(Table& table);
void weigh_columns(Table& table);
void weigh_labels(Table& table);
void weigh_ids(Table& table);
void weigh_curve(Table& table, bool is_alone);
/// Files such as `far.npy` and `frr.npy` are one curve.
void pair_rate_lists(std::span<Table> tables);

/// Whether every value in the column is a label word, or 0, 1 or -1.
[[nodiscard]] bool holds_only_labels(const Profile& column);
/// Whether some value is a label word that says more than yes or no.
[[nodiscard]] bool has_word(const Profile& column, std::optional<TrialClass> meaning = std::nullopt);
/// Whether its heading or its values say that it marks attacks, and it has no word for impostors.
[[nodiscard]] bool marks_attacks(const Profile& column);
/// Whether it is one of a long run, such as `user_1`, `user_2`, `user_3`. Those hold scores, even whole ones.
[[nodiscard]] bool is_a_cell(const Table& table, std::size_t column);
/// Whether the user has given the column a role that rules out any other.
[[nodiscard]] bool is_spoken_for(const Table& table, std::size_t column);

}  // namespace eerlab
