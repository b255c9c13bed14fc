#include "session/groups.h"

#include <cmath>

#include "metrics/figures.h"
#include "metrics/score_pile.h"

namespace eerlab {

std::vector<std::uint32_t> groups_by_name(const TrialTable& table) {
  std::vector<std::uint32_t> order;
  for (std::uint32_t group = 0; group < table.group_names.size(); ++group) {
    const auto name_of = [&table](std::uint32_t number) { return table.group_names.name(number); };
    order.insert(std::ranges::lower_bound(order, name_of(group), {}, name_of), group);
  }
  return order;
}

Groups::Groups(const TrialTable& table, const System& system) {
  std::vector<ScorePile> genuine(table.group_names.size());
  std::vector<ScorePile> impostor(table.group_names.size());
  const std::vector<double>& scores = table.scores[system.place_in_source];
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (!std::isnan(scores[trial]))
      (table.genuine[trial] != 0 ? genuine : impostor)[table.groups[trial]].add(scores[trial],
                                                                                table.count(trial));
  }
  for (const std::uint32_t group : groups_by_name(table)) {
    ClassScores sorted{.genuine = std::move(genuine[group]).sorted(),
                       .impostor = std::move(impostor[group]).sorted()};
    groups_.push_back({.name = std::string(table.group_names.name(group)),
                       .curve = Curve(std::move(sorted), system.curve.higher_is_genuine())});
  }
}

std::vector<Group> Groups::at(std::optional<double> threshold) const {
  std::vector<Group> result;
  for (const auto& [name, curve] : groups_) {
    const Totals totals = curve.totals();
    result.push_back(
        {.name = name,
         .genuine = totals.genuine,
         .impostor = totals.impostor,
         .eer = totals.genuine > 0 && totals.impostor > 0 ? std::optional(eer(curve)) : std::nullopt,
         .at_threshold = rates_with_intervals(curve.at(threshold), totals)});
  }
  return result;
}

}  // namespace eerlab
