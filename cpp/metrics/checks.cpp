#include "metrics/checks.h"

#include <algorithm>

#include "metrics/figures.h"

namespace eerlab {
namespace {

Backing backing_of(const ErrorsSeen& seen, double people_needed) {
  if (are_few(seen.people)) return Backing::kFewPeople;
  if (seen.is_lopsided) return Backing::kLopsided;
  if (seen.people == 0) return Backing::kTrials;
  return static_cast<double>(seen.people) < people_needed ? Backing::kLikeThese : Backing::kPeople;
}

double eer_with_unscored(const Curve& curve, Count unscored) {
  const Totals totals{.genuine = curve.totals().genuine + unscored, .impostor = curve.totals().impostor};
  const auto counted = [unscored](OperatingPoint point) {
    point.false_rejects += unscored;
    return point;
  };
  const Boundary found = curve.boundary(
      [&](const OperatingPoint& point) { return std::is_gteq(compare_far_to_frr(counted(point), totals)); });
  return interpolated_eer(
      {.strict = counted(found.strict), .lenient = counted(found.lenient.value_or(found.strict))}, totals);
}

}  // namespace

Check check_rate(Limit limit, const ErrorsSeen& seen, Level level) {
  const double people_needed = people_for_confidence(limit.limit, level);
  Check check{limit};
  check.errors = seen.errors;
  check.trials = seen.trials;
  check.people = seen.people;
  check.value = quotient(seen.errors, seen.trials);
  check.bound = std::max(exact_upper_bound(seen.errors, seen.trials, level.tail),
                         seen.people > 0 ? seen.spread.upper_bound(level.z) : 0);
  check.basis = backing_of(seen, people_needed);
  if (check.basis == Backing::kLikeThese) check.people_needed = people_needed;

  if (check.value > limit.limit) {
    check.verdict = CheckVerdict::kMissed;
  } else if (*check.bound > limit.limit || are_few(seen.people) || seen.is_lopsided) {
    check.verdict = CheckVerdict::kUnproven;
    const Goal goal{.limit = limit.limit, .expected = check.value};
    // More of the same would leave one person in too many trials.
    if (check.basis != Backing::kLopsided)
      check.more = seen.people > 0 ? more_people(goal, level, seen.spread, seen.people)
                                   : more_trials(goal, level, seen.trials);
  }
  return check;
}

Check check_eer(Limit limit, const Curve& curve, Count unscored) {
  Check check{limit};
  check.value = eer_with_unscored(curve, unscored);
  check.verdict = check.value > limit.limit ? CheckVerdict::kMissed : CheckVerdict::kMet;
  return check;
}

}  // namespace eerlab
