#include "base/name_index.h"

#include <algorithm>
#include <utility>

#include "base/words.h"

namespace eerlab {
namespace {

/// WebAssembly's `memcmp` takes one byte a step.
bool same_text(std::string_view left, std::string_view right) {
  if (left.size() != right.size() || left.size() < 8) return left == right;
  for (std::size_t at = 0; at + 8 < left.size(); at += 8) {
    if (word_at(&left[at]) != word_at(&right[at])) return false;
  }
  return word_at(&left[left.size() - 8]) == word_at(&right[left.size() - 8]);
}

/// WebAssembly cannot prefetch, so a warm-up makes real loads that nothing waits for, and keeps their sum.
std::size_t ends_of(std::string_view text) {
  return text.empty() ? 0 : static_cast<unsigned char>(text.front() ^ text.back());
}

}  // namespace

std::uint32_t NameIndex::hash_of(std::string_view name) {
  std::uint64_t hash = name.size();
  const auto mix = [&hash](std::uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29U;
  };
  if (name.size() < 8) {
    for (const char c : name) mix(static_cast<unsigned char>(c));
  } else {
    for (std::size_t at = 0; at + 8 < name.size(); at += 8) mix(word_at(&name[at]));
    mix(word_at(&name[name.size() - 8]));
  }
  mix(0);
  return static_cast<std::uint32_t>(hash >> 32U);
}

bool NameIndex::is_named(std::uint32_t number, std::string_view name) const {
  return same_text(names_[number], name);
}

std::string_view NameIndex::likely_match(std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask; slots_[at].number_plus_one != 0; at = (at + 1) & mask) {
    if (slots_[at].hash == hash) return slots_[at].name;
  }
  return {};
}

void NameIndex::warm_up(std::span<const std::uint32_t> hashes) const {
  std::size_t loaded = 0;
  for (const std::uint32_t hash : hashes) loaded += slots_[hash & (slots_.size() - 1)].hash;
  for (const std::uint32_t hash : hashes) loaded += ends_of(likely_match(hash));
  [[maybe_unused]] const volatile std::size_t kept = loaded;
}

void NameIndex::warm_up_names(std::span<const std::uint32_t> numbers) const {
  std::size_t loaded = 0;
  for (const std::uint32_t number : numbers) loaded += names_[number].size();
  for (const std::uint32_t number : numbers) loaded += ends_of(names_[number]);
  [[maybe_unused]] const volatile std::size_t kept = loaded;
}

std::size_t NameIndex::slot_for(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot& slot = slots_[at];
    if (slot.number_plus_one == 0 || (slot.hash == hash && same_text(slot.name, name))) return at;
  }
}

std::optional<std::uint32_t> NameIndex::find(std::string_view name) const {
  const Slot slot = slots_[slot_for(name, hash_of(name))];
  if (slot.number_plus_one == 0) return std::nullopt;
  return slot.number_plus_one - 1;
}

std::uint32_t NameIndex::add(std::string_view name, std::uint32_t hash) {
  Slot& slot = slots_[slot_for(name, hash)];
  if (slot.number_plus_one != 0) return slot.number_plus_one - 1;
  names_.push_back(store(name));
  slot = {.hash = hash, .number_plus_one = size(), .name = names_.back()};
  if (2 * names_.size() > slots_.size()) grow();
  return size() - 1;
}

std::string_view NameIndex::store(std::string_view name) {
  if (storage_.empty() || storage_.back().capacity() - storage_.back().size() < name.size()) {
    const std::size_t room = std::size_t{256} << std::min<std::size_t>(storage_.size(), 12);
    storage_.emplace_back().reserve(std::max(name.size(), room));
  }
  std::vector<char>& block = storage_.back();
  block.insert(block.end(), name.begin(), name.end());
  return std::string_view(block.data(), block.size()).substr(block.size() - name.size());
}

void NameIndex::grow() {
  const auto old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  const std::size_t mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.number_plus_one == 0) continue;
    std::size_t at = slot.hash & mask;
    while (slots_[at].number_plus_one != 0) at = (at + 1) & mask;
    slots_[at] = slot;
  }
}

}  // namespace eerlab
