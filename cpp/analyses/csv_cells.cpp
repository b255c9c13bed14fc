#include "analyses/csv_cells.h"

#include <algorithm>
#include <cmath>

#include "base/number.h"
#include "base/words.h"

namespace eerlab {
namespace {

constexpr std::size_t kMostSpare = 1 << 16;

/// With any apostrophes before it, so that adding one can be undone.
bool starts_like_formula(std::string_view text) {
  for (const char c : text) {
    if (c != '\'' && c != ' ')
      return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r' || c == '\n';
  }
  return false;
}

}  // namespace

char* CsvText::room(std::size_t bytes) {
  if (size_ + bytes > text_.size()) text_.resize(size_ + bytes + std::min(size_, kMostSpare));
  return &text_[size_];
}

void CsvText::add_text(std::string_view text) {
  char* const start = room((2 * text.size()) + 4);
  char* end = start;
  *end++ = '"';
  if (starts_like_formula(text)) *end++ = '\'';
  for (const char c : text) {
    *end++ = c;
    if (c == '"') *end++ = c;
  }
  *end++ = '"';
  *end++ = ',';
  size_ += static_cast<std::size_t>(end - start);
}

void CsvText::add_plain(std::string_view cells) {
  char* const start = room(cells.size() + 1);
  copy_text(cells, start);
  start[cells.size()] = ',';
  size_ += cells.size() + 1;
}

std::string number_cell(double number) {
  // To a spreadsheet, -inf is a formula.
  if (number == -HUGE_VAL) return "'-inf";
  return std::isnan(number) ? "" : spell(number);
}

void CsvText::end_row() {
  // In place of the last comma.
  text_[size_ - 1] = '\r';
  *room(1) = '\n';
  ++size_;
}

std::string CsvText::take() && {
  text_.resize(size_);
  return std::move(text_);
}

std::string_view text_of_cell(std::string_view cell) {
  return cell.starts_with('\'') && starts_like_formula(cell) ? cell.substr(1) : cell;
}

}  // namespace eerlab
