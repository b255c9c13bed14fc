#pragma once

#include <span>
#include <vector>

#include "analyses/report.h"
#include "metrics/over_people.h"
#include "session/session.h"

namespace eerlab {

/// How far the data backs a threshold. The first that applies is given.
enum class Verdict : std::uint8_t {
  kUnmeasurable,  // One false accept would exceed the target.
  kFewPeople,     // The same caution as for people, with no confidence claimed.
  kLikeThese,     // As for people, but one unseen person could exceed the target.
  kPeople,        // 95%, by a bound over people.
  kTrials,        // 95% if the trials are independent. They name nobody.
  kSample,        // Met only on this sample.
  kResampled,     // Only a link of format 1 holds it: a margin from resampling people.
};

struct Deployment : OperatingPoint {
  Verdict verdict = Verdict::kUnmeasurable;
  bool has_margin = false;  // A bound chose it, so it leaves room for new data.
};

/// `best` is this sample's own best point for the target, which is all that too few people may be left with.
[[nodiscard]] Deployment advised(const OperatingPoint& point, Verdict verdict, const OperatingPoint& best);

/// A bound over this many people shows a target at 95% only if one of them is no larger a share than it.
[[nodiscard]] Verdict verdict_over_people(double target, Count people);

struct AdvisedTarget {
  double target = 0;
  Deployment deploy;
};

/// The FAR target to speak of if the user has set none. Of the default ones of 1% or less that are shown at
/// 95%, it is the strictest that turns away at most one genuine trial in ten, or else the loosest.
[[nodiscard]] std::optional<double> suggested_target(std::span<const AdvisedTarget> advice, Totals totals);

/// One for each FAR target.
using Advice = std::vector<Deployment>;

/// Finds the threshold to deploy for each system and FAR target. It keeps only the impostor trials that some
/// target could accept.
class DeployPass final : public TrialPass {
 public:
  DeployPass() = default;
  /// `session` must know its people, and outlive this.
  DeployPass(const Session& session, const Settings& settings, Level level = kOneSided);

  [[nodiscard]] bool wants_trials() const override;
  void add(std::size_t source, const TrialTable& batch) override;
  /// For each system. Frees what was kept.
  [[nodiscard]] std::vector<Advice> finish();

 private:
  struct Target {
    double far = 0;
    std::optional<Count> most;  // The false accepts that pass every bound so far.
  };
  struct Tail {
    const System* system = nullptr;
    const Roster* people = nullptr;
    std::vector<Target> targets;
    std::optional<double> threshold;
    ErrorsByPerson errors;
    std::vector<std::vector<ScoredImpostor>> accepted;  // In blocks.
  };

  void apply_bound_over_people(Tail& tail) const;
  [[nodiscard]] static Deployment deployment(const Tail& tail, const Target& target);

  Level level_ = kOneSided;
  std::vector<Tail> tails_;
};

}  // namespace eerlab
