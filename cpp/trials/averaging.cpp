#include "trials/averaging.h"

#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "trials/key.h"

namespace eerlab {

Averaging::Averaging(const Layout& layout, const Source& source, Ledger& ledger, TrialSink& next)
    : layout_(&layout), systems_(source.systems.size()), ledger_(&ledger), next_(&next) {
  std::vector<Facet> facets = source.parts.front().facets;
  if (source.key) facets.insert(facets.end(), source.key->part.facets.begin(), source.key->part.facets.end());
  for (std::size_t k = 0; k < facets.size(); ++k) {
    if (holds(std::array{Mixing::kModels, Mixing::kSystems, Mixing::kSplits}, facets[k].mixing))
      dividing_.push_back(k);
  }
  facets_.resize(facets.size());
}

Status Averaging::take(const Trial& trial, TrialClass meaning) {
  if (trial.count == 0) return {};
  key_ = trial.unit;
  for (const std::size_t facet : dividing_) (key_ += kNameJoint) += trial.facets[facet];
  const std::size_t number = keys_.add(key_);
  if (number == units_.size()) {
    if ((number + 1) * systems_ > limits::kAveragedScores)
      return refuse_at(trial.line, Cause::kTooManyScores, {std::to_string(limits::kAveragedScores), "means"});
    units_.push_back({.line = trial.line,
                      .file = static_cast<std::uint32_t>(trial.file),
                      .name = names_.add(trial.unit),
                      .sides = {names_.add(trial.probe), names_.add(trial.model)},
                      .group = names_.add(trial.group),
                      .fold = names_.add(trial.fold),
                      .meaning = meaning});
    means_.resize(means_.size() + systems_);
    for (std::size_t facet = 0; facet < facets_.size(); ++facet) facets_[facet].add(trial.facets[facet]);
  }
  const Unit& unit = units_[number];
  const std::string_view differs = unit.meaning != meaning                     ? "class"
                                   : !names_.is_named(unit.group, trial.group) ? "group"
                                   : !names_.is_named(unit.fold, trial.fold)   ? "fold"
                                                                               : "";
  if (!differs.empty())
    return refuse_at(trial.line, Cause::kPerConflict,
                     {shortened(trial.unit), std::string(differs), std::to_string(unit.line),
                      unit.file == trial.file ? "" : layout_->files[unit.file].file});
  side_varies_[0] |= !names_.is_named(unit.sides[0], trial.probe);
  side_varies_[1] |= !names_.is_named(unit.sides[1], trial.model);
  for (std::size_t system = 0; system < systems_; ++system) {
    if (!std::isnan(trial.scores[system]))
      means_[(number * systems_) + system].add(trial.scores[system], static_cast<double>(trial.count));
  }
  return {};
}

/// The unit's own name takes the place of one that changes from row to row.
std::array<std::string_view, 2> Averaging::sides_of(const Unit& unit) const {
  std::array<std::string_view, 2> sides;
  for (const std::size_t side : {0U, 1U}) {
    if (!side_varies_[side]) sides[side] = names_.name(unit.sides[side]);
  }
  for (const std::size_t side : {0U, 1U}) {
    if (side_varies_[side] && !holds(sides, names_.name(unit.name))) sides[side] = names_.name(unit.name);
  }
  return sides;
}

Status Averaging::finish() {
  std::vector<double> scores(systems_);
  std::vector<std::string_view> facets(facets_.size());
  for (std::size_t number = 0; number < units_.size(); ++number) {
    const Unit& unit = units_[number];
    const bool genuine = unit.meaning == TrialClass::kGenuine;
    for (std::size_t system = 0; system < systems_; ++system) {
      scores[system] = means_[(number * systems_) + system].value();
      if (genuine && std::isnan(scores[system])) ledger_->note_failed_attempt(system);
    }
    for (std::size_t facet = 0; facet < facets.size(); ++facet) facets[facet] = facets_[facet].text(number);
    const auto [probe, model] = sides_of(unit);
    const Trial trial{.genuine = genuine,
                      .scores = scores,
                      .probe = probe,
                      .model = model,
                      .group = names_.name(unit.group),
                      .fold = names_.name(unit.fold),
                      .facets = facets,
                      .file = unit.file,
                      .line = unit.line};
    if (Status status = unit.meaning == TrialClass::kSpoof ? next_->add_spoof(trial) : next_->add(trial);
        !status)
      return status;
  }
  return {};
}

}  // namespace eerlab
