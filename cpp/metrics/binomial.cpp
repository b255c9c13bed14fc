#include "metrics/binomial.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Boost.Math would add 90 kB to the download, so it serves as this file's oracle in the tests instead.

namespace eerlab {
namespace {

constexpr double kAlpha = 0.05;

/// ln Γ(x) less Stirling's formula.
double stirling_remainder(double x) {
  if (x < 30)
    return std::log(std::tgamma(x)) - ((x - 0.5) * std::log(x)) + x - (0.5 * std::log(2 * std::numbers::pi));
  const double inverse_square = 1 / (x * x);
  return ((1.0 / 12) - (inverse_square * ((1.0 / 360) - (inverse_square / 1260)))) / x;
}

/// x^a (1 - x)^b / B(a, b), arranged so that billions of trials cancel no digits.
double beta_kernel(double a, double b, double x) {
  const double sum = a + b;
  const double excess = (x * sum) - a;
  const double exponent = (a * std::log1p(excess / a)) + (b * std::log1p(-excess / b)) +
                          stirling_remainder(sum) - stirling_remainder(a) - stirling_remainder(b);
  return std::sqrt(a * b / (sum * 2 * std::numbers::pi)) * std::exp(exponent);
}

/// The binomial terms from `errors` outwards, relative to the first, summed until they vanish.
double tail_sum(double errors, double trials, double odds) {
  double sum = 1;
  // NOLINTNEXTLINE(*FloatLoopCounter,*float-loop-counter)
  for (double term = 1, k = errors; k > 0 && term > sum * 1e-17; k -= 1) {
    term *= k / ((trials - k + 1) * odds);
    sum += term;
  }
  return sum;
}

/// The chance of at most `errors` in `trials`, at this rate.
double binomial_cdf(double errors, double trials, double rate) {
  if (errors >= trials) return 1;
  const double variance = trials * rate * (1 - rate);
  if (variance > 1e7) {
    // Summing would take too long, and one skewness term leaves an error of about 1 / variance.
    const double z = (errors + 0.5 - (trials * rate)) / std::sqrt(variance);
    const double skewness = (1 - (2 * rate)) / std::sqrt(variance);
    const double density = std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
    return (0.5 * std::erfc(-z / std::numbers::sqrt2)) - (density * skewness * ((z * z) - 1) / 6);
  }
  const double kernel = beta_kernel(errors + 1, trials - errors, rate);
  const double odds = rate / (1 - rate);
  if (errors < trials * rate) return kernel / ((trials - errors) * rate) * tail_sum(errors, trials, odds);
  return 1 - (kernel / ((errors + 1) * (1 - rate)) * tail_sum(trials - errors - 1, trials, 1 / odds));
}

/// The rate at which `binomial_cdf` falls to `chance`.
double rate_where(double chance, double errors, double trials) {
  const double reach = (6 * std::sqrt(errors + 1)) + 6;
  double low = std::max(0.0, (errors - reach) / trials);
  double high = std::min(1.0, (errors + reach) / trials);
  while (high - low > high * 1e-13) {
    const double middle = (low + high) / 2;
    (binomial_cdf(errors, trials, middle) > chance ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

Interval clopper_pearson(Count errors, Count trials) {
  const auto k = static_cast<double>(errors);
  const auto n = static_cast<double>(trials);
  return {.low = errors == 0 ? 0 : rate_where(1 - (kAlpha / 2), k - 1, n),
          .high = errors == trials ? 1 : rate_where(kAlpha / 2, k, n)};
}

std::optional<Count> most_errors_within(double target, Count trials) {
  if (target >= 1) return trials;
  const auto within = [&](Count errors) {
    return binomial_cdf(static_cast<double>(errors), static_cast<double>(trials), target) <= kAlpha;
  };
  if (target <= 0 || !within(0)) return std::nullopt;
  Count fits = 0;
  for (Count too_many = trials; too_many - fits > 1;) {
    const Count middle = fits + ((too_many - fits) / 2);
    (within(middle) ? fits : too_many) = middle;
  }
  return fits;
}

std::optional<double> trials_needed(double target) {
  if (target <= 0) return std::nullopt;
  return std::ceil(std::log(kAlpha) / std::log1p(-target));
}

}  // namespace eerlab
