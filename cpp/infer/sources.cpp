#include "infer/sources.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

void name_systems(Source& source, const std::string& name, bool is_alone) {
  source.name = name;
  for (std::size_t k = 0; k < source.systems.size(); ++k) {
    SystemLayout& system = source.systems[k];
    const std::string numbered = name + " " + std::to_string(source.parts.front().scores[k] + 1);
    system.name = is_alone ? name : system.heading.empty() ? numbered : system.heading;
  }
}

TrialClass& class_of(List& list) { return std::get<OneClass>(list.scored.part.truth).meaning; }

/// Puts the part's columns in the order of the source's, where they have the same headings.
bool add_part(Source& source, const Scored& scored) {
  if (source.parts.empty()) source.systems = scored.systems;
  if (scored.systems.size() != source.systems.size()) return false;
  Part& part = source.parts.emplace_back(scored.part);
  Columns ordered;
  for (const SystemLayout& system : source.systems) {
    const auto same = std::ranges::find(scored.systems, system.heading, &SystemLayout::heading);
    if (same != scored.systems.end() && !same->heading.empty())
      ordered.push_back(part.scores[static_cast<std::size_t>(same - scored.systems.begin())]);
  }
  if (ordered.size() == part.scores.size()) part.scores = ordered;
  // The audits see a facet only if every part has it.
  if (part.facets != source.parts.front().facets)
    std::ranges::for_each(source.parts, [](Part& own) { own.facets.clear(); });
  return true;
}

/// A column that only some of the lists have is no system, unless its heading says so.
void drop_optional_systems(Scored& scored) {
  if (std::ranges::all_of(scored.systems, &SystemLayout::is_optional)) return;
  for (auto k = std::ssize(scored.systems) - 1; k >= 0; --k) {
    if (!scored.systems[static_cast<std::size_t>(k)].is_optional) continue;
    scored.systems.erase(scored.systems.begin() + k);
    scored.part.scores.erase(scored.part.scores.begin() + k);
  }
}

}  // namespace

std::vector<Source> sources_of(const Table& table, const Scored& scored, const Table& truth_table,
                               const RowTruth& truth, const std::optional<KeyLayout>& key) {
  std::vector<Source> sources;
  const RowTruth* previous = nullptr;
  for (std::size_t k = 0; k < scored.systems.size(); ++k) {
    const Words& words = table.roles[scored.part.scores[k]].words;
    const auto goes_with_it = [&](const RowTruth& other) {
      const auto* label = std::get_if<ByLabel>(&other.truth);
      return label != nullptr && !words.empty() && truth.basis == Basis::kStated &&
             truth_table.roles[label->column].label >= Basis::kStated &&
             truth_table.roles[label->column].words == words;
    };
    const auto partner = std::ranges::find_if(truth_table.truths, goes_with_it);
    const RowTruth& own = partner == truth_table.truths.end() || goes_with_it(truth) ? truth : *partner;
    if (&own != std::exchange(previous, &own)) {
      Source& source = sources.emplace_back(
          Source{.parts = {scored.part}, .key = key, .meaning_is_fixed = own.meaning_is_fixed});
      Part& labelled = key ? source.key->part : source.parts.front();
      labelled.truth = own.truth;
      std::erase_if(labelled.facets, [&](const Facet& facet) {
        return holds(uses_of(labelled), Use{Role::kLabel, facet.column});
      });
      source.parts.front().scores.clear();
    }
    sources.back().parts.front().scores.push_back(scored.part.scores[k]);
    sources.back().systems.push_back(scored.systems[k]);
  }
  const bool is_alone = scored.systems.size() == 1;
  for (Source& source : sources) name_systems(source, file_stem(table.survey->file), is_alone);
  return sources;
}

std::string name_of_lists(const std::vector<const Table*>& lists) {
  Words stems;
  for (const Table* list : lists) stems.push_back(file_stem(list->survey->file));
  if (stems.empty() || !lists.front()->system.empty()) return stems.empty() ? "" : lists.front()->system;
  std::ranges::sort(stems);
  return joined(stems, " + ");
}

std::vector<Source> paired_lists(std::vector<List> lists, const std::string& name, bool pools) {
  const auto count = [&](TrialClass meaning) { return std::ranges::count(lists, meaning, class_of); };
  // In a countermeasure's lists, spoofs are the class to reject.
  const bool has_impostors = count(TrialClass::kImpostor) > 0;
  const bool are_uneven = std::ranges::any_of(lists, [&](const List& list) {
    return list.scored.systems.size() != lists.front().scored.systems.size();
  });
  for (List& list : lists) {
    if (are_uneven) drop_optional_systems(list.scored);
    if (!has_impostors && class_of(list) == TrialClass::kSpoof) class_of(list) = TrialClass::kImpostor;
  }
  const bool is_one_system = pools || (count(TrialClass::kGenuine) == 1 && count(TrialClass::kImpostor) == 1);
  std::vector<std::string> names;
  std::vector<Source> sources;
  for (List& list : lists) {
    auto own = list.words;
    std::erase_if(own, [&](const std::string& word) {
      return std::ranges::all_of(
          lists, [&](List& other) { return class_of(other) != class_of(list) || holds(other.words, word); });
    });
    const std::string system = is_one_system ? name : joined(own, "_");
    const auto place = static_cast<std::size_t>(std::ranges::find(names, system) - names.begin());
    if (place == names.size()) names.push_back(system);
    sources.resize(names.size());
    if (!add_part(sources[place], list.scored)) return {};
  }
  for (std::size_t k = 0; k < sources.size(); ++k) {
    const auto lists_of = [&](TrialClass meaning) {
      return std::ranges::count(sources[k].parts, meaning,
                                [](const Part& part) { return std::get<OneClass>(part.truth).meaning; });
    };
    const auto [fewer, more] = std::minmax({lists_of(TrialClass::kGenuine), lists_of(TrialClass::kImpostor)});
    if (fewer == 0 || (more > 1 && !pools)) return {};
    name_systems(sources[k], names[k].empty() ? name : names[k], sources[k].systems.size() == 1);
  }
  return sources;
}

}  // namespace eerlab
