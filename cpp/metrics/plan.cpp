#include "metrics/plan.h"

#include <algorithm>
#include <cmath>

#include "metrics/rates.h"

namespace eerlab {
namespace {

/// For each limit, so that a limit on FAR and one on FRR are both met four times in five.
constexpr double kPower = 0.9;
constexpr double kLargestTest = 1e12;

constexpr double kGenuineEach = 5;
constexpr double kImpostorEach = 20;
/// Before any trial is seen, the errors are taken to come from people who each fail this share of theirs.
constexpr double kFailingShare = 0.8;

/// How the errors of a test fall on its people.
struct Unevenness {
  double trials_each = 0;
  double cluster = 0;  // The errors that come together.
  double most_trials = 0;
  double most_errors = 0;
};

/// 1 to 100, and then the numbers with two significant digits: 110, 120 … 1,000, 1,100 …
double round_size(int place) {
  if (place < 100) return place;
  const int tens = (place - 10) / 90;
  return (place - (90 * tens)) * std::round(std::pow(10, tens));
}

/// A round size up to `most` that is enough, where the one before it is not.
template <class IsEnough>
std::optional<double> least_round_size(double most, IsEnough is_enough) {
  int too_small = 0;
  int enough = 1;
  // Whole errors make a saw of the power, so the search climbs, and then stays within one small step.
  constexpr int kStep = 16;
  for (; !is_enough(round_size(enough)); enough += kStep) {
    if (round_size(enough) > most) return std::nullopt;
    too_small = enough;
  }
  while (enough - too_small > 1) {
    const int middle = (too_small + enough) / 2;
    (is_enough(round_size(middle)) ? enough : too_small) = middle;
  }
  return round_size(enough);
}

bool would_pass(Goal goal, Level level, const Unevenness& each, double people) {
  const double trials = std::ceil(people * each.trials_each);
  const double chances = std::ceil(trials / each.cluster);
  // Where even one cluster is unlikely, errors that come singly are not.
  const Count clusters = std::max<Count>(error_quantile(kPower, static_cast<Count>(chances), goal.expected),
                                         goal.expected > 0 ? 1 : 0);
  const double errors = std::ceil(static_cast<double>(clusters) * trials / chances);
  const ErrorSpread spread{.people = people,
                           .trials = trials,
                           .errors = errors,
                           .variance = each.cluster * errors * (1 - (errors / trials)),
                           .most_trials = each.most_trials,
                           .most_errors = std::min(errors, each.most_errors)};
  return spread.is_within(goal.limit, level.z) &&
         is_shown_within(goal.limit, static_cast<Count>(errors), static_cast<Count>(trials), level.tail);
}

/// For a class in whose trials each person stands on so many sides.
Unevenness unknown_people(double trials_each, double sides) {
  return {.trials_each = trials_each,
          .cluster = kFailingShare * trials_each,
          .most_trials = sides * trials_each,
          .most_errors = trials_each};
}

}  // namespace

double people_for_confidence(double limit, Level level) {
  // The bound's imagined person makes up for a kind that the test missed only up to 95%. Past that, the test
  // must be large enough to meet any kind that would break the limit by itself.
  const double of_that_kind = level.tail >= kUsualRisk ? 1 : std::ceil(-std::log(level.tail));
  return std::max(static_cast<double>(kEnoughPeople), of_that_kind * fewest_to_measure(limit).value_or(0));
}

std::optional<TestSize> more_trials(Goal goal, Level level, Count at_hand) {
  if (goal.expected >= goal.limit) return std::nullopt;
  const auto is_enough = [&](double more) {
    const Count trials = at_hand + static_cast<Count>(more);
    return is_shown_within(goal.limit, error_quantile(kPower, trials, goal.expected), trials, level.tail);
  };
  return least_round_size(kLargestTest, is_enough).transform([](double more) {
    return TestSize{.trials = more};
  });
}

std::optional<TestSize> more_people(Goal goal, Level level, const ErrorSpread& seen, Count people) {
  if (goal.expected >= goal.limit) return std::nullopt;
  // A larger test meets worse people, so the bound's imagined person is taken to turn up.
  const double unseen = seen.unseen_errors(goal.limit);
  // For the same reason a few errors may be luck, so that person's are added, up to half of the limit.
  if (seen.errors > 0)
    goal.expected = std::max(goal.expected, std::min((seen.errors + unseen) / seen.trials, goal.limit / 2));
  const auto at_hand = static_cast<double>(people);
  const Unevenness each{
      .trials_each = seen.trials / at_hand,
      .cluster = std::max({1.0, seen.variance / std::max(1.0, seen.errors * (1 - goal.expected)),
                           (seen.variance + (unseen * unseen)) / (seen.errors + unseen)}),
      .most_trials = seen.most_trials,
      .most_errors = unseen};
  const auto is_enough = [&](double more) {
    return !are_few(people + static_cast<Count>(more)) && would_pass(goal, level, each, at_hand + more);
  };
  return least_round_size(kLargestTest / each.trials_each, is_enough).transform([&](double more) {
    return TestSize{.people = more, .trials = std::ceil(more * seen.trials / at_hand)};
  });
}

std::optional<Plan> plan_test(std::optional<Goal> far, std::optional<Goal> frr, Level level) {
  const auto serves = [level](std::optional<Goal> goal, const Unevenness& each, double people) {
    return !goal ||
           (people >= people_for_confidence(goal->limit, level) && would_pass(*goal, level, each, people));
  };
  const auto people = least_round_size(kLargestTest / kImpostorEach, [&](double size) {
    return serves(far, unknown_people(kImpostorEach, 2), size) &&
           serves(frr, unknown_people(kGenuineEach, 1), size);
  });
  const auto independent = [level](Goal goal) {
    return more_trials(goal, level, 0).transform([](TestSize size) { return size.trials; });
  };
  return people.transform([&](double size) {
    return Plan{.people = size,
                .genuine = size * kGenuineEach,
                .impostor = size * kImpostorEach,
                .independent_genuine = frr.and_then(independent),
                .independent_impostor = far.and_then(independent)};
  });
}

}  // namespace eerlab
