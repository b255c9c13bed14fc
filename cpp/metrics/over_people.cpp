#include "metrics/over_people.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace eerlab {
namespace {

/// How much worse than the worst of `people` an unseen one may be, where errors come at `rate`. The cube root
/// is what holds 95% for log-normal people, in simulation, down to a rate of one over their number.
double times_as_bad(double rate, double people) {
  constexpr double kLeast = 4;
  const double rarity = std::min(people, 1 / rate);
  return rarity > kLeast * kLeast * kLeast ? std::cbrt(rarity) : kLeast;
}

/// The gamma quantile at the normal quantile `z`, by Wilson and Hilferty's cube.
double gamma_quantile(double mean, double variance, double z) {
  if (mean <= 0) return 0;
  const double spread = variance / (9 * mean * mean);
  const double root = std::max(0.0, 1 - spread + (z * std::sqrt(spread)));
  return mean * root * root * root;
}

double bound_if_rate_is(double rate, const ErrorSpread& seen, double z) {
  const double unseen = seen.unseen_errors(rate);
  return std::min(1.0,
                  gamma_quantile(seen.errors + unseen, seen.variance + (unseen * unseen), z) / seen.trials);
}

}  // namespace

double ErrorSpread::unseen_errors(double rate) const {
  return std::min(times_as_bad(rate, people) * std::max(1.0, most_errors), most_trials);
}

bool ErrorSpread::is_within(double limit, double z) const {
  return bound_if_rate_is(limit, *this, z) <= limit;
}

double ErrorSpread::upper_bound(double z) const {
  // A step divides the error by about three, or more, because of the cube root.
  constexpr int kMostSteps = 40;
  double bound = 1;
  for (int step = 0; step < kMostSteps; ++step) {
    const double before = std::exchange(bound, bound_if_rate_is(bound, *this, z));
    if (bound == before) break;
  }
  return bound;
}

void ErrorsByPerson::Sums::add_errors(Counts person, Count before) {
  const auto now = static_cast<double>(person.errors);
  const auto then = static_cast<double>(before);
  errors_squared += (now * now) - (then * then);
  products += static_cast<double>(person.trials) * (now - then);
  without_variance.most_errors = std::max(without_variance.most_errors, now);
}

ErrorSpread ErrorsByPerson::Sums::spread() const {
  ErrorSpread whole = without_variance;
  const double rate = whole.errors / whole.trials;
  whole.variance = std::max(0.0, errors_squared - (2 * rate * products) + (rate * rate * trials_squared));
  return whole;
}

ErrorsByPerson::Sums ErrorsByPerson::sums() const {
  Sums sums{{.trials = static_cast<double>(all_.trials), .errors = static_cast<double>(all_.errors)}};
  for (const Counts person : people_) {
    const auto trials = static_cast<double>(person.trials);
    sums.without_variance.people += trials > 0 ? 1 : 0;
    sums.without_variance.most_trials = std::max(sums.without_variance.most_trials, trials);
    sums.trials_squared += trials * trials;
    sums.add_errors(person, 0);
  }
  return sums;
}

void GrowingErrors::add(Participants participants, Count errors) {
  sums_.without_variance.errors += static_cast<double>(errors);
  for (const std::uint32_t number : {participants.first, participants.second}) {
    if (number == kNobody) continue;
    ErrorsByPerson::Counts& person = tally_.people_[number];
    const Count before = std::exchange(person.errors, person.errors + errors);
    sums_.add_errors(person, before);
  }
}

double ErrorsByPerson::unseen_share() const {
  const ErrorSpread seen = spread();
  return seen.unseen_errors(seen.upper_bound(kTwoSided.z)) / seen.trials;
}

std::optional<Interval> ErrorsByPerson::interval() const {
  if (all_.trials == 0) return std::nullopt;
  const ErrorSpread seen = spread();
  const Interval independent = clopper_pearson(all_.errors, all_.trials);
  const double fewest = gamma_quantile(seen.errors, seen.variance, -kTwoSided.z);
  return Interval{.low = std::min(independent.low, fewest / seen.trials),
                  .high = std::max(independent.high, seen.upper_bound(kTwoSided.z))};
}

}  // namespace eerlab
