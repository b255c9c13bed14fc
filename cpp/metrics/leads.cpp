#include "metrics/leads.h"

namespace eerlab {

EerVerdict eer_verdict(Interval difference) {
  if (difference.low > 0) return EerVerdict::kHigher;
  return difference.high < 0 ? EerVerdict::kLower : EerVerdict::kUnclear;
}

std::vector<std::vector<std::size_t>> clear_leads(std::span<const Interval> eers,
                                                  std::span<const PairedVerdict> pairs) {
  std::vector<std::vector<std::size_t>> leads(eers.size());
  for (std::size_t system = 0; system < eers.size(); ++system) {
    std::vector<bool> is_ahead_of;
    for (const Interval& other : eers) is_ahead_of.push_back(eers[system].high < other.low);
    for (const auto& [first, second, verdict] : pairs) {
      if (first == system) is_ahead_of[second] = verdict == EerVerdict::kHigher;
      if (second == system) is_ahead_of[first] = verdict == EerVerdict::kLower;
    }
    for (std::size_t other = 0; other < eers.size(); ++other) {
      if (is_ahead_of[other]) leads[system].push_back(other);
    }
  }
  return leads;
}

}  // namespace eerlab
