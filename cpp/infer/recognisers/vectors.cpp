// A vector for each sample, whose scores are ours to compute.

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/recognisers/recognisers.h"

namespace eerlab {
namespace {

/// A file of vectors, and the table that names them, which may be the same.
struct Set {
  const Table* table = nullptr;
  Columns cells;
  const Table* names = nullptr;
  Column sample;      // In `names`.
  Column own_sample;  // In `table`, where the two are joined by it.
};

struct Person {
  std::size_t column = 0;
  NamePart part = NamePart::kWhole;
  std::size_t people = 0;
};

/// The columns that could name a sample or a person. Kaldi's brackets are the same in every row.
Columns naming_columns(const Table& table, const Columns& cells) {
  const Columns told = table.told(Role::kLabel);
  Columns columns = table.free_columns(
      [&table](const Profile& column) {
        const bool is_index = column.is_row_number() && table.width() > 1 && column.name.empty() &&
                              (table.has_header() || &column == &table[0]);
        return !column.is_blank() && !column.is_fractional() &&
               column.values.front().value.size() >
                   (holds(column.spellings, "[") || holds(column.spellings, "]") ? 1 : 0) &&
               !is_index && !suggests(column.name, Sense::kAttribute);
      },
      cells);
  columns.insert(columns.end(), told.begin(), told.end());
  return columns;
}

Column unique_column(const Table& table, const Columns& cells) {
  const Columns columns = naming_columns(table, cells);
  const auto found =
      std::ranges::find_if(columns, [&](std::size_t column) { return !table[column].has_repeats; });
  return found == columns.end() ? Column{} : *found;
}

bool is_a_list_of_trials(const Table& table) {
  const Columns names = table.free_columns([](const Profile& column) {
    return !column.is_fractional() && !column.is_blank() && !holds_only_labels(column);
  });
  return names.size() > 1 &&
         (table.width() > names.size() || NameList(table[names[0]].spellings, NamePart::kWhole)
                                              .may_share({table[names[1]].spellings, NamePart::kWhole})) &&
         !unique_column(table, {});
}

Set set_of(const Table& table, Columns cells, std::span<const Table> tables) {
  Set set{.table = &table, .cells = std::move(cells), .names = &table};
  set.sample = unique_column(table, set.cells);
  const bool has_names = !naming_columns(table, set.cells).empty();
  const auto merit = [&](const Table* other) {
    return std::pair(other->survey->rows == table.survey->rows, shared_words(table, *other));
  };
  for (const Table& other : tables) {
    if (other.survey->rows == 0 || !dimensions_of(other).empty() || naming_columns(other, {}).empty() ||
        is_a_list_of_trials(other))
      continue;
    const Column sample = unique_column(other, {});
    const bool joins = set.sample && sample && naming_columns(other, {}).size() > 1;
    if ((joins || !has_names) && (set.names == &table || merit(&other) > merit(set.names)))
      set.names = &other;
  }
  if (set.names != &table) set.own_sample = std::exchange(set.sample, unique_column(*set.names, {}));
  return set;
}

/// A column whose names recur, or else a part of the names that does.
std::vector<Person> people_of(const Set& set, bool may_be_unique) {
  const Table& table = *set.names;
  const Column told = table.told_one(Role::kLabel);
  const auto& rule = table.options.name_rule;
  std::vector<Person> whole;
  std::vector<Person> parts;
  for (const std::size_t column :
       told ? Columns{*told} : naming_columns(table, set.names == set.table ? set.cells : Columns{})) {
    const auto& names = table[column].spellings;
    const auto person = [&](NamePart part) { return Person{column, part, NameList(names, part).distinct()}; };
    if (rule) return {person(rule->first)};
    if (column != set.sample || (may_be_unique && repeating_parts(names).empty()))
      whole.push_back(person(NamePart::kWhole));
    if (column == set.sample && table[column].is_text())
      std::ranges::transform(repeating_parts(names), std::back_inserter(parts), person);
  }
  return whole.empty() ? parts : whole;
}

void add_parts(const Set& set, std::optional<Person> person, ByVectors truth, Candidate& candidate) {
  Source& source = candidate.sources.front();
  ByVectors named = truth;
  named.sample = set.sample;
  if (person) std::tie(named.person, named.part) = std::pair(person->column, person->part);
  if (set.names == set.table) truth = named;
  truth.cells = set.cells;
  if (set.own_sample) truth.sample = set.own_sample;
  source.parts.push_back({.file = set.table->file, .truth = truth});
  if (set.names != set.table) source.parts.push_back({.file = set.names->file, .truth = named});
  for (const Table* table : {set.table, set.names}) {
    if (!holds(candidate.files, table->file)) candidate.files.push_back(table->file);
  }
  if (!person) return;
  if (naming_columns(*set.names, set.cells).size() > 1)
    candidate.settings.push_back(set.names->setting("label", set.names->reference(person->column)));
  if (person->part != NamePart::kWhole)
    candidate.settings.push_back(set.names->setting(
        "nameRule", text_of({.first = person->part, .second = person->part, .all_pairs = true})));
}

Candidate candidate_for(const Set& set, Grounds grounds, Metric metric) {
  const char* const heading = metric == Metric::kEuclidean ? "distance"
                              : metric == Metric::kCosine  ? "cosine similarity"
                                                           : "";
  Candidate candidate{std::move(grounds),
                      {},
                      {{.systems = {{.name = file_stem(set.table->survey->file), .heading = heading}}}}};
  candidate.needs_whole_survey = true;
  if (metric != Metric::kGiven && !set.table->options.metric)
    candidate.settings.push_back(set.table->setting("metric", "cosine"));
  if (metric == Metric::kGiven) candidate.settings.push_back(set.table->setting("shape", "matrix"));
  return candidate;
}

Metric metric_of(const Set& set) { return set.table->options.metric.value_or(Metric::kCosine); }

bool is_symmetric(const Set& set) {
  const Table& table = *set.table;
  const auto& rows = table.survey->sample;
  const std::size_t size = std::min(table.survey->unbroken_rows, table.width() - set.cells.front());
  for (std::size_t a = 1; a < std::min(size, set.cells.size()); ++a) {
    const double upper = table.number(rows.front(), set.cells[a]);
    if (std::abs(upper - table.number(rows[a], set.cells.front())) >
        kFloatError * std::max(1.0, std::abs(upper)))
      return false;
  }
  return true;
}

void propose_all_pairs(const Set& set, std::vector<Candidate>& candidates) {
  const bool has_list = set.names != set.table;
  for (const Person& person : people_of(set, false)) {
    // Numbers from 0 are pandas' headings for anything, so they may pair with people's by accident.
    const Grounds grounds{
        .backing = has_list && person.part == NamePart::kWhole ? Backing::kPeople : Backing::kScores,
        .challenges = (*set.table)[set.cells.front()].name == "0"};
    add_parts(set, person, {.metric = metric_of(set)},
              candidates.emplace_back(candidate_for(set, grounds, metric_of(set))));
    // With a column for each sample or each person, the numbers may be scores already.
    const bool is_square = set.cells.size() == set.names->survey->rows;
    if (set.table->survey->header.exists() || (!is_square && set.cells.size() != person.people)) continue;
    const Pairing pairing = !is_square          ? Pairing::kColumns
                            : is_symmetric(set) ? Pairing::kAllPairs
                                                : Pairing::kOrderedPairs;
    add_parts(set, person, {.metric = Metric::kGiven, .pairing = pairing},
              candidates.emplace_back(candidate_for(set, grounds, Metric::kGiven)));
    candidates.back().needs_answer = candidates[candidates.size() - 2].needs_answer =
        !set.table->options.metric && !set.table->options.spelling.shape;
  }
}

void propose_trials(const std::vector<Set>& sets, const Table& list, std::vector<Candidate>& candidates) {
  std::vector<std::string> samples;
  for (const Set& set : sets) {
    if (!set.sample) return;
    samples.insert(samples.end(), (*set.names)[*set.sample].spellings.begin(),
                   (*set.names)[*set.sample].spellings.end());
  }
  const NameList known(samples, NamePart::kWhole);
  Columns names = list.free_columns([&](const Profile& column) {
    return !column.is_blank() && !holds_only_labels(column) &&
           known.may_share({column.spellings, NamePart::kWhole});
  });
  const bool is_partial =
      std::ranges::any_of(sets, [](const Set& set) { return !set.names->survey->is_whole_file; });
  if (names.size() < 2 && is_partial)
    names = list.free_columns(
        [](const Profile& column) { return column.is_text() && !holds_only_labels(column); });
  if (names.size() < 2) return;
  const NameForm form = known.form_with({list[names[0]].spellings, NamePart::kWhole});
  std::vector<Draft> truths = label_truths(list);
  if (truths.empty()) truths = id_truths(list);
  for (const Draft& truth : truths) {
    for (const Draft& draft : with_filters(list, truth)) {
      Candidate& candidate =
          candidates.emplace_back(candidate_for(sets.front(), draft, metric_of(sets.front())));
      if (draft.backing == Backing::kScores && !list.has_header() &&
          std::holds_alternative<ByLabel>(draft.part.truth))
        candidate.backing = Backing::kWords;
      for (const Set& set : sets)
        add_parts(set, std::nullopt,
                  {.is_gallery = &set != sets.data(),
                   .metric = metric_of(sets.front()),
                   .pairing = Pairing::kListed},
                  candidate);
      candidate.files.push_back(list.file);
      candidate.sources.front().key = {.part = draft.part, .names = {{names[0], form}, {names[1], form}}};
    }
  }
}

int gallery_leaning(const Set& set) {
  const std::string& file = set.table->survey->file;
  const std::string name = file_stem(folder_of(file)) + " " + file_stem(file);
  return (set.table->options.is_gallery ? 2 : 0) +
         static_cast<int>(suggests(name, Sense::kModel) && !suggests(name, Sense::kProbe) &&
                          !lowercase(name).contains("model")) -
         static_cast<int>(suggests(name, Sense::kProbe));
}

void propose_search(const Set& probes, const Set& gallery, std::vector<Candidate>& candidates) {
  for (const Person& own : people_of(probes, true)) {
    for (const Person& other : people_of(gallery, true)) {
      const bool is_named = own.part == NamePart::kWhole && other.part == NamePart::kWhole;
      Candidate& candidate = candidates.emplace_back(candidate_for(
          probes, {.backing = is_named ? Backing::kWords : Backing::kNames}, metric_of(probes)));
      add_parts(probes, own, {.metric = metric_of(probes), .pairing = Pairing::kGallery}, candidate);
      add_parts(gallery, other,
                {.is_gallery = true, .metric = metric_of(probes), .pairing = Pairing::kGallery}, candidate);
    }
  }
}

}  // namespace

std::vector<Candidate> recognise_vectors(std::span<const Table> tables) {
  std::vector<Set> sets;
  for (const Table& table : tables) {
    if (Columns cells = dimensions_of(table); !cells.empty())
      sets.push_back(set_of(table, std::move(cells), tables));
  }
  std::vector<Candidate> candidates;
  const bool is_search = sets.size() == 2 && sets[0].cells.size() == sets[1].cells.size() &&
                         gallery_leaning(sets[0]) != gallery_leaning(sets[1]);
  if (is_search && gallery_leaning(sets[0]) > gallery_leaning(sets[1])) std::swap(sets[0], sets[1]);
  if (is_search) propose_search(sets[0], sets[1], candidates);
  for (const Set& set : is_search ? std::span<const Set>() : sets) propose_all_pairs(set, candidates);
  for (const Table& list : tables) {
    if (sets.empty() || !dimensions_of(list).empty() || !is_a_list_of_trials(list)) continue;
    if (is_search) propose_trials(sets, list, candidates);
    for (const Set& set : is_search ? std::span<const Set>() : sets) propose_trials({set}, list, candidates);
  }
  return candidates;
}

}  // namespace eerlab
