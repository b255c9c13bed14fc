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
  return std::min(1.0, gamma_quantile(seen.errors + unseen, seen.variance + (unseen * unseen), z) / seen.trials);
}

}  // namespace

double ErrorSpread::unseen_errors(double rate) const {
  return std::min(times_as_bad(rate, people) * std::max(1.0, most_errors), most_trials);
}

bool ErrorSpread::is_within(double limit, double z) const { return bound_if_rate_is(limit, *this, z) <= limit; }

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

void ErrorsByPerson::add(Participants participants, Count trials, Count errors) {
  trials_ += trials;
  errors_ += errors;
  for (const std::uint32_t number : {participants.first, participants.second}) {
    if (number == kNobody) continue;
    const Person before = people_[number];
    const Person after{.trials = before.trials + static_cast<double>(trials),
                       .errors = before.errors + static_cast<double>(errors)};
    people_[number] = after;
    met_ += Count{before.trials == 0 && trials > 0};
    trials_squared_ += (after.trials * after.trials) - (before.trials * before.trials);
    errors_squared_ += (after.errors * after.errors) - (before.errors * before.errors);
    products_ += (after.trials * after.errors) - (before.trials * before.errors);
    most_ = {.trials = std::max(most_.trials, after.trials), .errors = std::max(most_.errors, after.errors)};
  }
}

ErrorSpread ErrorsByPerson::spread() const {
  const double rate = quotient(errors_, trials_);
  return {
      .people = static_cast<double>(met_),
      .trials = static_cast<double>(trials_),
      .errors = static_cast<double>(errors_),
      .variance = std::max(0.0, errors_squared_ - (2 * rate * products_) + (rate * rate * trials_squared_)),
      .most_trials = most_.trials,
      .most_errors = most_.errors};
}

double ErrorsByPerson::unseen_share() const {
  const ErrorSpread seen = spread();
  return seen.unseen_errors(seen.upper_bound(kTwoSided.z)) / seen.trials;
}

std::optional<Interval> ErrorsByPerson::interval() const {
  if (trials_ == 0) return std::nullopt;
  const ErrorSpread seen = spread();
  const Interval independent = clopper_pearson(errors_, trials_);
  const double fewest = gamma_quantile(seen.errors, seen.variance, -kTwoSided.z);
  return Interval{.low = std::min(independent.low, fewest / seen.trials),
                  .high = std::max(independent.high, seen.upper_bound(kTwoSided.z))};
}

}  // namespace eerlab
