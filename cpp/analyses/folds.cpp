#include "analyses/folds.h"

#include <cmath>
#include <utility>

#include "metrics/accuracy.h"

namespace eerlab {

void FoldReading::start(Session& session, std::size_t runs) {
  session_ = &session;
  runs_ = runs;
  splits_.resize(session.systems().size());
  start_taking(session, sinks_, false,
               [this](std::size_t source, const Trial& trial) { return add(source, trial); });
}

Status FoldReading::add(std::size_t source, const Trial& trial) {
  const std::size_t named = runs_ == 0 ? names_.add(trial.fold) : 0;
  if (named == limits::kFolds)
    return refuse_at(trial.line, Cause::kTooManyGroups, {std::to_string(limits::kFolds)});
  for (std::size_t index = 0; index < splits_.size(); ++index) {
    const System& system = session_->systems()[index];
    if (system.source != source || system.place_in_source >= trial.scores.size()) continue;
    const double score = trial.scores[system.place_in_source];
    if (std::isnan(score)) continue;
    auto& [folds, run] = splits_[index];
    const Count all = system.curve.totals().genuine + system.curve.totals().impostor;
    // A row that stands for several trials may reach into the next run.
    for (Count left = trial.count; left > 0;) {
      const std::size_t fold = runs_ == 0 ? named : run;
      if (folds.size() <= fold) folds.resize(fold + 1);
      Count taken = left;
      if (run + 1 < runs_) {
        const Count room = (all / runs_) + (run < all % runs_ ? 1 : 0) - folds[fold].trials;
        taken = std::min(left, room);
        if (taken == room) ++run;
      }
      if (taken > 0) (trial.genuine ? folds[fold].genuine : folds[fold].impostor).add(score, taken);
      folds[fold].trials += taken;
      left -= taken;
    }
  }
  return {};
}

std::vector<std::vector<Fold>> FoldReading::finish() {
  std::vector<std::vector<Fold>> all;
  for (Split& split : std::exchange(splits_, {})) {
    const Curve& curve = session_->systems()[all.size()].curve;
    std::vector<Fold>& folds = all.emplace_back();
    for (std::uint32_t number = 0; number < split.folds.size(); ++number) {
      Piles& piles = split.folds[number];
      if (piles.trials == 0) continue;
      const Curve fold(
          {.genuine = std::move(piles.genuine).sorted(), .impostor = std::move(piles.impostor).sorted()},
          curve.higher_is_genuine());
      folds.push_back({held_out_point(curve, fold), fold.totals(),
                       runs_ == 0 ? std::string(names_.name(number)) : std::to_string(number + 1)});
    }
  }
  return all;
}

}  // namespace eerlab
