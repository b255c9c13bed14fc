#pragma once

// Text as 64-bit words, for loops that take eight bytes a step.

#include <cstdint>
#include <cstring>

namespace eerlab {

inline constexpr std::uint64_t kEachByte = 0x0101010101010101;

[[nodiscard, gnu::always_inline]] inline std::uint64_t word_at(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

}  // namespace eerlab
