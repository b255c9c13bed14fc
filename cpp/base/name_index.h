#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace eerlab {

/// Numbers distinct names 0, 1, 2, ... in order of first sight. Millions of names cost no allocation each.
class NameIndex {
 public:
  /// The name's number, new if it has none.
  std::uint32_t add(std::string_view name) { return add(name, hash_of(name)); }
  std::uint32_t add(std::string_view name, std::uint32_t hash);
  /// As `add` for each, but quicker among many names, since the waits for memory overlap.
  /// `numbers` has room for them all.
  void add_all(std::span<const std::string_view> names, std::span<std::uint32_t> numbers);
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(names_.size()); }
  [[nodiscard]] std::string_view name(std::uint32_t number) const { return names_[number]; }
  [[nodiscard]] bool is_named(std::uint32_t number, std::string_view name) const;

  /// Eight bytes a step, where `std::hash` in WebAssembly takes four.
  [[nodiscard]] static std::uint32_t hash_of(std::string_view name);

  /// Of a name with this hash, nearly always if there is one. Otherwise zero.
  [[nodiscard]] std::uint32_t likely_number(std::uint32_t hash) const;
  /// Brings into the cache the slots that searches for the names with these hashes will read.
  void warm_up_slots(std::span<const std::uint32_t> hashes) const;
  /// The same for `is_named`.
  void warm_up_names(std::span<const std::uint32_t> numbers) const;

  NameIndex() = default;
  NameIndex(NameIndex&&) = default;
  NameIndex& operator=(NameIndex&&) = default;
  NameIndex(const NameIndex&) = delete;  // The names point into this object's own storage.
  NameIndex& operator=(const NameIndex&) = delete;
  ~NameIndex() = default;

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number_plus_one = 0;
  };

  [[nodiscard]] std::size_t slot_for(std::string_view name, std::uint32_t hash) const;
  [[nodiscard]] std::string_view store(std::string_view name);
  void grow();

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::vector<std::string_view> names_;
  std::vector<std::vector<char>> storage_;
  std::vector<std::uint32_t> hashes_;  // Room for those of `add_all`.
};

}  // namespace eerlab
