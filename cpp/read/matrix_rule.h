#pragma once

#include <functional>
#include <string>
#include <vector>

#include "read/name_rule.h"
#include "read/problem.h"

namespace eerlab {

/// A whole score matrix. A missing score is NaN.
struct Matrix {
  std::vector<std::string> row_names;
  std::vector<std::string> column_names;
  bool has_names = false;
  std::vector<std::vector<double>> rows;

  [[nodiscard]] MatrixNames names() const { return {.rows = row_names, .columns = column_names}; }
};

struct ScoreSample {
  std::vector<double> genuine;
  std::vector<double> impostor;
};

/// How far from chance a sample's AUC is, from 0 to 0.5. The caller supplies it, as reading has no formulas.
using SeparationMeasure = std::function<double(const ScoreSample&)>;

/// For each row, the column with the same name, if both sides have the same names and the scores mirror
/// each other within rounding. Otherwise empty.
[[nodiscard]] std::vector<std::size_t> mirror_columns(const Matrix& matrix);

/// The rule that the names call for, or a question. The scores may raise it, but never choose the rule.
[[nodiscard]] Result<NameRule> infer_name_rule(const Matrix& matrix, bool is_symmetric,
                                               const SeparationMeasure& separation);

/// The rules worth offering to the user.
[[nodiscard]] std::vector<NameRule> possible_rules(const Matrix& matrix);

}  // namespace eerlab
