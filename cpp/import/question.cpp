#include "import/question.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "import/examples.h"
#include "import/settings.h"
#include "import/systems.h"
#include "infer/pooling.h"
#include "infer/tuning.h"
#include "infer/verdict.h"

namespace eerlab {
namespace {

/// It settles the other files of its kind too, and leaves unused those that only its rivals read.
Choice choice_for(const Candidate& offer, const Pool& rivals, const Proposals& proposals, Tables tables) {
  const std::vector<Setting> own = settings_of(sure_sources(offer), tables);
  const auto is_alike = [](const Setting& first, const Setting& second) {
    return first.option == second.option && first.value == second.value;
  };
  const SystemEvidence& counts = best_system(offer);
  Choice choice{own, counts.genuine, counts.impostor, example_of(offer.sources.front(), tables)};
  std::vector<std::size_t> settled = offer.files;
  const auto is_settled = [&settled](std::size_t file) { return holds(settled, file); };
  for (const Candidate& other : proposals.candidates) {
    if (other.truth != offer.truth || other.sources.empty() || std::ranges::any_of(other.files, is_settled))
      continue;
    const std::vector<Setting> theirs = settings_of(sure_sources(other), tables);
    if (!std::ranges::equal(own, theirs, is_alike)) continue;
    choice.settings.insert(choice.settings.end(), theirs.begin(), theirs.end());
    settled.insert(settled.end(), other.files.begin(), other.files.end());
  }
  for (const Candidate* rival : rivals) {
    for (const std::size_t file : rival->files) {
      if (is_settled(file)) continue;
      choice.settings.push_back({.option = "unused", .value = tables[file].survey->file});
      settled.push_back(file);
    }
  }
  return choice;
}

/// The line of the first label that is no known word, if the first offers differ in what the labels mean.
std::optional<Count> open_label_line(const Pool& offers, Tables tables) {
  const auto label_of = [](const Candidate* offer) {
    return std::get_if<ByLabel>(&offer->sources.front().truth_part().truth);
  };
  const ByLabel* const label = label_of(offers.front());
  if (offers.size() < 2 || label == nullptr || label_of(offers[1]) == nullptr ||
      label_of(offers[1])->column != label->column || label_of(offers[1])->values == label->values ||
      offers.front()->truth < Basis::kStated)
    return std::nullopt;
  const auto& values = tables[offers.front()->sources.front().truth_part().file][label->column].values;
  const auto strange = std::ranges::find_if(
      values, [](const ValueSeen& seen) { return !is_missing(seen.value) && !label_word(seen.value); });
  return strange == values.end() ? 0 : strange->first_line;
}

Problem question_about_trials(Stopped& stopped, const Proposals& proposals, Tables tables) {
  Problem problem = stopped.problem;
  Pool& offers = stopped.offers;
  if (offers.empty()) {
    if (tables.size() > 1 &&
        holds(std::array{Cause::kNoScores, Cause::kNoLabels, Cause::kIsCurve}, problem.code) &&
        stopped.has_other_results)
      problem.choices = {choose("unused", problem.file)};
    return problem;
  }
  if (problem.code == Cause::kAskReading) {
    const Candidate& first = *offers.front();
    const auto line = open_label_line(offers, tables);
    problem.file = tables[line ? first.sources.front().truth_part().file : first.files.front()].survey->file;
    if (line) std::tie(problem.line, problem.args) = std::pair(*line, Words{"values"});
  }
  std::ranges::stable_sort(offers, std::greater{}, [](const Candidate* offer) {
    const double lean = best_system(*offer).lean;
    const bool is_suspect = holds(std::array<std::string_view, 2>{"decision", "self"}, doubt_about(*offer));
    return std::tuple(!is_suspect, standing_of(*offer), lean >= tuning::kStrongLean,
                      std::abs(lean) >= tuning::kStrongLean, lean > 0, std::abs(lean));
  });
  // One dimension of a vector is a score only as a last resort.
  const auto has_doubtful_scores = [](const Candidate* offer) {
    return offer->sources.front().systems.front().basis == Basis::kOffered &&
           offer->sources.front().systems.size() >= tuning::kLeastDimensions;
  };
  if (!std::ranges::all_of(offers, has_doubtful_scores)) std::erase_if(offers, has_doubtful_scores);
  offers.resize(std::min(offers.size(), tuning::kMostChoices));
  if (stopped.nearest == nullptr) stopped.nearest = offers.front();
  Pool rivals = offers;
  rivals.push_back(stopped.nearest);
  for (const Candidate* offer : offers) {
    Choice choice = choice_for(*offer, rivals, proposals, tables);
    const auto is_same = [&choice](const Choice& other) {
      return std::ranges::is_permutation(other.settings, choice.settings);
    };
    if (std::ranges::none_of(problem.choices, is_same)) problem.choices.push_back(std::move(choice));
  }
  return problem;
}

void add_curve_choices(const Table& table, Problem& problem) {
  std::vector<Choice> choices;
  for (const CurveLayout& offer : table.curve_offers) {
    std::vector<Setting>& settings = choices.emplace_back().settings;
    for (const auto& [role, column] : uses_of(offer)) {
      const Setting own = table.setting(word_for(role, kRoleWords), table.reference(column));
      if (!holds(settings, own)) settings.push_back(own);
    }
  }
  std::ranges::move(problem.choices, std::back_inserter(choices));
  problem = {.code = Cause::kAskCurve, .file = problem.file, .choices = std::move(choices)};
}

}  // namespace

Problem question_from(Stopped& stopped, const Proposals& proposals, Tables tables) {
  Problem problem = question_about_trials(stopped, proposals, tables);
  const auto table =
      std::ranges::find(tables, problem.file, [](const Table& own) { return own.survey->file; });
  if (table == tables.end()) return problem;
  if (!table->curve_offers.empty() &&
      holds(std::array{Cause::kAskReading, Cause::kNoLabels, Cause::kNoScores, Cause::kIsCurve},
            problem.code))
    add_curve_choices(*table, problem);
  // Each of these is what a part of a table would give.
  if (holds(std::array{Cause::kNoGenuine, Cause::kNoImpostor, Cause::kLengthsDiffer}, problem.code) &&
      table->options.pool.empty() &&
      std::ranges::any_of(tables, [&](const Table& other) { return could_be_parts(*table, other); }))
    problem.choices.push_back(choose("pool", "yes"));
  return problem;
}

}  // namespace eerlab
