#include "analyses/who_fails.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.h"
#include "session/person_names.h"

namespace eerlab {
namespace {

constexpr std::size_t kMostListed = 10;
constexpr std::size_t kMostPlotted = 1000;
constexpr std::size_t kAlwaysPlotted = 200;

/// Orders people by a number, and then by name so that the order of the rows does not matter.
struct Ranked {
  double key = 0;
  std::string_view name;
  std::uint32_t person = 0;

  friend bool operator<(const Ranked& left, const Ranked& right) {
    return left.key != right.key ? left.key < right.key : left.name < right.name;
  }
};

void add_to(Share& share, bool genuine, Count count, Count errors) {
  (genuine ? share.genuine : share.impostor) += count;
  (genuine ? share.false_rejects : share.false_accepts) += errors;
}

}  // namespace

void WhoFailsPass::Side::add(double score, Count count, Count wrong) {
  trials += count;
  errors += wrong;
  if (std::isinf(score)) return;
  finite += static_cast<double>(count);
  sum += static_cast<double>(count) * score;
}

WhoFailsPass::WhoFailsPass(const Session& session, const std::vector<std::optional<double>>& thresholds)
    : session_(&session) {
  for (const System& system : session.systems()) {
    systems_.push_back({.system = &system,
                        .threshold = thresholds[systems_.size()],
                        .people = std::vector<Tally>(session.people(system.source).size()),
                        .is_used = std::vector<bool>(session.people(system.source).of_slot.size())});
  }
}

bool WhoFailsPass::wants_trials() const {
  return std::ranges::any_of(systems_, [](const OfSystem& own) { return !own.people.empty(); });
}

void WhoFailsPass::add(std::size_t source, const TrialTable& batch) {
  const Roster& roster = session_->people(source);
  for (auto& [system, threshold, people, is_used, found] : systems_) {
    if (system->source != source || people.empty()) continue;
    const std::vector<double>& scores = batch.scores[system->place_in_source];
    for (std::size_t trial = 0; trial < batch.size(); ++trial) {
      const double score = scores[trial];
      if (std::isnan(score)) continue;
      const bool genuine = batch.genuine[trial] != 0;
      const Count count = batch.count(trial);
      const Count errors = system->curve.accepts(score, threshold) == genuine ? 0 : count;
      const auto [first, second] = roster.in(batch, trial);
      if (found) {
        if (people[first].is_worst || (second != kNobody && people[second].is_worst)) continue;
        add_to(found->without, genuine, count, errors);
        continue;
      }
      is_used[model_slot(batch, trial)] = true;
      is_used[probe_slot(batch, trial)] = true;
      for (const std::uint32_t person : {first, second}) {
        if (person == kNobody) continue;
        (genuine ? people[person].genuine : people[person].impostor).add(score, count, errors);
      }
    }
  }
}

WhoFails WhoFailsPass::worst_of(OfSystem& own) const {
  const Curve& curve = own.system->curve;
  const TrialTable& table = session_->trials(own.system->source);
  const Roster& roster = session_->people(own.system->source);
  const auto names = names_of(table, roster);
  const auto own_names = own_names_of(table, roster, own.is_used);
  const auto mean = [](const Side& side) {
    return std::isfinite(side.sum / side.finite) ? std::optional(side.sum / side.finite) : std::nullopt;
  };
  const auto person_at = [&](const Ranked& ranked) {
    const auto& [genuine, impostor, is_worst] = own.people[ranked.person];
    const std::string_view name = own_names ? (*own_names)[ranked.person] : "";
    return Person{{{.genuine = genuine.trials, .impostor = impostor.trials}, impostor.errors, genuine.errors},
                  shortened(name.empty() ? ranked.name : name),
                  mean(genuine),
                  mean(impostor)};
  };
  const OperatingPoint all = curve.at(own.threshold);
  // Each class weighs the same. The shares have one denominator, so that equal ones compare as equal.
  const auto blame_for = [&all](Count false_rejects, Count false_accepts) {
    return (static_cast<double>(false_rejects) * static_cast<double>(std::max<Count>(all.false_accepts, 1))) +
           (static_cast<double>(false_accepts) * static_cast<double>(std::max<Count>(all.false_rejects, 1)));
  };
  std::vector<Ranked> by_blame;
  std::vector<Ranked> by_margin;
  for (std::uint32_t person = 0; person < own.people.size(); ++person) {
    const auto& [genuine, impostor, is_worst] = own.people[person];
    const double blame = blame_for(genuine.errors, impostor.errors);
    if (blame > 0) by_blame.push_back({.key = -blame, .name = names[person], .person = person});
    if (const auto high = mean(genuine), low = mean(impostor); high && low)
      by_margin.push_back({.key = curve.orient(*high - *low), .name = names[person], .person = person});
  }
  std::ranges::sort(by_blame, std::less{});
  std::ranges::sort(by_margin, std::less{});

  WhoFails found{.named_by_sample = !own_names};
  const std::size_t most = std::clamp<std::size_t>(roster.enrolled / 10, 1, kMostListed);
  const std::size_t most_with_ties = std::clamp<std::size_t>(roster.enrolled / 2, 1, kMostListed);
  double left = blame_for(all.false_rejects, all.false_accepts) / 2;
  while (left > 0 && found.worst.size() < std::min(most, by_blame.size())) {
    const auto equals =
        std::ranges::equal_range(by_blame, by_blame[found.worst.size()].key, {}, &Ranked::key);
    if (found.worst.size() + equals.size() > most_with_ties) {
      found.tied = equals.size();
      break;
    }
    for (const Ranked& ranked : equals) {
      left += ranked.key;
      own.people[ranked.person].is_worst = true;
      found.worst.push_back(person_at(ranked));
    }
  }
  const std::size_t stride =
      by_margin.size() <= kMostPlotted ? 1 : 1 + (by_margin.size() / (kMostPlotted - kAlwaysPlotted));
  for (std::size_t place = 0; place < by_margin.size(); place += place < kAlwaysPlotted ? 1 : stride) {
    if (!own.people[by_margin[place].person].is_worst) found.plotted.push_back(person_at(by_margin[place]));
  }
  return found;
}

void WhoFailsPass::pick_worst() {
  for (OfSystem& own : systems_) {
    if (!own.people.empty()) own.found = worst_of(own);
  }
}

std::vector<std::optional<WhoFails>> WhoFailsPass::finish() {
  std::vector<std::optional<WhoFails>> all;
  for (OfSystem& own : std::exchange(systems_, {})) all.push_back(std::move(own.found));
  return all;
}

}  // namespace eerlab
