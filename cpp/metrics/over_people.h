#pragma once

// Bounds on an error rate when the same people recur in the trials. They need no resampling.
//
// The errors are taken as a gamma variable, as Fay and Feuer do for a sum of unequal counts, with the
// variance that the people show among themselves. A sample that lacks the worst people looks both good and
// certain, so each upper bound adds one more person, at least four times as bad as the worst seen.
// `docs/evaluation.md` has the coverage that this reaches.

#include <optional>
#include <vector>

#include "metrics/binomial.h"
#include "metrics/confidence.h"
#include "metrics/enough.h"
#include "metrics/resampler.h"

namespace eerlab {

/// All that the bound takes from one class's trials. A test that is only planned has one too.
struct ErrorSpread {
  double people = 0;
  double trials = 0;
  double errors = 0;
  double variance = 0;     // The sum over people of (errors − rate × trials)².
  double most_trials = 0;  // Of any one person.
  double most_errors = 0;

  /// Those of the one more person, if the true rate is `rate`. The rarer errors are, the fewer people make
  /// them, and so the worse that person is.
  [[nodiscard]] double unseen_errors(double rate) const;
  /// Whether the true rate is shown to be at most `limit`, at the normal quantile `z`. There must be trials.
  [[nodiscard]] bool is_within(double limit, double z) const;
  /// The least limit that it is within.
  [[nodiscard]] double upper_bound(double z) const;
};

/// One class's trials and errors, counted against each person who takes part in them.
class ErrorsByPerson {
 public:
  explicit ErrorsByPerson(std::uint32_t people) : people_(people) {}

  void add(Participants participants, Count trials, Count errors);

  [[nodiscard]] ErrorSpread spread() const;
  /// How many of the people have a trial.
  [[nodiscard]] Count people() const { return met_; }

  /// One-sided. The class must have trials.
  [[nodiscard]] double upper_bound(Level level = kOneSided) const { return spread().upper_bound(level.z); }
  /// Two-sided, 95%, and never narrower than Clopper–Pearson's. None if the class has no trials.
  [[nodiscard]] std::optional<Interval> interval() const;
  /// What the one more person would add to the rate.
  [[nodiscard]] double unseen_share() const;

 private:
  struct Person {
    double trials = 0;
    double errors = 0;
  };

  std::vector<Person> people_;
  Count met_ = 0;
  Count trials_ = 0;
  Count errors_ = 0;
  // Sums of whole numbers, so the order of the trials does not change them.
  double trials_squared_ = 0;
  double errors_squared_ = 0;
  double products_ = 0;
  Person most_;
};

struct RateIntervals {
  std::optional<Interval> far;
  std::optional<Interval> frr;
};

/// Both kinds of error at one threshold.
struct ErrorTally {
  ErrorsByPerson false_accepts;
  ErrorsByPerson false_rejects;

  explicit ErrorTally(std::uint32_t people) : false_accepts(people), false_rejects(people) {}

  void add(Participants participants, bool genuine, bool accepted, Count count) {
    (genuine ? false_rejects : false_accepts).add(participants, count, genuine == accepted ? 0 : count);
  }
  [[nodiscard]] RateIntervals intervals() const {
    return {.far = false_accepts.interval(), .frr = false_rejects.interval()};
  }
};

}  // namespace eerlab
