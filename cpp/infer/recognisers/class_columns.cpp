// A column for each class, holding its scores or, in a histogram, how often each score occurs.

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"

namespace eerlab {
namespace {

struct ClassColumn {
  std::size_t column = 0;
  NamedClass named;
};

void propose(const Table& table, const std::vector<ClassColumn>& columns, Column bins, Grounds grounds,
             std::vector<Candidate>& candidates) {
  std::vector<List> lists;
  if (bins) grounds.settings.push_back(table.setting("score", table.reference(*bins)));
  for (const auto& [column, named] : columns) {
    const Draft draft{{},
                      {.file = table.file,
                       .truth = OneClass{.meaning = named.meaning, .is_column = true},
                       .scores = {bins.value_or(column)},
                       .count = bins ? Column(column) : std::nullopt},
                      {{.heading = table[bins.value_or(column)].name}}};
    lists.push_back({.draft = with_filters(table, draft).back(), .words = words_of(named.rest)});
    const bool is_only_foe = named.meaning == TrialClass::kImpostor || columns.size() == 2;
    grounds.settings.push_back(table.setting(named.meaning == TrialClass::kGenuine ? "genuine"
                                             : is_only_foe                         ? "impostor"
                                                                                   : "attack",
                                             table.reference(column)));
  }
  const std::string name = file_stem(table.survey->file);
  auto sources = paired_lists(lists, name, false);
  if (sources.empty()) {
    sources = paired_lists(lists, name, true);
    grounds.needs_answer = grounds.backing != Backing::kTold;
  }
  if (!sources.empty()) candidates.push_back({std::move(grounds), {table.file}, std::move(sources)});
}

std::vector<ClassColumn> told_columns(const Table& table) {
  std::vector<ClassColumn> columns;
  for (const auto& [role, meaning] :
       {std::pair(Role::kGenuine, TrialClass::kGenuine), std::pair(Role::kImpostor, TrialClass::kImpostor),
        std::pair(Role::kAttack, TrialClass::kSpoof)}) {
    for (const std::size_t column : table.told(role))
      columns.push_back({.column = column, .named = {.meaning = meaning, .rest = table[column].name}});
  }
  return columns;
}

}  // namespace

std::vector<Candidate> recognise_class_columns(const Table& table) {
  std::vector<Candidate> candidates;
  std::vector<ClassColumn> columns = told_columns(table);
  const auto is_genuine = [](const ClassColumn& entry) {
    return entry.named.meaning == TrialClass::kGenuine;
  };
  if (std::ranges::any_of(columns, is_genuine) && !std::ranges::all_of(columns, is_genuine)) {
    propose(table, columns, table.told_one(Role::kScore), {.backing = Backing::kTold}, candidates);
    return candidates;
  }
  // `prob_real,prob_fake,label` is two outputs of a system, not two classes.
  if (!table
           .free_columns([](const Profile& column) {
             return suggests(column.name, Sense::kLabel) && !column.is_fractional() &&
                    !class_in_name(column.name);
           })
           .empty())
    return {};
  Columns taken;
  for (const std::size_t column : table.free_columns([](const Profile& profile) {
         return !profile.is_text() && !holds_only_labels(profile) &&
                !suggests_any(profile.name, {Sense::kRate, Sense::kSummary});
       })) {
    if (auto named = class_in_name(table[column].name)) {
      columns.push_back({.column = column, .named = std::move(*named)});
      taken.push_back(column);
    }
  }
  if (columns.size() == 2 && are_complements(table, columns[0].column, columns[1].column)) return {};
  if (columns.size() >= 2) {
    // Where each row is one file, its scores as real and as fake are more likely one system's outputs.
    const bool has_files = !table
                                .free_columns([](const Profile& column) {
                                  return column.is_text() && !suggests(column.name, Sense::kPerson);
                                })
                                .empty();
    const bool are_outputs = has_files && std::ranges::any_of(columns, [](const ClassColumn& entry) {
                               return entry.named.meaning == TrialClass::kSpoof;
                             });
    const Grounds grounds{.backing = are_outputs ? Backing::kGuess : Backing::kWords};
    const Columns bins = evident_scores(table, taken);
    const bool may_count =
        std::ranges::all_of(taken, [&](std::size_t column) { return table[column].fractions == 0; });
    const Columns edges =
        bins.empty() ? table.free_columns(std::mem_fn(&Profile::is_fractional), taken) : bins;
    // Counts that only ever fall or rise are a sweep, and hold no trials.
    const auto is_monotone = [&](std::size_t column) {
      const auto value = [&](const KeptRow& row) { return table.number(row, column); };
      return std::ranges::is_sorted(table.survey->sample, {}, value) ||
             std::ranges::is_sorted(table.survey->sample, std::greater{}, value);
    };
    if (bins.empty() && !edges.empty() && std::ranges::all_of(taken, is_monotone)) return {};
    if (may_count && !edges.empty() && !suggests(table[edges.front()].name, Sense::kRate))
      propose(table, columns, edges.front(), grounds, candidates);
    if (!suggests(table[taken.front()].name, Sense::kCount))
      propose(table, columns, std::nullopt, grounds, candidates);
    return candidates;
  }

  // Two columns of numbers, and nothing to name a trial or its class.
  const Columns filled =
      table.free_columns([](const Profile& column) { return !column.is_blank() && !column.is_row_number(); });
  const auto is_list = [&](std::size_t column) {
    return table[column].is_numeric() && !holds_only_labels(table[column]) &&
           !suggests_any(table[column].name, {Sense::kRate, Sense::kSummary, Sense::kAttribute});
  };
  if (filled.size() != 2 || !std::ranges::all_of(filled, is_list) ||
      are_complements(table, filled[0], filled[1]))
    return {};
  if (table[filled[0]].is_fractional() != table[filled[1]].is_fractional()) return {};
  for (const std::size_t which : {0U, 1U})
    propose(table,
            {{filled[which], {.meaning = TrialClass::kGenuine}},
             {filled[1 - which], {.meaning = TrialClass::kImpostor}}},
            std::nullopt, {.backing = Backing::kOpen}, candidates);
  return candidates;
}

}  // namespace eerlab
