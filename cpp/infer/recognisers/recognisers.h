#pragma once

// Each is a pure function of the surveys. None knows of another, and none asks.

#include <optional>
#include <span>
#include <vector>

#include "infer/columns.h"

namespace eerlab {

// The truths that a table's own rows may hold.
[[nodiscard]] std::vector<Draft> label_truths(const Table& table);
[[nodiscard]] std::vector<Draft> id_truths(const Table& table);

// The shapes of one file.
[[nodiscard]] std::vector<Candidate> recognise_rows(const Table& table);
[[nodiscard]] std::vector<Candidate> recognise_class_columns(const Table& table);
[[nodiscard]] std::vector<Candidate> recognise_matrix(const Table& table);

// The shapes of several.
[[nodiscard]] std::vector<Candidate> recognise_lists(std::span<const Table> tables);
[[nodiscard]] std::vector<Candidate> recognise_keyed(std::span<const Table> tables);

[[nodiscard]] std::vector<Candidate> recognise_vectors(std::span<const Table> tables);

/// The columns to hold in memory before `recognise_matrix` can judge, if the file may be a matrix.
[[nodiscard]] std::optional<GridShape> matrix_shape(const Table& table);

}  // namespace eerlab
