#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "analyses/report.h"
#include "metrics/distribution.h"
#include "metrics/score_pile.h"
#include "metrics/spoof.h"
#include "session/source_sink.h"

namespace eerlab {

/// Spoof trials against all of a system's genuine ones.
struct Attack {
  std::string name;
  Count count = 0;
  Count accepted = 0;
  double spf_eer = 0;
};

struct SpoofFigures : Attack {
  double sasv_eer = 0;
  double min_a_dcf = 0;
  Distribution distribution;    // Its impostors are the spoofs.
  std::vector<Attack> attacks;  // One for each group with spoof trials, if the trials are grouped.
};

/// Every system's spoof scores. They are on no curve, so they take a reading of their own.
class SpoofTrials final : public Interface {
 public:
  /// `session` must outlive this.
  void start(Session& session);
  /// Once the reading has ended without a problem.
  void finish();
  /// None if the system scored no spoof trial.
  [[nodiscard]] std::optional<SpoofFigures> at(std::size_t index, std::optional<double> threshold) const;
  /// The system as the verifier of a tandem, at its `tandem_point`. None if it scored no spoof trial.
  [[nodiscard]] std::optional<Verifier> as_verifier(std::size_t index) const;

 private:
  struct Known {
    SpoofFigures figures;
    std::vector<Curve> attacks;  // With no genuine trials.
  };

  [[nodiscard]] Status add(std::size_t source, const Trial& trial);
  [[nodiscard]] Known measure(std::size_t index);

  Session* session_ = nullptr;
  std::deque<SourceSink> sinks_;
  NameIndex groups_;
  std::vector<std::vector<ScorePile>> piles_;  // By system, then by group.
  Count stored_ = 0;
  std::vector<Known> known_;
};

}  // namespace eerlab
