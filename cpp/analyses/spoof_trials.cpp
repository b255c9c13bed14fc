#include "analyses/spoof_trials.h"

#include <cmath>
#include <utility>

#include "analyses/fusion.h"
#include "metrics/figures.h"
#include "metrics/spoof.h"

namespace eerlab {

void SpoofTrials::start(Session& session) {
  session_ = &session;
  stored_ = session.importer().scores_read();
  piles_ = std::vector<std::vector<ScorePile>>(session.systems().size());
  start_taking(session, sinks_, true,
               [this](std::size_t source, const Trial& trial) { return add(source, trial); });
}

Status SpoofTrials::add(std::size_t source, const Trial& trial) {
  if (trial.count == 0) return {};
  const std::uint32_t group = groups_.add(trial.group);
  if (group == limits::kGroups)
    return refuse_at(trial.line, Cause::kTooManyGroups, {std::to_string(limits::kGroups)});
  stored_ += trial.scores.size();
  if (stored_ > limits::kScores) return refuse(Cause::kTooManyScores, {std::to_string(limits::kScores)});
  for (std::size_t index = 0; index < piles_.size(); ++index) {
    const System& system = session_->systems()[index];
    if (system.source != source) continue;
    const double score = system.place_in_source < trial.scores.size()
                             ? trial.scores[system.place_in_source]
                             : session_->kept<Fusion>().score_of_row(*session_, trial.scores);
    if (std::isnan(score)) continue;
    if (piles_[index].size() <= group) piles_[index].resize(group + 1);
    piles_[index][group].add(score, trial.count);
  }
  return {};
}

SpoofTrials::Known SpoofTrials::measure(std::size_t index) {
  const Curve& system = session_->systems()[index].curve;
  std::vector<ScorePile> piles = std::move(piles_[index]);
  Known known;
  ScorePile all;
  Curve attack = genuine_against(system, {});
  for (std::uint32_t group = 0; group < piles.size(); ++group) {
    SortedScores scores = std::move(piles[group]).sorted();
    if (scores.size() == 0) continue;
    for (std::size_t k = 0; k < scores.size(); ++k) all.add(scores.value(k), scores.weight(k));
    attack.replace_class(false, scores);
    known.figures.attacks.push_back(
        {.name = std::string(groups_.name(group)), .count = scores.total(), .spf_eer = eer(attack)});
    known.attacks.emplace_back(ClassScores{.impostor = std::move(scores)}, system.higher_is_genuine());
  }
  if (known.attacks.empty()) return known;
  const Curve spoof = genuine_against(system, std::move(all).sorted());
  known.figures.count = spoof.totals().impostor;
  known.figures.spf_eer = eer(spoof);
  known.figures.sasv_eer = sasv_eer(system, spoof);
  known.figures.min_a_dcf = min_a_dcf(system, spoof);
  known.figures.distribution = distribution(spoof);
  return known;
}

void SpoofTrials::finish() {
  while (known_.size() < piles_.size()) known_.push_back(measure(known_.size()));
}

std::optional<SpoofFigures> SpoofTrials::at(std::size_t index, std::optional<double> threshold) const {
  if (index >= known_.size() || known_[index].attacks.empty()) return std::nullopt;
  SpoofFigures figures = known_[index].figures;
  for (std::size_t group = 0; group < figures.attacks.size(); ++group) {
    figures.attacks[group].accepted = known_[index].attacks[group].at(threshold).false_accepts;
    figures.accepted += figures.attacks[group].accepted;
  }
  if (!session_->depth(index).has_groups) figures.attacks.clear();
  return figures;
}

std::optional<Verifier> SpoofTrials::as_verifier(std::size_t index) const {
  const Curve& curve = session_->systems()[index].curve;
  const OperatingPoint point = tandem_point(curve);
  const auto spoofs = at(index, point.threshold);
  if (!spoofs || !point.threshold) return std::nullopt;
  return Verifier{{.far = far(point, curve.totals()),
                   .frr = frr(point, curve.totals()),
                   .spoof_accepted = quotient(spoofs->accepted, spoofs->count)},
                  *point.threshold,
                  curve.higher_is_genuine()};
}

}  // namespace eerlab
