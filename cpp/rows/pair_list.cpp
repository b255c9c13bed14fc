#include "rows/pair_list.h"

#include <algorithm>

namespace eerlab {
namespace {

/// `n` for each cell that is a whole number, and `t` for any other.
template <class Cell>
std::string form_of(const std::vector<Cell>& cells) {
  std::string form;
  for (const Cell& cell : cells) form += whole_digits(cell) ? 'n' : 't';
  return form;
}

bool is_counts(std::string_view form) { return form == "n" || form == "nn"; }

std::string image_name(std::string_view person, std::string_view number) {
  constexpr std::size_t kPadded = 4;
  return std::string(person) + "_" +
         std::string(kPadded - std::min(kPadded, number.size()), '0').append(number);
}

}  // namespace

bool is_pair_list(std::span<const KeptRow> rows) {
  const bool has_counts = !rows.empty() && is_counts(form_of(rows.front().cells));
  std::array<bool, 2> seen{};
  for (const KeptRow& row : rows.subspan(has_counts ? 1 : 0)) {
    const std::string form = form_of(row.cells);
    if (form != "tnn" && form != "tntn") return false;
    seen[form == "tnn" ? 0 : 1] = true;
  }
  // A name, a whole score and a label have the form of a match too, but labels are 0 as well as 1.
  const auto has_zero = [](const KeptRow& row) { return row.text(1) == "0" || row.text(2) == "0"; };
  return seen[0] && (seen[1] || (has_counts && std::ranges::none_of(rows, has_zero)));
}

Status PairList::Pairs::add(const Row& row) {
  const std::string form = form_of(row.cells);
  if (trial_.line == 0 && is_counts(form)) return {};
  if (form != "tnn" && form != "tntn")
    return refuse_at(row.line, Cause::kRowWidth, {std::to_string(row.size()), "4"});
  const bool is_match = form == "tnn";
  names_ = {image_name(row.cells[0], row.cells[1]),
            image_name(row.cells[is_match ? 0 : 2], row.cells.back())};
  trial_.line = row.line;
  trial_.cells = {names_[0], names_[1], is_match ? "genuine" : "impostor"};
  return sink_->add(trial_);
}

}  // namespace eerlab
