#pragma once

#include <vector>

#include "metrics/curve.h"
#include "metrics/score_pile.h"
#include "trials/trial.h"

namespace eerlab {

/// Keeps a source's scores and nothing else.
class PileSink {
 public:
  /// `stored` counts the scores of all sinks, and must outlive this.
  PileSink(std::size_t systems, Count& stored) : piles_(systems), stored_(&stored) {}

  [[nodiscard]] Status add(const Trial& trial);
  /// None of them is NaN.
  [[nodiscard]] Status add(std::size_t system, bool genuine, std::span<const double> scores);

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
