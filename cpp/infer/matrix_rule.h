#pragma once

#include <string>
#include <vector>

#include "base/problem.h"
#include "infer/separation.h"
#include "layout/name_rule.h"

namespace eerlab {

/// A whole score matrix. A missing score is NaN.
struct Matrix {
  std::vector<std::string> row_names;
  std::vector<std::string> column_names;
  bool has_names = false;
  std::vector<std::vector<double>> rows;

  [[nodiscard]] MatrixNames names() const { return {.rows = row_names, .columns = column_names}; }
};

/// `numpy.triu` and `tril` leave zeros where there are no scores.
void blank_unused_triangle(Matrix& matrix);

/// For each row, the column with the same name, if both sides have the same names and the scores mirror
/// each other within rounding. Otherwise empty.
[[nodiscard]] std::vector<std::size_t> mirror_columns(const Matrix& matrix);

/// The rule that the names call for, or a question. The scores may raise it, but never choose the rule.
[[nodiscard]] Result<NameRule> infer_name_rule(const Matrix& matrix, bool is_symmetric,
                                               const SeparationMeasure& separation);

/// The rules worth offering to the user.
[[nodiscard]] std::vector<NameRule> possible_rules(const Matrix& matrix);

}  // namespace eerlab
