// The roles of each column, but for the label's.

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/limits.h"
#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

using enum Sense;

Basis stated_if(bool is_so) { return is_so ? Basis::kStated : Basis::kNone; }

Basis score_role(const Table& table, const Profile& column, const Senses& senses) {
  const bool is_headed = senses.has_any({kScore, kDistance, kSimilarity});
  if (!column.is_numeric()) return Basis::kNone;
  if (senses.has_any({kAttribute, kRate})) return is_headed ? Basis::kOffered : Basis::kNone;
  if (column.is_fractional()) {
    if (is_headed || senses.has_any({kPrediction, kDecision})) return Basis::kStated;
    return is_just(column.name, kId) ? Basis::kNone : Basis::kGuessed;
  }
  if (is_headed && !senses.has_any({kLabel, kId})) return Basis::kStated;
  if (table.width() == 1)
    return holds_only_labels(column) && table.list == Basis::kNone ? Basis::kNone : Basis::kGuessed;
  const bool is_other =
      holds_only_labels(column) || column.is_row_number() || (table.has_header() && column.name.empty()) ||
      senses.has_any({kId, kProbe, kModel, kPerson, kSample, kBodyPart, kLabel, kCount, kPrediction, kSplit});
  return is_other ? Basis::kNone : Basis::kGuessed;
}

/// A count changes every rate, so it is stated only by a plain heading, in rows that name no trial.
Basis count_role(const Table& table, const Profile& column, const Senses& senses) {
  if (column.is_text() || column.is_row_number()) return Basis::kNone;
  const bool names_trials = std::ranges::any_of(table.survey->columns, [](const Profile& other) {
    return other.is_text() && !other.has_at_most(limits::kLabelValues);
  });
  if (senses.has(kCount) && senses.has_only({kCount, kTrials}))
    return names_trials ? Basis::kGuessed : Basis::kStated;
  const bool is_third = table.width() == 3 && &column == &table[2] && !holds_only_labels(column) &&
                        std::ranges::all_of(column.name, is_digit);
  return column.is_whole_numbers() && (is_third || is_just(column.name, kWeight)) ? Basis::kGuessed
                                                                                  : Basis::kNone;
}

void weigh_as_name(const Table& table, const Profile& column, const Senses& senses, Roles& roles) {
  if (column.is_blank() || column.is_fractional() || roles.score == Basis::kStated || column.has("[") ||
      column.has("]"))
    return;
  const bool is_headed = senses.has_any({kId, kProbe, kModel, kPerson});
  const bool is_named = (is_headed && !only_names_a_class(column.name)) || senses.has(kBodyPart) ||
                        (senses.has(kLabel) && is_digit(column.name.back()));
  if (holds_only_labels(column) && !is_named) return;
  const bool is_index = column.is_row_number() &&
                        (is_just(column.name, kId) || (table.has_header() && column.name.empty()) ||
                         (&column == &table[0] && table.width() > 1 && (is_headed || column.name.empty())));
  if (!senses.has_any({kPrediction, kDecision, kCount}))
    roles.join = is_index ? Basis::kOffered : Basis::kGuessed;
  if (senses.has_any({kAttribute, kRate, kPrediction, kDecision, kCount}) && !senses.has(kBodyPart)) return;

  roles.name = is_index && !is_headed ? Basis::kNone : Basis::kOffered;
  roles.person = stated_if(senses.has(kPerson) && !senses.has(kSample));
  roles.body_part = stated_if(senses.has(kBodyPart));
  roles.take = stated_if(senses.has(kSample) && !column.is_text());
  roles.probe = stated_if(senses.has(kProbe));
  roles.model = stated_if(senses.has(kModel));
  if (column.has_at_most(1) || holds_only_labels(column) || column.is_row_number() || senses.has(kAttribute))
    return;
  const bool is_many_names =
      !column.has_at_most(limits::kLabelValues) && (!is_known_heading(column.name) || senses.has(kSample));
  if (column.is_text() && (!table.has_header() || is_many_names)) roles.name = Basis::kGuessed;
  if (is_headed && !senses.has(kSample)) roles.name = Basis::kStated;
}

