#include <algorithm>

#include "base/text.h"
#include "infer/samples.h"
#include "infer/scored.h"
#include "infer/shapes/shapes.h"
#include "infer/tuning.h"

namespace eerlab::shapes {
namespace {

using Sets = std::span<const SampleRows>;

/// One source from these sets, of which any after the first is the gallery.
Source vector_source(Sets sets, Pairing pairing, const std::vector<std::optional<Owner>>& people = {},
                     bool enrols_mean = false) {
  const Table& first = *sets.front().table;
  const Metric metric = first.options.metric.value_or(Metric::kCosine);
  Source source = source_for(first, metric, first.vectors);
  for (std::size_t k = 0; k < sets.size(); ++k) {
    add_samples(source, sets[k], people.empty() ? std::nullopt : people[k],
                {.cells = sets[k].table->run,
                 .is_gallery = k > 0,
                 .enrols_mean = enrols_mean,
                 .metric = metric,
                 .pairing = pairing});
  }
  return source;
}

/// Sets that one table names are several models' vectors of the same samples.
void add_all_pairs(Sets sets, Candidates& found) {
  for (const SampleRows& first : sets) {
    if (&first != &*std::ranges::find(sets, first.names, &SampleRows::names)) continue;
    for (const Owner& person : people_of(first)) {
      Candidate& candidate = found.emplace_back(person.basis);
      for (const SampleRows& set : sets) {
        if (set.names == first.names)
          candidate.sources.push_back(vector_source({&set, 1}, Pairing::kAllPairs, {person}));
      }
    }
  }
}

bool is_told_to_average(Sets sets) {
  return std::ranges::any_of(sets, [](const SampleRows& set) { return set.table->options.enrols_mean; });
}

void add_search(Sets sets, Basis most, Candidates& found) {
  const bool is_told = is_told_to_average(sets);
  for (const Owner& own : people_of(sets[0], true)) {
    for (const Owner& other : people_of(sets[1], true)) {
      // A gallery that is named as one outranks every pair within each set.
      const Basis basis = std::min(own.basis, other.basis);
      found.push_back({basis == Basis::kGuessed ? std::min(most, Basis::kStated) : basis,
                       {vector_source(sets, Pairing::kGallery, {own, other}, is_told)}});
      if (!is_told && most < Basis::kStated && other.people < sets[1].names->survey->rows)
        found.push_back({Basis::kOffered, {vector_source(sets, Pairing::kGallery, {own, other}, true)}});
    }
  }
}

/// `names` are the list's two columns of samples. With none, its rows meet the vectors by position.
void add_keyed(Sets sets, const Table& list, const std::vector<NameColumn>& names, Basis most,
               Candidates& found, const std::optional<Owner>& averaged = {}) {
  for (const RowTruth& truth : list.truths) {
    Source source = averaged ? vector_source(sets, Pairing::kListed, {std::nullopt, averaged}, true)
                             : vector_source(sets, names.empty() ? Pairing::kRowByRow : Pairing::kListed);
    source.key = {.part = part_with(list, truth.truth), .names = names};
    add_facets(list, source.key->part, names);
    source.meaning_is_fixed = truth.meaning_is_fixed;
    found.push_back({std::min(truth.basis, most), {std::move(source)}});
  }
}

void add_listed(Sets sets, const Table& list, Candidates& found) {
  Words samples;
  for (const SampleRows& set : sets) {
    if (!set.sample) return;
    std::ranges::copy((*set.names)[*set.sample].spellings, std::back_inserter(samples));
  }
  const NameList known(samples, NamePart::kWhole);
  const bool is_partial =
      std::ranges::any_of(sets, [](const SampleRows& set) { return !set.names->survey->is_whole_file; });
  Columns names = list.with(&Roles::join, Basis::kGuessed);
  std::erase_if(names, [&](std::size_t column) {
    return !(is_partial && list[column].is_text()) &&
           !known.may_share({list[column].spellings, NamePart::kWhole});
  });
  if (names.size() < 2) return;
  NameForm form = known.form_with({list[names[0]].spellings, NamePart::kWhole});
  form.any_folder =
      !known.may_share({list[names[0]].spellings, NamePart::kWhole}) && !known.merges({.any_folder = true});
  add_keyed(sets, list, {{names[0], form}, {names[1], form}}, Basis::kTold, found);
}

/// A list that pairs the gallery's people, and not its samples, with the probes.
void add_listed_people(Sets sets, const Table& list, Candidates& found) {
  const Columns names = list.with(&Roles::join, Basis::kGuessed);
  if (names.size() < 2 || !sets[0].sample) return;
  for (const Owner& person : people_of(sets[1], true)) {
    const NameList people((*sets[1].names)[person.column].spellings, person.part);
    const auto models = std::ranges::find_if(names, [&](std::size_t column) {
      return people.may_share({list[column].spellings, NamePart::kWhole});
    });
    if (models == names.end()) continue;
    const std::size_t probes = names[models == names.begin() ? 1 : 0];
    const NameForm form = NameList((*sets[0].names)[*sets[0].sample].spellings, NamePart::kWhole)
                              .form_with({list[probes].spellings, NamePart::kWhole});
    add_keyed(sets, list, {{*models, form}, {probes, form}}, Basis::kTold, found, person);
  }
}

/// A list of trials between the probes and the gallery.
void add_listed_across(Sets sets, const Table& list, Candidates& found) {
  if (is_told_to_average(sets)) {
    add_listed_people(sets, list, found);
  } else {
    add_listed(sets, list, found);
  }
}

void add_owners(Sets sets, Candidates& found) {
  const Table& first = *sets.front().table;
  Source source = vector_source(sets, Pairing::kAllPairs);
  source.systems.front().name =
      folder_of(first.survey->file).empty() ? "vectors" : file_stem(folder_of(first.survey->file));
  for (std::size_t k = 0; k < sets.size(); ++k) {
    auto& truth = std::get<ByVectors>(source.parts[k].truth);
    std::tie(truth.owner, truth.is_gallery) = std::pair(sets[k].table->path, false);
  }
  found.push_back(
      {first.options.spelling.shape == Shape::kPerson ? Basis::kTold : Basis::kOffered, {std::move(source)}});
}

}  // namespace

Candidates vectors(Tables tables) {
  std::vector<SampleRows> sets;
  std::vector<SampleRows> unnamed;
  for (const Table& table : tables) {
    if (table.vectors == Basis::kNone) continue;
    sets.push_back(samples_in(table, tables));
    if (table.run.size() == table.survey->header.width) unnamed.push_back({.table = &table, .names = &table});
  }
  const auto are_alike = [](Sets some) {
    return !some.empty() && std::ranges::all_of(some, [&](const SampleRows& set) {
      return set.table->run.size() == some.front().table->run.size();
    });
  };
  Candidates found;
  const auto leaning = [](const SampleRows& set) {
    return std::tuple(set.table->gallery, set.table->probes == Basis::kNone, set.names->survey->rows);
  };
  const bool is_search = sets.size() == 2 && are_alike(sets) &&
                         (sets[0].names != sets[1].names || leaning(sets[0]) != leaning(sets[1]));
  if (is_search && leaning(sets[0]) > leaning(sets[1])) std::swap(sets[0], sets[1]);
  // Unless a name says that one is the gallery, each set may as well be compared within itself.
  const Basis search = is_search ? std::max(sets[1].table->gallery, Basis::kGuessed) : Basis::kNone;
  const auto& rule = sets.empty() ? std::nullopt : sets[0].names->options.name_rule;
  if (search > (rule && rule->all_pairs ? Basis::kGuessed : Basis::kNone)) add_search(sets, search, found);
  // It matters which set is averaged, and nothing says.
  if (search == Basis::kGuessed && is_told_to_average(sets) && sets[0].table->probes == Basis::kNone)
    add_search(std::array{sets[1], sets[0]}, search, found);
  if (search < Basis::kStated) add_all_pairs(sets, found);
  if (are_alike(unnamed) && unnamed.size() >= tuning::kLeastRun) add_owners(unnamed, found);
  for (const Table& list : sets.empty() ? Tables{} : tables) {
    if (list.run.empty() && list.has_truth(Basis::kGuessed) && are_alike(unnamed) && unnamed.size() <= 2)
      add_keyed(
          unnamed, list, {},
          unnamed.front().table->options.spelling.shape == Shape::kPairs ? Basis::kTold : Basis::kGuessed,
          found);
    if (!lists_trials(list)) continue;
    const bool are_two_sides =
        is_search && (search >= Basis::kStated || sets[0].table->probes != Basis::kNone);
    if (are_two_sides) add_listed_across(sets, list, found);
    for (const SampleRows& set : are_two_sides ? Sets{} : sets) add_listed({&set, 1}, list, found);
  }
  return found;
}

}  // namespace eerlab::shapes
