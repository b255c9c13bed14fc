#include "analyses/fusion.h"

#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "analyses/same_trials.h"
#include "metrics/figures.h"
#include "metrics/score_pile.h"
#include "session/person_names.h"

namespace eerlab {
namespace {

constexpr std::uint32_t kFolds = 5;
/// A bit for each fold.
using FoldSet = std::uint8_t;

/// The parts' scores side by side, for each kept trial of the first part's source.
struct Stack {
  std::size_t source = 0;
  std::vector<std::size_t> parts;
  std::vector<double> scores;

  [[nodiscard]] std::span<const double> of(std::size_t trial) const {
    return std::span(scores).subspan(trial * parts.size(), parts.size());
  }
};

/// Those of `wanted` that scored the same trials as the first of them.
Stack stack_of(const Session& session, std::span<const std::size_t> wanted) {
  const std::vector<System>& systems = session.systems();
  Stack stack{.source = systems[wanted.front()].source};
  std::map<std::size_t, std::optional<std::vector<std::uint32_t>>> matches;
  for (const std::size_t index : wanted) {
    const std::size_t source = systems[index].source;
    if (source != stack.source && !matches.contains(source))
      matches[source] = same_trials(session, stack.source, source);
    if (source == stack.source || matches[source]) stack.parts.push_back(index);
  }
  const std::size_t trials = session.trials(stack.source).size();
  stack.scores.resize(trials * stack.parts.size());
  for (std::size_t part = 0; part < stack.parts.size(); ++part) {
    const System& system = systems[stack.parts[part]];
    const std::vector<double>& scores = session.trials(system.source).scores[system.place_in_source];
    const auto& match = matches[system.source];
    for (std::uint32_t trial = 0; trial < trials; ++trial) {
      const std::uint32_t own = match ? (*match)[trial] : trial;
      stack.scores[(trial * stack.parts.size()) + part] = own == kNoTrial ? std::nan("") : scores[own];
    }
  }
  return stack;
}

Stack largest_stack(const Session& session, std::vector<std::size_t> rest) {
  Stack largest;
  while (rest.size() > largest.parts.size()) {
    Stack stack = stack_of(session, rest);
    std::erase_if(rest,
                  [&stack](std::size_t index) { return std::ranges::binary_search(stack.parts, index); });
    if (stack.parts.size() > largest.parts.size()) largest = std::move(stack);
  }
  return largest;
}

/// Stands in for a random draw, and does not depend on the order of the rows.
std::uint32_t lot_of(std::span<const double> scores) {
  std::uint64_t mixed = 0;
  for (const double score : scores) {
    mixed = (mixed ^ std::bit_cast<std::uint64_t>(score)) * 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 32U)) * 0xD6E8'FEB8'6659'FD93;
  }
  return static_cast<std::uint32_t>(mixed >> 32U);
}

/// Deals the people out in the order of their names, those with a genuine trial first.
std::vector<FoldSet> folds_of_people(const TrialTable& table, const Roster& people) {
  std::vector<std::pair<bool, std::string_view>> keys(people.size(), {true, {}});
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (table.genuine[trial] != 0) keys[people.in(table, trial).first].first = false;
  }
  const std::vector<std::string_view> names = names_of(table, people);
  std::vector<std::uint32_t> order(people.size());
  for (std::uint32_t person = 0; person < order.size(); ++person) {
    keys[person].second = names[person];
    order[person] = person;
  }
  std::ranges::sort(order, {}, [&keys](std::uint32_t person) { return keys[person]; });
  std::vector<FoldSet> folds(order.size());
  for (std::size_t place = 0; place < order.size(); ++place) folds[order[place]] = 1U << (place % kFolds);
  return folds;
}

/// The folds that each trial touches: its people's, or else one by lot.
std::vector<FoldSet> folds_of_trials(const Stack& stack, const TrialTable& table, const Roster& people) {
  const auto of_person = people.enrolled > 0 ? folds_of_people(table, people) : std::vector<FoldSet>();
  std::vector<FoldSet> folds(table.size());
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (people.enrolled == 0) {
      folds[trial] = 1U << (lot_of(stack.of(trial)) % kFolds);
    } else {
      const auto [first, second] = people.in(table, trial);
      folds[trial] = of_person[first] | of_person[second == kNobody ? first : second];
    }
  }
  return folds;
}

