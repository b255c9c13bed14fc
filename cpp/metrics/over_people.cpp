#include "metrics/over_people.h"

#include <algorithm>
#include <cmath>

namespace eerlab {
namespace {

constexpr double kTimesAsBad = 4;

/// The gamma quantile at the normal quantile `z`, by Wilson and Hilferty's cube.
double gamma_quantile(double mean, double variance, double z) {
  if (mean <= 0) return 0;
  const double spread = variance / (9 * mean * mean);
  const double root = std::max(0.0, 1 - spread + (z * std::sqrt(spread)));
  return mean * root * root * root;
}

}  // namespace

double ErrorSpread::unseen_errors() const {
  return std::min(kTimesAsBad * std::max(1.0, most_errors), most_trials);
}

double ErrorSpread::upper_bound(double z) const {
  const double unseen = unseen_errors();
  return std::min(1.0, gamma_quantile(errors + unseen, variance + (unseen * unseen), z) / trials);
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
    trials_squared_ += (after.trials * after.trials) - (before.trials * before.trials);
    errors_squared_ += (after.errors * after.errors) - (before.errors * before.errors);
    products_ += (after.trials * after.errors) - (before.trials * before.errors);
    most_ = {.trials = std::max(most_.trials, after.trials), .errors = std::max(most_.errors, after.errors)};
  }
}

ErrorSpread ErrorsByPerson::spread() const {
  const double rate = quotient(errors_, trials_);
  return {
      .trials = static_cast<double>(trials_),
      .errors = static_cast<double>(errors_),
      .variance = std::max(0.0, errors_squared_ - (2 * rate * products_) + (rate * rate * trials_squared_)),
      .most_trials = most_.trials,
      .most_errors = most_.errors};
}

Count ErrorsByPerson::people() const {
  return static_cast<Count>(std::ranges::count_if(people_, [](const Person& one) { return one.trials > 0; }));
}

double ErrorsByPerson::unseen_share() const {
  return spread().unseen_errors() / static_cast<double>(trials_);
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
