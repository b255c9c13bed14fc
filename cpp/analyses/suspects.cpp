#include "analyses/suspects.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "analyses/named_trials.h"

namespace eerlab {
namespace {

constexpr std::size_t kMostSuspects = 50;
/// One error is an entry in the list of errors, and no pattern.
constexpr Count kFewestErrors = 2;

/// The log-likelihood ratio of these trials' own error rate to `usual`, or zero if theirs is no higher.
/// Independent trials reach a value s with a chance of at most exp(-s) (Chernoff's bound).
double surprise(Count errors, Count trials, double usual) {
  if (errors == 0 || quotient(errors, trials) <= usual) return 0;
  const double own = quotient(errors, trials);
  const auto right = static_cast<double>(trials - errors);
  return (static_cast<double>(errors) * std::log(own / usual)) +
         (right > 0 ? right * std::log((1 - own) / (1 - usual)) : 0);
}

struct Standout {
  double surprise = 0;
  std::pair<std::string_view, std::string_view> names;
  std::uint32_t number = 0;
};

/// Keeps the most surprising, in an order that does not depend on the rows'. Returns how many there were.
Count keep_first(std::vector<Standout>& standouts) {
  const Count found = standouts.size();
  std::ranges::sort(standouts, {}, [](const Standout& one) { return std::pair(-one.surprise, one.names); });
  standouts.resize(std::min(standouts.size(), kMostSuspects));
  return found;
}

/// One system's kept trials at one threshold.
class SuspectSearch {
 public:
  SuspectSearch(const Session& session, const System& system, std::optional<double> threshold)
      : table_(&session.trials(system.source)),
        people_(&session.people(system.source)),
        totals_(system.curve.totals()),
        point_(system.curve.at(threshold)) {
    std::vector<bool> is_used(std::size_t{2} * table_->names.size());
    const std::vector<double>& scores = table_->scores[system.place_in_source];
    for (std::uint32_t trial = 0; trial < table_->size(); ++trial) {
      if (std::isnan(scores[trial])) continue;
      scored_.push_back(trial);
      is_used[model_slot(*table_, trial)] = true;
      is_used[probe_slot(*table_, trial)] = true;
      if (system.curve.accepts(scores[trial], threshold) != is_genuine(trial)) wrong_.push_back(trial);
    }
    if (names_people(*people_)) called_ = people_called(*table_, *people_, is_used);
  }

  void find_samples(Suspects& found) const;
  void find_pairs(Suspects& found) const;

 private:
  [[nodiscard]] bool is_genuine(std::uint32_t trial) const { return table_->genuine[trial] != 0; }
  [[nodiscard]] std::uint32_t person_at(std::uint32_t slot) const {
    return called_.empty() ? kNobody : people_->of_slot[slot];
  }
  [[nodiscard]] std::string_view called(std::uint32_t person) const {
    return person == kNobody ? "" : called_[person];
  }
  /// The slots of the model and the probe. One name is one sample, unless it stands for two people.
  [[nodiscard]] std::array<std::uint32_t, 2> samples_in(std::uint32_t trial) const {
    const std::uint32_t probe = probe_slot(*table_, trial);
    return {model_slot(*table_, trial), person_at(probe) == person_at(probe - 1) ? probe - 1 : probe};
  }
  /// Their two numbers, the lower first. None unless it is an impostor trial of two people.
  [[nodiscard]] std::optional<std::pair<std::uint32_t, std::uint32_t>> pair_in(std::uint32_t trial) const {
    const std::uint32_t model = person_at(model_slot(*table_, trial));
    const std::uint32_t probe = person_at(probe_slot(*table_, trial));
    if (is_genuine(trial) || model == probe || std::max(model, probe) == kNobody) return std::nullopt;
    return std::pair(std::min(model, probe), std::max(model, probe));
  }
  /// For each of these samples.
  [[nodiscard]] std::map<std::uint32_t, std::string_view> taken_for(
      const std::vector<Standout>& samples) const;

