#include "import/pile_sink.h"

#include <cmath>
#include <utility>

#include "base/limits.h"

namespace eerlab {

Status PileSink::make_room(Count scores) {
  *stored_ += scores;
  if (*stored_ > limits::kScores) return refuse(Cause::kTooManyScores, {std::to_string(limits::kScores)});
  return {};
}

Status PileSink::add(const Trial& trial) {
  trials_ += trial.count;
  if (trials_ > limits::kTrials)
    return refuse_at(trial.line, Cause::kTooManyTrials, {std::to_string(limits::kTrials)});
  if (trial.count != 1) counted_ += piles_.size();
  if (counted_ > limits::kCountedScores)
    return refuse_at(trial.line, Cause::kTooManyScores, {std::to_string(limits::kCountedScores)});
  for (std::size_t system = 0; system < piles_.size(); ++system) {
    if (!std::isnan(trial.scores[system]))
      (trial.genuine ? piles_[system].genuine : piles_[system].impostor)
          .add(trial.scores[system], trial.count);
  }
  return make_room(piles_.size());
}

Status PileSink::add(std::size_t system, bool genuine, std::span<const double> scores) {
  (genuine ? piles_[system].genuine : piles_[system].impostor).add(scores);
  return make_room(scores.size());
}

ClassScores PileSink::take(std::size_t system) {
  Piles piles = std::exchange(piles_[system], {});
  return {.genuine = std::move(piles.genuine).sorted(), .impostor = std::move(piles.impostor).sorted()};
}

}  // namespace eerlab