void add_fused(Session& session, const std::string& name, const Stack& stack, std::vector<double> scores) {
  const TrialTable& table = session.trials(stack.source);
  ScorePile genuine;
  ScorePile impostor;
  LeftOut missing{.reason = LeftOutReason::kMissingScore};
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (std::isnan(scores[trial])) {
      missing.count += table.count(trial);
      missing.genuine += table.genuine[trial] * table.count(trial);
    } else {
      (table.genuine[trial] != 0 ? genuine : impostor).add(scores[trial], table.count(trial));
    }
  }
  const System& first = session.systems()[stack.parts.front()];
  System fused{
      .name = name,
      .curve = {{.genuine = std::move(genuine).sorted(), .impostor = std::move(impostor).sorted()}, true},
      .unlisted_are_impostors = first.unlisted_are_impostors,
      .left_out = first.left_out,
      .source = stack.source};
  fused.auc = auc(fused.curve);
  // What the first part lacks is in its own list already.
  const std::vector<double>& own = table.scores[first.place_in_source];
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (!std::isnan(own[trial])) continue;
    missing.count -= table.count(trial);
    missing.genuine -= table.genuine[trial] * table.count(trial);
  }
  const auto entry = std::ranges::find(fused.left_out, missing.reason, &LeftOut::reason);
  if (entry != fused.left_out.end()) {
    entry->count += missing.count;
    entry->genuine += missing.genuine;
  } else if (missing.count > 0) {
    fused.left_out.push_back(missing);
  }
  session.add_system(std::move(fused), std::move(scores));
}

bool has_both_classes(const TrialTable& table, std::span<const double> scores) {
  std::array<bool, 2> has{};
  for (std::size_t trial = 0; trial < table.size(); ++trial)
    has[table.genuine[trial]] |= !std::isnan(scores[trial]);
  return has[0] && has[1];
}

}  // namespace

FusionOutcome Fusion::fit(Session& session, const std::string& name, std::vector<std::size_t> candidates) {
  const Stack stack = largest_stack(session, std::move(candidates));
  if (stack.parts.size() < 2) return FusionOutcome::kDifferentTrials;
  const TrialTable& table = session.trials(stack.source);
  const Roster& people = session.people(stack.source);
  const std::vector<FoldSet> folds = folds_of_trials(stack, table, people);
  std::vector<Spread> spreads(stack.parts.size());
  for (std::size_t part = 0; part < spreads.size(); ++part)
    spreads[part] = spread_of(session.systems()[stack.parts[part]].curve);
  const auto fit_without = [&](FoldSet held_out, const LinearLlr* start) {
    const auto trials = [&](const VisitTrial& visit) {
      for (std::size_t trial = 0; trial < table.size(); ++trial) {
        if ((folds[trial] & held_out) == 0)
          visit(stack.of(trial), table.genuine[trial] != 0, table.count(trial));
      }
    };
    return fit_llr(trials, spreads, start);
  };
  const auto whole = fit_without(0, nullptr);
  if (!whole) return FusionOutcome::kTooFewTrials;

  std::array<std::optional<LinearLlr>, 1U << kFolds> without;
  std::vector<double> scores(table.size());
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    FoldSet held_out = folds[trial];
    // An impostor trial needs a fit without two folds. So that the classes are scored alike, every trial gets
    // one.
    if (people.enrolled > 0 && std::has_single_bit(held_out))
      held_out |=
          1U << ((std::countr_zero(held_out) + 1 + (lot_of(stack.of(trial)) % (kFolds - 1))) % kFolds);
    auto& llr = without[held_out];
    if (!llr) llr = fit_without(held_out, &*whole);
    if (!llr) return FusionOutcome::kTooFewTrials;
    scores[trial] = llr->of(stack.of(trial));
  }
  recipe_ = {*whole, stack.parts, people.enrolled > 0};
  add_fused(session, name, stack, std::move(scores));
  return FusionOutcome::kFused;
}

FusionOutcome Fusion::apply(Session& session, const std::string& name, Recipe recipe) {
  const Stack stack = stack_of(session, recipe.parts);
  if (stack.parts != recipe.parts) return FusionOutcome::kDifferentTrials;
  std::vector<double> scores(session.trials(stack.source).size());
  for (std::size_t trial = 0; trial < scores.size(); ++trial) scores[trial] = recipe.of(stack.of(trial));
  if (!has_both_classes(session.trials(stack.source), scores)) return FusionOutcome::kTooFewTrials;
  recipe_ = std::move(recipe);
  add_fused(session, name, stack, std::move(scores));
  return FusionOutcome::kFused;
}

double Fusion::score_of_row(const Session& session, std::span<const double> scores) const {
  double llr = recipe_.offset;
  for (std::size_t part = 0; part < recipe_.parts.size(); ++part) {
    const System& system = session.systems()[recipe_.parts[part]];
    if (system.source != session.systems().back().source) return std::nan("");
    llr += recipe_.weights[part] * scores[system.place_in_source];
  }
  return llr;
}

}  // namespace eerlab
