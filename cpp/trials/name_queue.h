#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/name_index.h"
#include "trials/trial.h"

namespace eerlab {

/// Fast path: gives names the numbers that `NameIndex::add` would, some dozens at a time. Among many names,
/// a look-up is mostly a wait for memory, and waits that start together overlap.
class NameQueue {
 public:
  /// `names` must outlive this.
  explicit NameQueue(NameIndex& names) : names_(&names) {}

  void push(std::string_view name);
  [[nodiscard]] bool is_empty() const { return size_ == 0; }
  [[nodiscard]] bool is_full() const { return size_ == kRoom; }
  /// Empties the queue. The numbers are in the order of the pushes, and valid until the next call.
  [[nodiscard]] std::span<const std::uint32_t> take_numbers();

  /// At once, for a name to which a key or a run gives the same number each time. The queue must be empty.
  [[nodiscard]] std::uint32_t number_of(std::string_view name, std::uint32_t theirs) {
    if (theirs >= known_.size()) known_.resize(theirs + 1, kUnnumbered);
    if (known_[theirs] == kUnnumbered) known_[theirs] = names_->add(name);
    return known_[theirs];
  }

 private:
  static constexpr std::size_t kRoom = 64;

  NameIndex* names_;
  std::vector<std::uint32_t> known_;  // Our number for each of theirs.
  std::size_t size_ = 0;
  std::vector<char> text_;  // The waiting names, end to end.
  std::array<std::size_t, kRoom + 1> starts_{};
  std::array<std::uint32_t, kRoom> numbers_{};
};

}  // namespace eerlab
