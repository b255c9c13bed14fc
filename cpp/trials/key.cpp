#include "trials/key.h"

#include <algorithm>

#include "base/limits.h"

namespace eerlab {

void join_name(const Row& row, const std::vector<std::size_t>& columns, std::string& name) {
  std::size_t size = 0;
  for (const std::size_t column : columns) size += row.text(column).size() + 1;
  name.resize(size);
  char* end = name.data();
  for (const std::size_t column : columns) {
    end = std::ranges::copy(row.text(column), end).out;
    *end++ = kNameJoint;
  }
}

std::string readable_name(std::string_view name) {
  std::string text(name.substr(0, name.size() - 1));
  std::ranges::replace(text, kNameJoint, ' ');
  return text;
}

Status KeyReader::add(const Row& row) {
  if (!judge_.is_data(row)) return {};
  if (Status status = judge_.check_width(row); !status) {
    // Leaving a key's row out would change the class or the place of other trials.
    status.error().choices.clear();
    return status;
  }
  const auto meaning = judge_.class_of(row);
  if (!meaning) return std::unexpected(meaning.error());

  if (!layout_->join.empty()) {
    join_name(row, layout_->join, name_);
    if (const std::uint32_t number = key_->names.add(name_); number < key_->entries.size()) {
      Key::Entry& earlier = key_->entries[number];
      if (earlier.meaning != *meaning)
        return refuse_at(row.line, Cause::kKeyConflict, {readable_name(name_), std::to_string(earlier.line)});
      if (earlier.listed < UINT16_MAX) ++earlier.listed;
      return {};
    }
  }
  if (key_->entries.size() == limits::kKeyRows)
    return refuse_at(row.line, Cause::kTooManyKeyRows, {std::to_string(limits::kKeyRows)});
  key_->entries.push_back({.line = static_cast<std::uint32_t>(row.line),
                           .group = layout_->group ? key_->groups.add(row.text(*layout_->group)) : 0,
                           .meaning = *meaning,
                           .passes_filter = judge_.passes_filter(row)});
  return {};
}

}  // namespace eerlab
