#pragma once

// One limit of a requirement, held against one set of trials.

#include <optional>
#include <string>

#include "metrics/curve.h"
#include "metrics/plan.h"

namespace eerlab {

enum class Limited : std::uint8_t { kFar, kFrr, kEer };

/// From the best to the worst.
enum class CheckVerdict : std::uint8_t { kMet, kUnproven, kMissed };

/// What a check's bound rests on.
enum class Backing : std::uint8_t {
  kValue,      // There is no bound: the value alone decides.
  kTrials,     // The trials name nobody, and are taken as independent.
  kFewPeople,  // Too few for any claim.
  kLopsided,   // One person is in too many of the impostor trials for any claim.
  kLikeThese,  // Enough to meet the limit, but not to claim the confidence.
  kPeople,
};

struct Limit {
  Limited figure{};
  double limit = 0;  // Between 0 and 1.
};

/// One class's errors at one threshold.
struct ErrorsSeen {
  Count errors = 0;
  Count trials = 0;
  Count people = 0;  // Zero if the trials name nobody, and then there is no spread.
  ErrorSpread spread;
  bool is_lopsided = false;
};

struct Check : Limit {
  std::optional<std::string> group;
  double value = 0;
  std::optional<double> bound;
  CheckVerdict verdict{};
  Backing basis{};
  Count errors = 0;  // These three are zero for an EER.
  Count trials = 0;
  Count people = 0;
  std::optional<double>
      people_needed;             // Where it holds only for people like these: how many claim the confidence.
  std::optional<TestSize> more;  // What would prove it, if it is unproven and the rate stays as it is.
};

/// For FAR or FRR. There must be trials.
[[nodiscard]] Check check_rate(Limit limit, const ErrorsSeen& seen, Level level);

/// The `unscored` genuine attempts are rejected at every threshold. Each class must have an attempt.
[[nodiscard]] Check check_eer(Limit limit, const Curve& curve, Count unscored);

}  // namespace eerlab
