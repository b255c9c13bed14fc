#pragma once

// The headings of a curve's columns, in English and Chinese.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace eerlab {

/// The last two are the complements of FRR and of FAR.
enum class Rate : std::uint8_t { kFar, kFrr, kTar, kTrr };

[[nodiscard]] constexpr bool is_of_impostors(Rate rate) { return rate == Rate::kFar || rate == Rate::kTrr; }
[[nodiscard]] constexpr bool is_error(Rate rate) { return rate == Rate::kFar || rate == Rate::kFrr; }

struct NamedRate {
  Rate rate{};
  bool may_be_count = false;  // As `miss` may, and `miss rate` may not.
  std::string rest;           // The heading's other words, as written, which tell curves apart.
};

/// The one rate that a heading names. `TAR@FAR` names none, and nor does `FAR threshold`.
[[nodiscard]] std::optional<NamedRate> rate_in_name(std::string_view heading);

[[nodiscard]] bool says_percent(std::string_view text);

}  // namespace eerlab
