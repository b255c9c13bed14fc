#include "metrics/leads.h"

#include <algorithm>

#include "metrics/enough.h"

namespace eerlab {

bool can_show_lead(Totals totals) { return std::min(totals.genuine, totals.impostor) >= kEnoughForLead; }

EerVerdict eer_verdict(Interval difference, Totals first, Totals second) {
  if (!can_show_lead(first) || !can_show_lead(second)) return EerVerdict::kUnclear;
  if (difference.low > 0) return EerVerdict::kHigher;
  return difference.high < 0 ? EerVerdict::kLower : EerVerdict::kUnclear;
}

std::vector<std::vector<std::size_t>> clear_leads(std::span<const Contender> systems,
                                                  std::span<const PairedVerdict> pairs) {
  std::vector<std::vector<std::size_t>> leads(systems.size());
  for (std::size_t system = 0; system < systems.size(); ++system) {
    std::vector<bool> is_ahead_of;
    for (const Contender& other : systems) is_ahead_of.push_back(systems[system].eer.high < other.eer.low);
    for (const auto& [first, second, verdict] : pairs) {
      if (first == system) is_ahead_of[second] = verdict == EerVerdict::kHigher;
      if (second == system) is_ahead_of[first] = verdict == EerVerdict::kLower;
    }
    for (std::size_t other = 0; other < systems.size(); ++other) {
      if (is_ahead_of[other] && can_show_lead(systems[system]) && can_show_lead(systems[other]))
        leads[system].push_back(other);
    }
  }
  return leads;
}

}  // namespace eerlab
