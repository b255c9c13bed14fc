#pragma once

#include <vector>

#include "metrics/curve.h"
#include "metrics/score_pile.h"
#include "trials/trial.h"

namespace eerlab {

/// Keeps a source's scores and nothing else.
class PileSink final : public TrialSink {
 public:
  /// `stored` counts the scores of all sinks, and must outlive this.
  PileSink(std::size_t systems, Count& stored) : piles_(systems), stored_(&stored) {}

  [[nodiscard]] Status add(const Trial& trial) override;
  [[nodiscard]] bool takes_bare_scores() const override { return true; }
  [[nodiscard]] Status add_scores(bool genuine, std::span<const double> scores) override;

  [[nodiscard]] ClassScores take(std::size_t system);

 private:
  struct Piles {
    ScorePile genuine;
    ScorePile impostor;
  };

  [[nodiscard]] Status make_room(Count scores);

  std::vector<Piles> piles_;
  Count* stored_;
  Count trials_ = 0;
  Count counted_ = 0;  // Scores with a count of their own, which take more room.
};

}  // namespace eerlab
