#include "analyses/groups.h"

#include <array>
#include <cmath>
#include <map>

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

/// Sets a group of one class against all of the other, which is copied once for all the groups.
class AgainstAll {
 public:
  explicit AgainstAll(const Curve& system) : system_(&system) {}

  std::optional<double> eer_of(const ClassScores& group) {
    const bool is_genuine = group.genuine.size() > 0;
    if (is_genuine == (group.impostor.size() > 0)) return std::nullopt;
    std::optional<Curve>& curve = curves_[is_genuine ? 1 : 0];
    if (!curve) curve = is_genuine ? against_impostors(*system_, {}) : genuine_against(*system_, {});
    curve->replace_class(is_genuine, is_genuine ? group.genuine : group.impostor);
    return eer(*curve);
  }

 private:
  const Curve* system_;
  std::array<std::optional<Curve>, 2> curves_;
};

/// A group's trials, with its people numbered from 0, so that a tally is no larger than the group.
struct Members {
  std::vector<std::uint32_t> trials;
  std::vector<Participants> participants;
  std::uint32_t people = 0;
};

std::vector<Members> members_of_groups(const TrialTable& table, const Roster& roster) {
  std::vector<Members> groups(table.group_names.size());
  for (std::uint32_t trial = 0; trial < table.size(); ++trial)
    groups[table.groups[trial]].trials.push_back(trial);
  // For each person, the last group that they were seen in, and their number there.
  std::vector<std::pair<const Members*, std::uint32_t>> seen(roster.size());
  for (Members& group : groups) {
    const auto number_of = [&](std::uint32_t person) {
      if (person == kNobody) return kNobody;
      if (seen[person].first != &group) seen[person] = {&group, group.people++};
      return seen[person].second;
    };
    for (const std::uint32_t trial : group.trials) {
      const Participants own = roster.in(table, trial);
      group.participants.push_back({.first = number_of(own.first), .second = number_of(own.second)});
    }
  }
  return groups;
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
  AgainstAll others(system.curve);
  for (std::size_t group = 0; group < genuine.size(); ++group) {
    ClassScores sorted{.genuine = std::move(genuine[group]).sorted(),
                       .impostor = std::move(impostor[group]).sorted()};
    const auto against_all = others.eer_of(sorted);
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
  const std::vector<double>& scores = table.scores[system.place_in_source];
  auto group = groups.begin();
  for (const Members& members : members_of_groups(table, people)) {
    ErrorTally tally(members.people);
    for (std::size_t k = 0; k < members.trials.size(); ++k) {
      const std::uint32_t trial = members.trials[k];
      if (!std::isnan(scores[trial]))
        tally.add(members.participants[k], table.genuine[trial] != 0,
                  system.curve.accepts(scores[trial], threshold), table.count(trial));
    }
    (group++)->over_people = tally.intervals();
  }
  return groups;
}

}  // namespace eerlab
