#pragma once

#include <optional>
#include <vector>

#include "metrics/over_people.h"
#include "session/session.h"

namespace eerlab {

/// Counts one trial of a system at a threshold, unless it has no score.
void tally_trial(ErrorTally& tally, const System& system, const Roster& people, const TrialTable& table,
                 std::size_t trial, std::optional<double> threshold);

/// Intervals on each system's FAR and FRR, at a threshold for each.
class RatesOverPeople final : public TrialPass {
 public:
  RatesOverPeople() = default;
  /// `session` must know its people, and outlive this.
  RatesOverPeople(const Session& session, std::vector<std::optional<double>> thresholds);

  [[nodiscard]] bool wants_trials() const override;
  void add(std::size_t source, const TrialTable& batch) override;
  /// None for a system whose trials name no people.
  [[nodiscard]] std::vector<std::optional<RateIntervals>> finish();

 private:
  const Session* session_ = nullptr;
  std::vector<std::optional<double>> thresholds_;
  std::vector<std::optional<ErrorTally>> tallies_;
};

}  // namespace eerlab
