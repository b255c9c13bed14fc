#pragma once

// Text as 64-bit words, for loops that take eight bytes a step.

#include <cstdint>
#include <cstring>
#include <string_view>

namespace eerlab {

inline constexpr std::uint64_t kEachByte = 0x0101010101010101;

[[nodiscard, gnu::always_inline]] inline std::uint64_t word_at(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// For short text, where WebAssembly's `memcpy` costs more to call than to do.
[[gnu::always_inline]] inline void copy_text(std::string_view text, char* out) {
  const std::size_t size = text.size();
  if (size < 8) {
    for (const char c : text) *out++ = c;
    return;
  }
  for (std::size_t at = 0; at + 8 < size; at += 8) std::memcpy(out + at, &text[at], 8);
  std::memcpy(out + size - 8, &text[size - 8], 8);
}

/// WebAssembly's `memcmp` takes one byte a step.
[[nodiscard, gnu::always_inline]] inline bool same_text(std::string_view left, std::string_view right) {
  const std::size_t size = left.size();
  if (size != right.size()) return false;
  std::uint64_t differences = 0;
  if (size < 8) {
    for (std::size_t at = 0; at < size; ++at) differences |= static_cast<unsigned char>(left[at] ^ right[at]);
    return differences == 0;
  }
  for (std::size_t at = 0; at + 8 < size; at += 8) differences |= word_at(&left[at]) ^ word_at(&right[at]);
  return (differences | (word_at(&left[size - 8]) ^ word_at(&right[size - 8]))) == 0;
}

/// SplitMix64's last step: each bit of the result depends on every bit of the word.
[[nodiscard, gnu::always_inline]] inline std::uint64_t mixed(std::uint64_t word) {
  word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
  return word ^ (word >> 31U);
}

}  // namespace eerlab
