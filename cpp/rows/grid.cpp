#include "rows/grid.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "base/vocabulary.h"
#include "rows/plain_lines.h"

namespace eerlab {

bool is_mirrored(const Grid& grid, const Columns& models, const Columns& mirror) {
  double largest = 0;
  double scale = 1;
  for (const auto* row : {&grid.rows.front(), &grid.rows[grid.rows.size() / 2], &grid.rows.back()}) {
    for (const double score : *row) {
      if (!std::isfinite(score)) continue;
      largest = std::max(largest, std::abs(score));
      while (scale * kFloatError * largest < 1 && largest > 0 &&
             std::nearbyint(score * scale) / scale != score)
        scale *= 10;
    }
  }
  const double tolerance = (1 / scale) + (kFloatError * largest);
  for (std::size_t row = 1; row < mirror.size(); ++row) {
    for (std::size_t other = 0; other < row; ++other) {
      if (std::abs(grid.rows[row][models[mirror[other]]] - grid.rows[other][models[mirror[row]]]) > tolerance)
        return false;
    }
  }
  return true;
}

GridLoader::GridLoader(const FileFormat& format, Grid& grid)
    : format_(&format), grid_(&grid), data_(format.header) {
  for (const std::size_t column : grid.shape.cells) {
    grid.column_names.push_back(format.header.exists() ? format.header.names[column]
                                                       : std::to_string(grid.column_names.size() + 1));
  }
}

bool GridLoader::is_full() const {
  return Count{grid_->rows.size() + 1} * grid_->column_names.size() > limits::kScores;
}

void GridLoader::keep_row(std::string_view name, Count line, std::vector<double> scores) {
  if (names_a_summary(name)) {
    grid_->summary_lines.push_back(line);
    return;
  }
  if (format_->missing) std::ranges::replace(scores, *format_->missing, std::nan(""));
  grid_->row_names.push_back(grid_->shape.row_names ? std::string(name)
                                                    : std::to_string(grid_->rows.size() + 1));
  grid_->rows.push_back(std::move(scores));
  grid_->lines.push_back(line);
}

Taken GridLoader::take_plain_lines(std::string_view text, Count line) {
  Taken taken;
  const Dialect& dialect = format_->dialect;
  const Header& header = format_->header;
  const std::size_t name_cells = grid_->shape.row_names == 0 ? 1 : 0;
  const bool is_only_scores = name_cells + grid_->shape.cells.size() == header.width;
  if (!data_.started() || dialect.style.decimal_mark != '.' || !is_only_scores) return taken;
  while (taken.bytes < text.size() && !is_full()) {
    const std::string_view rest = text.substr(taken.bytes);
    const std::size_t name_end = name_cells == 0 ? 0 : rest.find_first_of(",;\t| \"#%`\r\n");
    const std::string_view name = rest.substr(0, name_end);
    const bool repeats_header = header.exists() && name == header.names.front();
    if (name_cells == 1 && (name.empty() || rest[name_end] != dialect.separator || trimmed(name) != name ||
                            repeats_header || name == "//"))
      break;
    std::vector<double> scores(grid_->column_names.size());
    const std::size_t used =
        read_plain_numbers(rest.substr(name_end + name_cells), dialect.separator, scores);
    if (used == 0) break;
    keep_row(name, line + taken.lines++, std::move(scores));
    taken.bytes += name_end + name_cells + used;
  }
  return taken;
}

Status GridLoader::add(const Row& row) {
  if (!data_.is_data(row)) return {};
  if (is_full()) return refuse_at(row.line, Cause::kTooManyScores, {std::to_string(limits::kScores)});
  const auto& [names, cells] = grid_->shape;
  if (Status status = check_width(row, format_->header.width, format_->header.width); !status) {
    grid_->bad_lines.push_back(row.line);
    return format_->skip_bad_rows ? Status{} : status;
  }
  std::vector<double> scores(cells.size());
  for (std::size_t k = 0; k < cells.size(); ++k) {
    const auto score = row.number(cells[k]);
    if (!score && !format_->skip_bad_rows)
      return refuse_at(row.line, Cause::kNotANumber, {std::string(row.text(cells[k]))}, offer_to_skip());
    scores[k] = score.value_or(std::nan(""));
  }
  keep_row(names ? row.text(*names) : "", row.line, std::move(scores));
  return {};
}

}  // namespace eerlab