void weigh_as_facet(const Profile& column, const Senses& senses, Roles& roles) {
  if (!column.has_at_most(limits::kFacetValues) || senses.has_any({kPrediction, kDecision, kPerson})) return;
  const bool is_short = words_of(column.name).size() < tuning::kLeastRun;
  if (is_short && senses.has(kSplit)) roles.mixing = Mixing::kSplits;
  if (is_short && senses.has(kSystem))
    roles.mixing = senses.has(kModel) && !senses.has(kSplit) ? Mixing::kModels : Mixing::kSystems;
  if (senses.has(kRank)) roles.mixing = Mixing::kRanks;
  if (marks_attacks(column)) roles.mixing = Mixing::kAttacks;
  if (column.is_fractional() || roles.score == Basis::kStated) return;
  roles.facet = roles.mixing != Mixing::kUnknown ? Basis::kStated
                : holds_only_labels(column)      ? Basis::kNone
                                                 : Basis::kGuessed;
  if (roles.mixing != Mixing::kUnknown) roles.score = Basis::kNone;
}

Roles roles_of(const Table& table, const Profile& column) {
  const Senses senses(column.name);
  Roles roles{.score = score_role(table, column, senses), .count = count_role(table, column, senses)};
  weigh_as_name(table, column, senses, roles);
  weigh_as_facet(column, senses, roles);
  const auto named = class_in_name(column.name);
  if (named && column.is_numeric() && !holds_only_labels(column) &&
      !senses.has_any({kRate, kSummary, kDecision, kId})) {
    roles.list_class = named->meaning;
    roles.list = stated_if(!senses.has(kCount));
    roles.tally = stated_if(column.fractions == 0);
  } else if (column.is_fractional() ? !senses.has(kRate) : roles.score == Basis::kStated) {
    roles.bin = std::max(roles.score, Basis::kOffered);
  }
  roles.words = words_of(roles.list_class == TrialClass::kOther ? column.name : named->rest);
  std::erase_if(roles.words,
                [](const std::string& word) { return is_just(word, kScore) || is_just(word, kLabel); });
  for (std::string word : words_of(column.name)) {
    word.erase(word.find_last_not_of("0123456789") + 1);
    if (word.size() > 1 && !Senses(word).has_any({kProbe, kModel, kSide})) roles.kind.push_back(word);
  }
  return roles;
}

/// Probabilities that add up to 1, or percentages to 100, in every row.
bool are_complements(const Table& table, std::size_t first, std::size_t second) {
  return std::ranges::any_of(std::array{1.0, 100.0}, [&](double total) {
    double error = 0;
    std::pair range{HUGE_VAL, -HUGE_VAL};
    for (const KeptRow& row : table.survey->sample) {
      const double own = table.number(row, first);
      const double sum = own + table.number(row, second);
      if (std::isnan(sum)) continue;
      error = std::max(error, std::abs(sum - total));
      if (error > tuning::kRounding * total) return false;
      range = {std::min(range.first, own), std::max(range.second, own)};
    }
    return error < tuning::kRounding * (range.second - range.first);
  });
}

/// Of two complements the later one stays, unless the earlier is named for the genuine class.
void drop_complements(Table& table) {
  const auto merit = [&table](std::size_t column) {
    const TrialClass named = table.roles[column].list_class;
    return std::tuple(named == TrialClass::kGenuine, named == TrialClass::kOther,
                      !suggests(table[column].name, kDistance), !table[column].name.ends_with('0'), column);
  };
  const Columns scores = table.with(&Roles::score);
  for (std::size_t k = 0; k < scores.size(); ++k) {
    for (const std::size_t other : std::span(scores).first(k)) {
      if (!are_complements(table, scores[k], other)) continue;
      table.roles[scores[k]].list = table.roles[other].list = Basis::kNone;
      table.roles[merit(other) < merit(scores[k]) ? other : scores[k]].score = Basis::kNone;
    }
  }
}

/// A guess at a score gives way to the better kinds beside it.
void rank_scores(Table& table) {
  Count fullest = 0;
  bool has_evident = false;
  const auto is_dimension = [&table](std::size_t column) {
    return table.vectors != Basis::kNone && std::ranges::binary_search(table.run, column);
  };
  for (const std::size_t column : table.with(&Roles::score, Basis::kGuessed)) {
    fullest = std::max(fullest, table[column].numbers);
    has_evident |= !is_dimension(column) &&
                   (table[column].is_fractional() || table.roles[column].score == Basis::kStated);
  }
  for (const std::size_t column : table.with(&Roles::score)) {
    const Profile& own = table[column];
    Basis& score = table.roles[column].score;
    if (is_dimension(column)) score = has_evident ? Basis::kNone : Basis::kOffered;
    if (score == Basis::kStated) continue;
    if (own.fractions == 0 && (has_evident || (table.vectors != Basis::kNone && !is_dimension(column))))
      score = own.name.empty() || own.has_at_most(limits::kLabelValues) ? Basis::kNone
                                                                        : std::min(score, Basis::kOffered);
    if (tuning::kNearlyEmpty * own.numbers < fullest) score = Basis::kNone;
  }
  if (table.vectors == Basis::kNone) drop_complements(table);
  const Columns left = table.with(&Roles::score);
  if (left.size() == 1 && table.roles[left.front()].score == Basis::kGuessed &&
      (!table.has_header() || table.width() == 1))
    table.roles[left.front()].score = Basis::kAlone;
}

