#include "rows/sideways.h"

#include <algorithm>

namespace eerlab {

Status SidewaysText::Lines::add(const Row& row) {
  const bool is_title = std::ranges::count(row.cells, std::string_view{}) + 1 == std::ssize(row.cells);
  if (is_title || row.cells.front().starts_with('#')) return {};
  if (lines_.empty()) turned_.line = row.line;
  std::vector<std::string>& line = lines_.emplace_back(row.cells.begin(), row.cells.end());
  if (line.front().ends_with(':')) line.front().pop_back();
  return {};
}

Status SidewaysText::Lines::finish() {
  for (std::size_t position = 0;; ++position) {
    turned_.cells.clear();
    for (const auto& line : lines_)
      turned_.cells.push_back(position < line.size() ? std::string_view(line[position]) : "");
    if (std::ranges::all_of(lines_, [position](const auto& line) { return position >= line.size(); }))
      return sink_->finish();
    if (std::ranges::all_of(turned_.cells, &std::string_view::empty)) continue;
    if (Status status = sink_->add(turned_); !status) return status;
  }
}

}  // namespace eerlab
