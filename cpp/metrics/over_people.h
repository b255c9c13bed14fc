#pragma once

// Bounds on an error rate when the same people recur in the trials. They need no resampling.
//
// The errors are taken as a gamma variable, as Fay and Feuer do for a sum of unequal counts, with the
// variance that the people show among themselves. A sample that lacks the worst people looks both good and
// certain, so each upper bound adds one more person, at least four times as bad as the worst seen.
// `docs/evaluation.md` has the coverage that this reaches.

#include <optional>
#include <utility>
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

  void add(Participants participants, Count trials, Count errors) {
    all_.add(trials, errors);
    if (participants.first != kNobody) people_[participants.first].add(trials, errors);
    if (participants.second != kNobody) people_[participants.second].add(trials, errors);
  }

  /// This and the rest take time for each person.
  [[nodiscard]] ErrorSpread spread() const { return sums().spread(); }
  /// Two-sided, 95%, and never narrower than Clopper–Pearson's. None if the class has no trials.
  [[nodiscard]] std::optional<Interval> interval() const;
  /// What the one more person would add to the rate.
  [[nodiscard]] double unseen_share() const;

 private:
  friend class GrowingErrors;

  struct Counts {
    Count trials = 0;
    Count errors = 0;

    void add(Count more_trials, Count more_errors) {
      trials += more_trials;
      errors += more_errors;
    }
  };
  /// Over people. They are whole numbers, so no order of adding changes them.
  struct Sums {
    ErrorSpread without_variance;
    double trials_squared = 0;
    double errors_squared = 0;
    double products = 0;

    /// For a person who had made `before` of their errors.
    void add_errors(Counts person, Count before);
    [[nodiscard]] ErrorSpread spread() const;
  };

  [[nodiscard]] Sums sums() const;

  std::vector<Counts> people_;
  Counts all_;
};

/// For a sweep of the threshold, in which trials that are known already turn into errors.
class GrowingErrors {
 public:
  explicit GrowingErrors(ErrorsByPerson tally) : tally_(std::move(tally)), sums_(tally_.sums()) {}

  void add(Participants participants, Count errors);
  /// At once, however many the people.
  [[nodiscard]] ErrorSpread spread() const { return sums_.spread(); }

 private:
  ErrorsByPerson tally_;
  ErrorsByPerson::Sums sums_;
};

/// An impostor trial, or `count` alike, that a lenient enough threshold accepts.
struct ScoredImpostor {
  double oriented_score = 0;
  Participants participants;
  Count count = 0;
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
