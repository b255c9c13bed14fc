#include "analyses/csv_cells.h"

#include <cmath>

#include "base/number.h"

namespace eerlab {
namespace {

/// With any apostrophes before it, so that adding one can be undone.
bool starts_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]);
}

}  // namespace

void append_text(std::string& csv, std::string_view text) {
  csv += starts_like_formula(text) ? "\"'" : "\"";
  for (const char c : text) csv.append(c == '"' ? 2 : 1, c);
  csv += "\",";
}

std::string_view text_of_cell(std::string_view cell) {
  return cell.starts_with('\'') && starts_like_formula(cell) ? cell.substr(1) : cell;
}

void append_number(std::string& csv, double number) {
  // To a spreadsheet, -inf is a formula.
  if (std::isinf(number) && number < 0) csv += '\'';
  if (!std::isnan(number)) csv += spell(number);
  csv += ',';
}

void end_row(std::string& csv) {
  csv.back() = '\r';
  csv += '\n';
}

}  // namespace eerlab