  const TrialTable* table_;
  const Roster* people_;
  Totals totals_;
  OperatingPoint point_;
  std::vector<std::uint32_t> scored_;
  std::vector<std::uint32_t> wrong_;
  std::vector<std::string_view> called_;  // Empty if the trials name no people.
};

std::map<std::uint32_t, std::string_view> SuspectSearch::taken_for(
    const std::vector<Standout>& samples) const {
  std::map<std::uint32_t, std::map<std::uint32_t, Count>> accepts;
  for (const Standout& sample : samples) accepts.try_emplace(sample.number);
  for (const std::uint32_t trial : wrong_) {
    if (is_genuine(trial)) continue;
    const auto [model, probe] = samples_in(trial);
    for (const auto& [own, other] : {std::pair(model, probe), std::pair(probe, model)}) {
      if (const auto found = accepts.find(own); found != accepts.end())
        found->second[person_at(other)] += table_->count(trial);
    }
  }
  std::map<std::uint32_t, std::string_view> names;
  for (const auto& [sample, by_person] : accepts) {
    Count all = 0;
    for (const auto& [person, count] : by_person) all += count;
    for (const auto& [person, count] : by_person) {
      if (count >= kFewestErrors && count > all / 2) names[sample] = called(person);
    }
  }
  return names;
}

void SuspectSearch::find_samples(Suspects& found) const {
  // Only a sample with an error gets a tally. All the others share the first.
  std::vector<std::uint32_t> tally_of(std::size_t{2} * table_->names.size());
  std::vector<Share> tallies(1);
  std::vector<bool> is_sample(tally_of.size());
  const auto for_samples = [&](std::uint32_t trial, const auto& visit) {
    const auto [model, probe] = samples_in(trial);
    visit(model);
    if (probe != model) visit(probe);
  };
  for (const std::uint32_t trial : wrong_) {
    for_samples(trial, [&](std::uint32_t sample) {
      if (tally_of[sample] == 0) {
        tally_of[sample] = static_cast<std::uint32_t>(tallies.size());
        tallies.emplace_back();
      }
      Share& tally = tallies[tally_of[sample]];
      (is_genuine(trial) ? tally.false_rejects : tally.false_accepts) += table_->count(trial);
    });
  }
  for (const std::uint32_t trial : scored_) {
    for_samples(trial, [&](std::uint32_t sample) {
      is_sample[sample] = true;
      Share& tally = tallies[tally_of[sample]];
      (is_genuine(trial) ? tally.genuine : tally.impostor) += table_->count(trial);
    });
  }

  const double by_chance = std::log(static_cast<double>(std::ranges::count(is_sample, true)));
  std::vector<Standout> standouts;
  for (std::uint32_t sample = 0; sample < tally_of.size(); ++sample) {
    const Share& own = tallies[tally_of[sample]];
    const std::string_view name = table_->names.name(sample / 2);
    if (own.false_accepts + own.false_rejects < kFewestErrors || name.empty()) continue;
    const double value = surprise(own.false_accepts, own.impostor, far(point_, totals_)) +
                         surprise(own.false_rejects, own.genuine, frr(point_, totals_));
    if (value > by_chance)
      standouts.push_back({.surprise = value, .names = {name, called(person_at(sample))}, .number = sample});
  }
  found.samples_found = keep_first(standouts);
  auto others = taken_for(standouts);
  for (const auto& [value, names, sample] : standouts) {
    found.samples.push_back({tallies[tally_of[sample]], std::string(names.first), std::string(names.second),
                             std::string(others[sample])});
  }
}

void SuspectSearch::find_pairs(Suspects& found) const {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  for (const std::uint32_t trial : wrong_) {
    if (const auto pair = pair_in(trial)) pairs.push_back(*pair);
  }
  std::ranges::sort(pairs);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  std::vector<std::array<Count, 2>> tallies(pairs.size());  // Its trials, and its false accepts.
  const auto tally = [&](const std::vector<std::uint32_t>& trials, std::size_t kind) {
    for (const std::uint32_t trial : trials) {
      const auto pair = pair_in(trial);
      const auto place = pair ? std::ranges::lower_bound(pairs, *pair) : pairs.end();
      if (place != pairs.end() && *place == pair)
        tallies[static_cast<std::size_t>(place - pairs.begin())][kind] += table_->count(trial);
    }
  };
  tally(scored_, 0);
  tally(wrong_, 1);

  const auto people = static_cast<double>(called_.size());
  const double by_chance =
      std::log(std::min(people * (people - 1), static_cast<double>(totals_.impostor)) / 2);
  std::vector<Standout> standouts;
  for (std::uint32_t place = 0; place < pairs.size(); ++place) {
    const auto [trials, accepts] = tallies[place];
    const double value = surprise(accepts, trials, far(point_, totals_));
    if (accepts < kFewestErrors || accepts <= trials / 2 || value <= by_chance) continue;
    const std::string_view one = called(pairs[place].first);
    const std::string_view other = called(pairs[place].second);
    standouts.push_back({.surprise = value, .names = std::minmax(one, other), .number = place});
  }
  found.pairs_found = keep_first(standouts);
  for (const auto& [value, names, place] : standouts) {
    found.pairs.push_back({.first = std::string(names.first),
                           .second = std::string(names.second),
                           .impostor = tallies[place][0],
                           .false_accepts = tallies[place][1]});
  }
}

}  // namespace

Suspects suspects_at(const Session& session, std::size_t system, std::optional<double> threshold) {
  const SuspectSearch search(session, session.systems()[system], threshold);
  Suspects found;
  search.find_samples(found);
  search.find_pairs(found);
  return found;
}

}  // namespace eerlab
