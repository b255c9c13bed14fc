#pragma once

// The lesson's biometric: the timing of a few taps or keystrokes.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace eerlab {

enum class Way : std::uint8_t { kTap, kType };

/// The time from each stroke to the next. Every gap is positive, and takes that meet have as many gaps.
using Take = std::vector<double>;

/// A score is a whole number of hundredths, from 0 to this, so that the page shows all of its digits.
inline constexpr std::size_t kTopHundredths = 100;

[[nodiscard]] inline double from_hundredths(std::size_t hundredths) {
  return static_cast<double>(hundredths) / kTopHundredths;
}

/// The score of every pair of takes. With d the mean of |ln(a / b)| over their gaps a and b, it is
/// 2^(-d / h), where h depends on the way. The order of a pair makes no difference.
class TakeScores {
 public:
  TakeScores(std::span<const Take> takes, Way way);

  /// Of two different takes.
  [[nodiscard]] std::size_t hundredths(std::size_t one, std::size_t other) const;
  /// Each take against every take before it: 1 and 0, 2 and 0, 2 and 1, and so on.
  [[nodiscard]] std::vector<double> all() const;

 private:
  std::vector<std::uint8_t> hundredths_;
};

}  // namespace eerlab
