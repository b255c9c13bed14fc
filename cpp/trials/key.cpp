#include "trials/key.h"

#include <algorithm>

#include "base/limits.h"

namespace eerlab {

void join_name(const Row& row, const std::vector<NameColumn>& columns, std::string& name) {
  name.clear();
  for (const auto& [column, form] : columns) {
    if (form == NameForm{}) {
      name += row.text(column);
    } else {
      name += plain_name(row.text(column), form);
    }
    name += kNameJoint;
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

  if (!layout_->names.empty()) {
    join_name(row, layout_->names, name_);
    if (const std::uint32_t number = key_->names.add(name_); number < key_->entries.size()) {
      Key::Entry& earlier = key_->entries[number];
      if (earlier.finding() != *meaning)
        return refuse_at(row.line, Cause::kKeyConflict, {readable_name(name_), std::to_string(earlier.line)});
      if (earlier.listed < UINT16_MAX) ++earlier.listed;
      return {};
    }
  }
  if (key_->entries.size() == limits::kKeyRows)
    return refuse_at(row.line, Cause::kTooManyKeyRows, {std::to_string(limits::kKeyRows)});
  key_->entries.push_back(
      {.line = static_cast<std::uint32_t>(row.line),
       .group = layout_->part.group ? key_->groups.add(row.text(*layout_->part.group)) : 0,
       .passes_filters = judge_.passes_filters(row)});
  if (layout_->part.fold) key_->folds.push_back(key_->groups.add(row.text(*layout_->part.fold)));
  if (const auto* known = std::get_if<TrialClass>(&*meaning)) key_->entries.back().meaning = *known;
  if (const auto* reason = std::get_if<LeftOutReason>(&*meaning)) key_->entries.back().reason = *reason;
  return {};
}

}  // namespace eerlab
