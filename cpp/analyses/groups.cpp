#include "analyses/groups.h"

#include <cmath>
#include <map>

#include "analyses/rates_over_people.h"
#include "metrics/figures.h"
#include "metrics/score_pile.h"
#include "metrics/spoof.h"

namespace eerlab {
namespace {

struct GroupCurve {
  Curve curve;
  std::optional<double> eer_against_all;
};

/// Kept, so that a moved threshold sorts nothing again.
struct GroupCurves final : Interface {
  std::map<std::size_t, std::vector<GroupCurve>> of_system;
};

std::optional<double> eer_against_all(const Curve& system, const ClassScores& group) {
  if ((group.genuine.size() == 0) == (group.impostor.size() == 0)) return std::nullopt;
  return eer(group.genuine.size() == 0 ? genuine_against(system, group.impostor)
                                       : against_impostors(system, group.genuine));
}

std::vector<GroupCurve> curves_by_group(const TrialTable& table, const System& system) {
  std::vector<ScorePile> genuine(table.group_names.size());
  std::vector<ScorePile> impostor(table.group_names.size());
  const std::vector<double>& scores = table.scores[system.place_in_source];
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    auto& piles = table.genuine[trial] != 0 ? genuine : impostor;
    if (!std::isnan(scores[trial])) piles[table.groups[trial]].add(scores[trial], table.count(trial));
  }
  std::vector<GroupCurve> curves;
  for (std::size_t group = 0; group < genuine.size(); ++group) {
    ClassScores sorted{.genuine = std::move(genuine[group]).sorted(),
                       .impostor = std::move(impostor[group]).sorted()};
    const auto against_all = eer_against_all(system.curve, sorted);
    curves.push_back(
        {.curve = {std::move(sorted), system.curve.higher_is_genuine()}, .eer_against_all = against_all});
  }
  return curves;
}

}  // namespace

std::vector<Group> groups_at(Session& session, std::size_t index, std::optional<double> threshold) {
  const System& system = session.systems()[index];
  const TrialTable& table = session.trials(system.source);
  std::vector<GroupCurve>& curves = session.kept<GroupCurves>().of_system[index];
  if (curves.empty()) curves = curves_by_group(table, system);

  std::vector<Group> groups;
  for (std::uint32_t group = 0; group < curves.size(); ++group) {
    const Curve& curve = curves[group].curve;
    const Totals totals = curve.totals();
    groups.push_back(
        {.name = std::string(table.group_names.name(group)),
         .genuine = totals.genuine,
         .impostor = totals.impostor,
         .eer = totals.genuine > 0 && totals.impostor > 0 ? std::optional(eer(curve)) : std::nullopt,
         .eer_against_all = curves[group].eer_against_all,
         .at_threshold = rates_with_intervals(curve.at(threshold), totals)});
  }

  const Roster& people = session.people(system.source);
  if (people.enrolled == 0) return groups;
  // One group at a time, because a tally is as large as the number of people.
  std::vector<std::vector<std::uint32_t>> members(groups.size());
  for (std::uint32_t trial = 0; trial < table.size(); ++trial) members[table.groups[trial]].push_back(trial);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    ErrorTally tally(people.size());
    for (const std::uint32_t trial : members[group])
      tally_trial(tally, system, people, table, trial, threshold);
    groups[group].over_people = tally.intervals();
  }
  return groups;
}

}  // namespace eerlab
