#include "trials/key.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"

namespace eerlab {

const TrialName& TrialName::read(const Row& row, const std::vector<NameColumn>& columns) {
  const auto cell = [&](std::size_t place) -> std::string_view {
    const auto& [column, form] = columns[place];
    if (form == NameForm{}) return row.text(column);
    return rewritten_[std::min<std::size_t>(place, 1)] = plain_name(row.text(column), form);
  };
  parts_ = {cell(0), columns.size() > 1 ? cell(1) : ""};
  if (columns.size() > 2) {
    std::string rest(parts_[1]);
    for (std::size_t place = 2; place < columns.size(); ++place) (rest += kNameJoint) += cell(place);
    parts_[1] = rewritten_[1] = std::move(rest);
  }
  hashes_ = {NameIndex::hash_of(parts_[0]), NameIndex::hash_of(parts_[1])};
  return *this;
}

TrialName TrialName::reversed() const {
  TrialName other;
  other.parts_ = {parts_[1], parts_[0]};
  other.hashes_ = {hashes_[1], hashes_[0]};
  return other;
}

std::string readable_name(const std::array<std::string_view, 2>& parts) {
  std::string text(parts[0]);
  if (!parts[1].empty()) (text += ' ') += parts[1];
  std::ranges::replace(text, kNameJoint, ' ');
  return text;
}

std::optional<std::uint32_t> Key::find(const TrialName& name) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = name.hash() & mask; slots_[at].number_plus_one != 0; at = (at + 1) & mask) {
    if (slots_[at].hash != name.hash()) continue;
    const Entry& entry = entries[slots_[at].number_plus_one - 1];
    if (names_.is_named(entry.name[0], name.parts()[0]) && names_.is_named(entry.name[1], name.parts()[1]))
      return slots_[at].number_plus_one - 1;
  }
  return std::nullopt;
}

void Key::place(Slot slot) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = slot.hash & mask;
  while (slots_[at].number_plus_one != 0) at = (at + 1) & mask;
  slots_[at] = slot;
}

void Key::name_last(const TrialName& name) {
  for (std::size_t part = 0; part < 2; ++part) {
    const std::uint32_t known = names_.size();
    entries.back().name[part] = names_.add(name.parts()[part], name.hash(part));
    if (names_.size() > known) name_bytes_ += name.parts()[part].size();
  }
  place({.hash = name.hash(), .number_plus_one = static_cast<std::uint32_t>(entries.size())});
  if (8 * entries.size() <= 5 * slots_.size()) return;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.number_plus_one != 0) place(slot);
  }
}

bool Key::has_too_many_names() const {
  // One more, since a key with one column has an empty second part.
  return names_.size() > limits::kKeyNames + 1 || name_bytes_ > limits::kKeyNameBytes;
}

const Key::Entry* Key::likely_match(std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask; slots_[at].number_plus_one != 0; at = (at + 1) & mask) {
    if (slots_[at].hash == hash) return &entries[slots_[at].number_plus_one - 1];
  }
  return nullptr;
}

void Key::warm_up(std::span<const TrialName> names) const {
  // WebAssembly cannot prefetch, so these are real loads that nothing waits for. Each loop needs the last's.
  std::size_t loaded = 0;
  for (const TrialName& name : names) loaded += slots_[name.hash() & (slots_.size() - 1)].hash;
  std::array<const Entry*, RowBlock::kMostRows> found{};
  for (std::size_t k = 0; k < names.size(); ++k) found[k] = likely_match(names[k].hash());
  std::array<std::uint32_t, 2 * RowBlock::kMostRows> numbers{};
  std::array<std::uint32_t, 2 * RowBlock::kMostRows> hashes{};
  std::size_t numbered = 0;
  std::size_t hashed = 0;
  for (std::size_t k = 0; k < names.size(); ++k) {
    for (std::size_t part = 0; part < 2; ++part) {
      if (found[k] == nullptr) {
        hashes[hashed++] = names[k].hash(part);
      } else {
        numbers[numbered++] = found[k]->name[part];
        loaded += found[k]->scored;
      }
    }
  }
  names_.warm_up_slots(std::span(hashes).first(hashed));
  for (std::size_t k = 0; k < hashed; ++k) numbers[numbered++] = names_.likely_number(hashes[k]);
  names_.warm_up_names(std::span(numbers).first(numbered));
  [[maybe_unused]] const volatile std::size_t kept = loaded;
}

void KeyReader::describe(std::size_t number, const Row& row, Finding finding) {
  const Part& part = layout_->part;
  Key::Entry& entry = key_->entries[number];
  entry = {.name = entry.name,
           .line = static_cast<std::uint32_t>(row.line),
           .group = part.group.empty() ? 0 : key_->groups.add(name_in(row, part.group, room_)),
           .passes_filters = judge_.passes_filters(row),
           .is_of_other_set = part.set && judge_.is_of_other_set(row)};
  if (const auto* known = std::get_if<TrialClass>(&finding)) entry.meaning = *known;
  if (const auto* reason = std::get_if<LeftOutReason>(&finding)) entry.reason = *reason;
  const auto put = [&](std::vector<std::uint32_t>& column, std::string_view name) {
    column.resize(key_->entries.size());
    column[number] = key_->groups.add(name);
  };
  if (part.fold) put(key_->folds, row.text(*part.fold));
  if (!part.per.empty()) put(key_->units, name_in(row, part.per, room_));
}

Status KeyReader::add(const Row& row) {
  if (!judge_.is_data(row)) return {};
  if (Status status = judge_.check_cells(row); !status) {
    // Leaving a key's row out would change the class or the place of other trials.
    status.error().choices.clear();
    return status;
  }
  const auto meaning = judge_.class_of(row);
  if (!meaning) return std::unexpected(meaning.error());

  const TrialName* name = key_->name_ahead;
  if (name == nullptr && !layout_->names.empty()) name = &name_.read(row, layout_->names);
  if (const auto number = name != nullptr ? key_->find(*name) : std::nullopt) {
    Key::Entry& earlier = key_->entries[*number];
    // Each set may list a trial, or use its name for another.
    if (judge_.is_of_other_set(row)) return {};
    if (earlier.is_of_other_set) {
      describe(*number, row, *meaning);
      return {};
    }
    if (earlier.finding() != *meaning)
      return refuse_at(row.line, Cause::kKeyConflict,
                       {readable_name(name->parts()), std::to_string(earlier.line)});
    if (earlier.listed < UINT16_MAX) ++earlier.listed;
    return {};
  }
  if (key_->entries.size() == limits::kKeyRows)
    return refuse_at(row.line, Cause::kTooManyKeyRows, {std::to_string(limits::kKeyRows)});
  key_->entries.emplace_back();
  describe(key_->entries.size() - 1, row, *meaning);
  key_->facets.resize(layout_->part.facets.size());
  for (std::size_t k = 0; k < key_->facets.size(); ++k)
    key_->facets[k].add(row.text(layout_->part.facets[k].column));
  if (name != nullptr) key_->name_last(*name);
  if (key_->has_too_many_names())
    return refuse_at(row.line, Cause::kTooManyKeyNames,
                     {std::to_string(limits::kKeyNames), std::to_string(limits::kKeyNameBytes)});
  return {};
}

}  // namespace eerlab
