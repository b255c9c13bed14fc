#include "base/name_index.h"

#include <algorithm>
#include <utility>

#include "base/words.h"

namespace eerlab {
namespace {

/// WebAssembly cannot prefetch, so a warm-up makes real loads that nothing waits for, and keeps their sum.
std::size_t ends_of(std::string_view text) {
  const std::string_view loaded = text.empty() ? " " : text;
  return static_cast<unsigned char>(loaded.front() ^ loaded.back());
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

std::uint32_t NameIndex::likely_number(std::uint32_t hash) const {
  // With no branch, which would have to wait for the slot.
  constexpr std::size_t kNearby = 4;
  std::uint32_t number_plus_one = 1;
  for (std::size_t step = 0; step < kNearby; ++step) {
    const Slot slot = slots_[(hash + step) & (slots_.size() - 1)];
    number_plus_one =
        std::max(number_plus_one, slot.number_plus_one & (0 - std::uint32_t{slot.hash == hash}));
  }
  return number_plus_one - 1;
}

void NameIndex::warm_up_slots(std::span<const std::uint32_t> hashes) const {
  std::size_t loaded = 0;
  for (const std::uint32_t hash : hashes) loaded += slots_[hash & (slots_.size() - 1)].hash;
  [[maybe_unused]] const volatile std::size_t kept = loaded;
}

void NameIndex::warm_up_names(std::span<const std::uint32_t> numbers) const {
  if (names_.empty()) return;
  std::size_t loaded = 0;
  for (const std::uint32_t number : numbers) loaded += names_[number].size();
  for (const std::uint32_t number : numbers) loaded += ends_of(names_[number]);
  [[maybe_unused]] const volatile std::size_t kept = loaded;
}

std::size_t NameIndex::slot_for(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot& slot = slots_[at];
    if (slot.number_plus_one == 0 || (slot.hash == hash && is_named(slot.number_plus_one - 1, name)))
      return at;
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
  slot = {.hash = hash, .number_plus_one = size()};
  if (8 * names_.size() > 5 * slots_.size()) grow();
  return size() - 1;
}

void NameIndex::add_all(std::span<const std::string_view> names, std::span<std::uint32_t> numbers) {
  hashes_.resize(names.size());
  std::ranges::transform(names, hashes_.begin(), hash_of);
  warm_up_slots(hashes_);
  for (std::size_t k = 0; k < names.size(); ++k) numbers[k] = likely_number(hashes_[k]);
  warm_up_names(numbers.first(names.size()));
  for (std::size_t k = 0; k < names.size(); ++k) {
    if (names_.empty() || !is_named(numbers[k], names[k])) numbers[k] = add(names[k], hashes_[k]);
  }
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
