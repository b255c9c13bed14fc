#pragma once

#include <optional>
#include <vector>

#include "metrics/checks.h"
#include "session/session.h"

namespace eerlab {

/// Holds each system, at a threshold of its own, against some limits. An attempt with no score is rejected.
class RequirementPass final : public TrialPass {
 public:
  RequirementPass() = default;
  /// `session` must know its people, have kept any trials that have groups, and outlive this.
  RequirementPass(const Session& session, std::vector<std::optional<double>> thresholds,
                  std::vector<Limit> limits, Level level);

  [[nodiscard]] bool wants_trials() const override;
  void add(std::size_t source, const TrialTable& batch) override;
  /// For each system: the checks on all its trials, then each group's, for the figures that the group has.
  [[nodiscard]] std::vector<std::vector<Check>> finish();

 private:
  [[nodiscard]] std::vector<Check> check_all_trials(std::size_t index) const;
  void check_groups(std::size_t index, std::vector<Check>& checks) const;

  const Session* session_ = nullptr;
  std::vector<std::optional<double>> thresholds_;
  std::vector<Limit> limits_;
  Level level_ = kOneSided;
  std::vector<ErrorTally> tallies_;
};

}  // namespace eerlab
