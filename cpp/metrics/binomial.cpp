#include "metrics/binomial.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Boost.Math would add 90 kB to the download, so it serves as this file's oracle in the tests instead.

namespace eerlab {
namespace {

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
  const double tail = kUsualRisk / 2;
  return {.low = errors == 0
                     ? 0
                     : rate_where(1 - tail, static_cast<double>(errors - 1), static_cast<double>(trials)),
          .high = exact_upper_bound(errors, trials, tail)};
}

double exact_upper_bound(Count errors, Count trials, double risk) {
  return errors == trials ? 1 : rate_where(risk, static_cast<double>(errors), static_cast<double>(trials));
}

bool is_shown_within(double target, Count errors, Count trials, double risk) {
  return binomial_cdf(static_cast<double>(errors), static_cast<double>(trials), target) <= risk;
}

std::optional<Count> most_errors_within(double target, Count trials, double risk) {
  if (target >= 1) return trials;
  if (target <= 0 || !is_shown_within(target, 0, trials, risk)) return std::nullopt;
  Count fits = 0;
  for (Count too_many = trials; too_many - fits > 1;) {
    const Count middle = fits + ((too_many - fits) / 2);
    (is_shown_within(target, middle, trials, risk) ? fits : too_many) = middle;
  }
  return fits;
}

Count error_quantile(double chance, Count trials, double rate) {
  if (rate <= 0) return 0;
  const auto n = static_cast<double>(trials);
  const double reach = (6 * std::sqrt(n * rate)) + 6;
  double too_few = std::max(-1.0, std::floor((n * rate) - reach));
  double enough = std::min(n, std::ceil((n * rate) + reach));
  while (enough - too_few > 1) {
    const double middle = std::floor((too_few + enough) / 2);
    (binomial_cdf(middle, n, rate) >= chance ? enough : too_few) = middle;
  }
  return static_cast<Count>(enough);
}

std::optional<double> trials_needed(double target, double risk) {
  if (target <= 0) return std::nullopt;
  return std::ceil(std::log(risk) / std::log1p(-target));
}

}  // namespace eerlab