/// Beside a label, `prob_real` and `prob_fake` are a system's outputs. So may they be beside a file's name,
/// and counts that only ever fall or rise may be a sweep. Two bare columns of numbers may be the two classes.
void rank_lists(Table& table) {
  const auto& columns = table.survey->columns;
  const bool has_label = std::ranges::any_of(columns, [](const Profile& column) {
    return suggests(column.name, kLabel) && !column.is_fractional() && !class_in_name(column.name);
  });
  const bool are_outputs = std::ranges::count(table.roles, TrialClass::kSpoof, &Roles::list_class) > 0 &&
                           std::ranges::any_of(columns, [](const Profile& column) {
                             return column.is_text() && !suggests(column.name, kPerson);
                           });
  const Columns tallies = table.with(&Roles::tally);
  const bool is_sweep = !tallies.empty() && !table.with(&Roles::bin).empty() &&
                        std::ranges::all_of(tallies, [&](std::size_t column) {
                          const auto value = [&](const KeptRow& row) { return table.number(row, column); };
                          return std::ranges::is_sorted(table.survey->sample, {}, value) ||
                                 std::ranges::is_sorted(table.survey->sample, std::greater{}, value);
                        });
  const Basis most = has_label ? Basis::kNone : are_outputs || is_sweep ? Basis::kOffered : Basis::kStated;
  for (Roles& roles : table.roles)
    std::tie(roles.list, roles.tally) = std::pair(std::min(roles.list, most), std::min(roles.tally, most));

  const Columns scores = table.with(&Roles::score, Basis::kGuessed);
  const auto filled = std::ranges::count_if(
      columns, [](const Profile& column) { return !column.is_blank() && !column.is_row_number(); });
  if (filled != 2 || scores.size() != 2 || table.with(&Roles::list).size() == 2) return;
  for (const std::size_t column : scores)
    std::tie(table.roles[column].list, table.roles[column].list_class) =
        std::pair(Basis::kOffered, TrialClass::kOther);
}

void obey_options(Table& table) {
  const auto tell = [&table](Basis Roles::* role, Role option) {
    const Columns told = table.told(option);
    for (std::size_t column = 0; column < table.width() && !told.empty(); ++column)
      table.roles[column].*role = holds(told, column) ? Basis::kTold : Basis::kNone;
  };
  tell(&Roles::score, Role::kScore);
  tell(&Roles::bin, Role::kScore);
  tell(&Roles::count, Role::kCount);
  tell(&Roles::join, Role::kJoin);
  if (table.told(Role::kGenuine).empty()) return;
  const bool is_histogram = !table.told(Role::kScore).empty();
  for (Roles& roles : table.roles) roles.list = roles.tally = Basis::kNone;
  for (const auto& [option, meaning] :
       {std::pair(Role::kGenuine, TrialClass::kGenuine), std::pair(Role::kImpostor, TrialClass::kImpostor),
        std::pair(Role::kAttack, TrialClass::kSpoof)}) {
    for (const std::size_t column : table.told(option)) {
      (is_histogram ? table.roles[column].tally : table.roles[column].list) = Basis::kTold;
      table.roles[column].list_class = meaning;
    }
  }
}

}  // namespace

void weigh_columns(Table& table) {
  for (std::size_t column = 0; column < table.width(); ++column) {
    Roles& roles = table.roles[column] = roles_of(table, table[column]);
    const bool is_told = std::ranges::count(table.told_uses, column, &Use::column) > 0;
    if (is_told) roles.score = roles.count = Basis::kNone;
    // A group settles nothing about attacks.
    if (is_told && (roles.mixing != Mixing::kAttacks || !holds(table.told_uses, Use{Role::kGroup, column})))
      roles.facet = Basis::kNone;
    if (is_spoken_for(table, column)) roles = {.mixing = roles.mixing, .words = roles.words};
    if (is_a_cell(table, column)) roles = {.score = roles.score, .words = roles.words};
  }
  rank_scores(table);
  rank_lists(table);
  obey_options(table);
}

}  // namespace eerlab
