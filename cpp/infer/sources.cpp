#include "infer/sources.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

void name_systems(Source& source, const std::string& name, bool is_alone) {
  for (std::size_t k = 0; k < source.systems.size(); ++k) {
    SystemLayout& system = source.systems[k];
    const std::string numbered = name + " " + std::to_string(source.parts.front().scores[k] + 1);
    system.name = is_alone ? name : system.heading.empty() ? numbered : system.heading;
  }
}

std::vector<std::string> words_besides(const std::string& heading, Sense sense) {
  auto words = words_of(heading);
  std::erase_if(words, [sense](const std::string& word) { return is_just(word, sense); });
  return words;
}

TrialClass& class_of(List& list) { return std::get<OneClass>(list.draft.part.truth).meaning; }

/// Puts the part's columns in the order of the source's, where they have the same headings.
bool add_part(Source& source, const Draft& draft) {
  if (source.parts.empty()) source.systems = draft.systems;
  if (draft.systems.size() != source.systems.size()) return false;
  Part& part = source.parts.emplace_back(draft.part);
  Columns ordered;
  for (const SystemLayout& system : source.systems) {
    const auto same = std::ranges::find(draft.systems, system.heading, &SystemLayout::heading);
    if (same != draft.systems.end() && !same->heading.empty())
      ordered.push_back(part.scores[static_cast<std::size_t>(same - draft.systems.begin())]);
  }
  if (ordered.size() == part.scores.size()) part.scores = ordered;
  return true;
}

}  // namespace

std::vector<Source> sources_of(const Table& table, const Draft& scored, const Table& truth_table,
                               const Draft& truth, std::span<const Draft> labels,
                               const std::optional<std::vector<NameColumn>>& key_names) {
  std::vector<Source> sources;
  const Draft* previous = nullptr;
  for (std::size_t k = 0; k < scored.systems.size(); ++k) {
    const auto words = words_besides(scored.systems[k].heading, Sense::kScore);
    const auto pairs = [&](const Draft& label) {
      const auto* by_label = std::get_if<ByLabel>(&label.part.truth);
      return by_label != nullptr && !words.empty() && !label.needs_answer &&
             suggests(truth_table[by_label->column].name, Sense::kLabel) &&
             words_besides(truth_table[by_label->column].name, Sense::kLabel) == words;
    };
    const auto partner = std::ranges::find_if(labels, pairs);
    const Draft& own = partner == labels.end() || pairs(truth) ? truth : *partner;
    if (&own != std::exchange(previous, &own)) {
      Source& source =
          sources.emplace_back(Source{.parts = {scored.part}, .meaning_is_fixed = own.meaning_is_fixed});
      if (key_names) source.key = {.part = truth.part, .names = *key_names};
      Part& labelled = key_names ? source.key->part : source.parts.front();
      std::tie(labelled.truth, labelled.attack, labelled.no_attack) =
          std::tie(own.part.truth, own.part.attack, own.part.no_attack);
      source.parts.front().scores.clear();
    }
    sources.back().parts.front().scores.push_back(scored.part.scores[k]);
    sources.back().systems.push_back(scored.systems[k]);
  }
  for (Source& source : sources)
    name_systems(source, file_stem(table.survey->file), scored.systems.size() == 1);
  return sources;
}

std::vector<Source> paired_lists(std::vector<List> lists, const std::string& name, bool may_pool) {
  const auto count = [&](TrialClass meaning) { return std::ranges::count(lists, meaning, class_of); };
  // In a countermeasure's lists, spoofs are the class to reject.
  const bool has_impostors = count(TrialClass::kImpostor) > 0;
  for (List& list : lists) {
    if (!has_impostors && class_of(list) == TrialClass::kSpoof) class_of(list) = TrialClass::kImpostor;
  }
  const bool is_one_system =
      may_pool || (count(TrialClass::kGenuine) == 1 && count(TrialClass::kImpostor) == 1);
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
    if (!add_part(sources[place], list.draft)) return {};
  }
  for (std::size_t k = 0; k < sources.size(); ++k) {
    const auto has = [&](TrialClass meaning) {
      return std::ranges::any_of(sources[k].parts, [meaning](const Part& part) {
        return std::get<OneClass>(part.truth).meaning == meaning;
      });
    };
    if (!has(TrialClass::kGenuine) || !has(TrialClass::kImpostor)) return {};
    name_systems(sources[k], names[k].empty() ? name : names[k], sources[k].systems.size() == 1);
  }
  return sources;
}

void make_names_distinct(Layout& layout) {
  std::vector<std::pair<std::string*, std::string_view>> systems;
  for (Source& source : layout.sources) {
    for (SystemLayout& system : source.systems)
      systems.emplace_back(&system.name, layout.files[source.parts.front().file].file);
  }
  const auto qualify_twins = [&systems](auto qualified) {
    std::vector<std::string> before;
    before.reserve(systems.size());
    for (const auto& system : systems) before.push_back(*system.first);
    for (std::size_t k = 0; k < systems.size(); ++k) {
      const auto earlier =
          std::count(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(k), before[k]);
      if (std::ranges::count(before, before[k]) > 1)
        *systems[k].first = qualified(before[k], systems[k].second, earlier);
    }
  };
  qualify_twins([](const std::string& name, std::string_view file, auto) {
    return name == file_stem(file) ? name : file_stem(file) + "/" + name;
  });
  qualify_twins([](const std::string& name, std::string_view file, auto) {
    return folder_of(file).empty() ? name : file_stem(folder_of(file)) + "/" + name;
  });
  qualify_twins([](const std::string& name, std::string_view, auto earlier) {
    return earlier == 0 ? name : name + " (" + std::to_string(earlier + 1) + ")";
  });
}

}  // namespace eerlab
