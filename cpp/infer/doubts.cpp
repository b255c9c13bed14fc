#include "infer/doubts.h"

#include <cmath>

#include "base/text.h"
#include "infer/infer_truth.h"

namespace eerlab {
namespace {

/// With fewer rows in a class, chance alone can separate it.
constexpr std::size_t kLeastRowsInClass = 5;
constexpr double kClearSeparation = 0.25;
constexpr double kPerfectSeparation = 0.5;
constexpr std::size_t kMostValuesInGroupBy = 24;

std::unexpected<Problem> ask_count(const Draft& draft, std::size_t column) {
  const std::string name = draft.reference(column);
  return refuse(Cause::kAskCount, {name}, {choose("count", name), choose("ignore", name)});
}

}  // namespace

Status check_is_no_curve(const Draft& draft) {
  const auto rates =
      draft.free_columns([](const Profile& column) { return suggests(column.name, Sense::kRate); });
  const bool has_trials = !draft.chosen(Role::kScore).empty() ||
                          !draft
                               .free_columns([](const Profile& column) {
                                 return suggests(column.name, Sense::kLabel) ||
                                        is_just(column.name, Sense::kScore) || !column.is_numeric();
                               })
                               .empty();
  if (rates.size() < 2 || has_trials) return {};
  return refuse(Cause::kIsCurve, {draft[rates[0]].name, draft[rates[1]].name});
}

Status check_is_no_histogram(const Draft& draft) {
  const auto& columns = draft.layout.class_columns;
  if (!draft.chosen(Role::kGenuine).empty() || !draft.chosen(Role::kImpostor).empty() ||
      std::ranges::any_of(columns,
                          [&](const ClassColumn& entry) { return draft[entry.column].fractions > 0; }))
    return {};
  const bool has_bins =
      !draft
           .free_columns([](const Profile& column) {
             return column.is_fractional() || (column.is_numeric() && names_a_score(column.name));
           })
           .empty();
  if (!has_bins && !suggests(draft[columns.front().column].name, Sense::kCount)) return {};
  Choice as_scores;
  for (const auto& [column, named] : columns) {
    if (named.meaning == TrialClass::kSpoof) continue;
    as_scores.settings.push_back({.option = named.meaning == TrialClass::kGenuine ? "genuine" : "impostor",
                                  .value = draft.reference(column)});
  }
  return refuse(Cause::kAskHistogram, {}, {as_scores});
}

Status check_count(const Draft& draft) {
  const FileLayout& layout = draft.layout;
  if (layout.count) {
    const auto names_trials = [](const Profile& column) {
      return !column.is_numeric() && !column.has_at_most(kMostValuesInGroupBy);
    };
    if (draft.chosen_one(Role::kCount) || draft.free_columns(names_trials).empty()) return {};
    return ask_count(draft, *layout.count);
  }
  if (!layout.label || draft.width() != 3 || !draft.is_free(2)) return {};
  const Profile& last = draft[2];
  const bool could_count =
      last.is_numeric() && last.fractions == 0 && !last.is_row_number() && !holds_only_labels(last);
  if (!could_count || (is_known_heading(last.name) && !suggests(last.name, Sense::kCount) &&
                       !suggests(last.name, Sense::kSummary)))
    return {};
  return ask_count(draft, 2);
}

Status check_ids_back_label(const Draft& draft, const SeparationMeasure& separation) {
  const FileLayout& layout = draft.layout;
  if (layout.truth != Truth::kLabel || draft.chosen_one(Role::kLabel)) return {};
  const auto ids = agreeing_ids(draft);
  if (ids.empty() || are_self_comparisons(draft, ids)) return {};

  ScoreSample by_label;
  ScoreSample by_ids;
  std::size_t agreements = 0;
  bool rejects_equal_ids = false;
  for (const KeptRow& row : draft.survey->first_rows) {
    const auto score = parse_number(row.text(layout.scores.front()), layout.dialect.style);
    const auto meaning = layout.meaning_of(row.text(*layout.label));
    if (!score || std::isnan(*score) || (meaning != TrialClass::kGenuine && meaning != TrialClass::kImpostor))
      continue;
    const bool is_genuine = meaning == TrialClass::kGenuine;
    const bool is_same = equal_ignoring_case(row.text(ids[0]), row.text(ids[1]));
    (is_genuine ? by_label.genuine : by_label.impostor).push_back(*score);
    (is_same ? by_ids.genuine : by_ids.impostor).push_back(*score);
    agreements += static_cast<std::size_t>(is_genuine == is_same);
    rejects_equal_ids = rejects_equal_ids || (is_same && !is_genuine);
  }
  const auto smaller_class = [](const ScoreSample& sample) {
    return std::min(sample.genuine.size(), sample.impostor.size());
  };
  const bool split_alike = agreements == 0 || agreements == by_ids.genuine.size() + by_ids.impostor.size();
  if (split_alike || smaller_class(by_ids) < kLeastRowsInClass || smaller_class(by_label) == 0) return {};

  // Ids from two separate numberings also agree now and then, but the scores do not follow them.
  const double of_ids = separation(by_ids);
  const double of_label = separation(by_label);
  if (of_ids < kClearSeparation ||
      (of_label < kPerfectSeparation && (of_label >= of_ids || !rejects_equal_ids)))
    return {};
  const std::string label = draft.reference(*layout.label);
  return refuse(Cause::kAskIdsOrLabel, {label, draft.reference(ids[0]), draft.reference(ids[1])},
                {draft.choice_of_ids(ids[0], ids[1]), choose("label", label)});
}

}  // namespace eerlab
