#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rows/survey.h"
#include "trials/matrix_reader.h"

namespace eerlab {

struct ValuePreview {
  std::string text;
  Count rows = 0;
  std::optional<TrialClass> meaning;  // In the label column, once settled.
};

struct ColumnPreview {
  std::string name;
  Role role = Role::kIgnore;
  std::vector<std::string> cells;
  std::vector<ValuePreview> values;  // Only where they are few enough to group or filter by.
};

/// How one file was read, for showing to the user.
struct FilePreview {
  std::string file;
  Truth truth = Truth::kUnknown;
  bool is_key = false;
  bool is_text = true;
  bool has_header = false;
  std::string separator;
  bool decimal_comma = false;
  Count rows_surveyed = 0;
  bool surveyed_whole = false;
  std::vector<Count> lines;  // Of the cells shown.
  std::vector<ColumnPreview> columns;
  std::optional<MatrixSummary> matrix;
};

[[nodiscard]] FilePreview preview(const Survey& survey, const FileLayout& layout,
                                  const std::optional<MatrixSummary>& matrix);

}  // namespace eerlab
