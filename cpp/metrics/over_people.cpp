#include "metrics/over_people.h"

#include <algorithm>
#include <cmath>

#include "metrics/confidence.h"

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

/// The sum over people of (errors − rate × trials)².
double ErrorsByPerson::variance() const {
  const double rate = quotient(errors_, trials_);
  return std::max(0.0, errors_squared_ - (2 * rate * products_) + (rate * rate * trials_squared_));
}

double ErrorsByPerson::unseen_errors() const {
  return std::min(kTimesAsBad * std::max(1.0, most_.errors), most_.trials);
}

double ErrorsByPerson::unseen_share() const { return unseen_errors() / static_cast<double>(trials_); }

double ErrorsByPerson::upper(double z) const {
  const double unseen = unseen_errors();
  const double errors =
      gamma_quantile(static_cast<double>(errors_) + unseen, variance() + (unseen * unseen), z);
  return std::min(1.0, errors / static_cast<double>(trials_));
}

double ErrorsByPerson::upper_bound() const { return upper(kOneSided.z); }

std::optional<Interval> ErrorsByPerson::interval() const {
  if (trials_ == 0) return std::nullopt;
  const Interval independent = clopper_pearson(errors_, trials_);
  const double fewest = gamma_quantile(static_cast<double>(errors_), variance(), -kTwoSided.z);
  return Interval{.low = std::min(independent.low, fewest / static_cast<double>(trials_)),
                  .high = std::max(independent.high, upper(kTwoSided.z))};
}

}  // namespace eerlab
