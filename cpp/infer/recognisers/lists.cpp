// A file for each class.

#include <algorithm>

#include "base/text.h"
#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"

namespace eerlab {
namespace {

struct File {
  const Table* table = nullptr;
  List list;
  std::optional<TrialClass> meaning;
  bool may_have_labels = false;
};

/// The class in the file's name, or else in its one column's heading or its folder's name.
std::optional<File> as_list(const Table& table) {
  const auto scored = with_scores(table, {{}, {.file = table.file, .truth = OneClass{}}});
  const std::string& path = table.survey->file;
  const std::string stem = file_stem(path);
  if (scored.empty() || (holds_only_labels(table[scored.back().part.scores.front()]) &&
                         !table.options.list_class && !class_in_name(stem)))
    return std::nullopt;
  File file{.table = &table,
            .list = {.draft = with_filters(table, scored.back()).back()},
            .meaning = table.options.list_class};
  name_sides(table, file.list.draft.part);
  file.may_have_labels =
      !table
           .free_columns(
               [](const Profile& column) { return holds_only_labels(column) && !column.has_at_most(1); },
               file.list.draft.part.scores)
           .empty();

  const std::string folder(folder_of(path));
  const auto& systems = file.list.draft.systems;
  const std::string stem_path = folder + "/" + stem;
  const std::string past_folder = std::string(folder_of(folder)) + "/" + stem;
  file.list.words = words_of(stem_path);
  for (const auto& [name, others] :
       {std::pair(stem, folder), std::pair(systems.size() == 1 ? systems.front().heading : "", stem_path),
        std::pair(std::string(file_name(folder)), past_folder)}) {
    if (const auto named = class_in_name(name); named && !file.meaning) {
      file.meaning = named->meaning;
      file.list.words = words_of(others + "/" + named->rest);
    }
  }
  return file;
}

/// What one system's lists are called: the words besides the class, or else the files' names.
std::string name_of(const std::vector<File>& files) {
  std::vector<std::string> stems;
  stems.reserve(files.size());
  for (const File& file : files) stems.push_back(file_stem(file.table->survey->file));
  const auto named = class_in_name(stems.front());
  if (named && !named->rest.empty() && !names_a_score(named->rest)) return named->rest;
  std::ranges::sort(stems);
  return joined(stems, " + ");
}

std::optional<Candidate> candidate_of(const std::vector<File>& files, Backing backing, bool may_pool) {
  Candidate candidate{{.backing = backing, .needs_answer = may_pool && backing != Backing::kTold}};
  std::vector<List> lists;
  for (const File& file : files) {
    lists.push_back(file.list);
    lists.back().draft.part.truth = OneClass{.meaning = file.meaning.value_or(TrialClass::kOther)};
    candidate.files.push_back(file.table->file);
    add_terms(candidate, file.list.draft);
    if (file.table->options.list_class) continue;
    const char* const option = file.meaning == TrialClass::kGenuine ? "positive"
                               : file.meaning == TrialClass::kSpoof ? "spoof"
                                                                    : "negative";
    candidate.settings.push_back({.option = option, .value = file.table->survey->file});
  }
  candidate.sources = paired_lists(std::move(lists), name_of(files), may_pool);
  return candidate.sources.empty() ? std::nullopt : std::optional(std::move(candidate));
}

/// Each word that half of the names have may be the genuine class's.
std::vector<Candidate> halved_by_a_word(std::vector<File> files) {
  std::vector<std::vector<bool>> halves;
  for (std::size_t k = 0; k < files.size(); ++k) {
    for (const std::string& word : files.size() == 2 ? std::vector<std::string>{""} : files[k].list.words) {
      std::vector<bool> half(files.size());
      for (std::size_t other = 0; other < files.size(); ++other)
        half[other] = other == k || holds(files[other].list.words, word);
      if (2 * std::ranges::count(half, true) == std::ssize(files) && !holds(halves, half))
        halves.push_back(half);
    }
  }
  std::vector<Candidate> candidates;
  for (const std::vector<bool>& half : halves) {
    for (std::size_t k = 0; k < files.size(); ++k)
      files[k].meaning = half[k] ? TrialClass::kGenuine : TrialClass::kImpostor;
    if (auto candidate = candidate_of(files, Backing::kOpen, false))
      candidates.push_back(std::move(*candidate));
  }
  return candidates;
}

}  // namespace

std::vector<Candidate> recognise_lists(std::span<const Table> tables) {
  std::vector<File> files;
  for (const Table& table : tables) {
    if (auto file = tables.size() > 1 ? as_list(table) : std::nullopt) files.push_back(std::move(*file));
  }
  const auto is_told = [](const File& file) { return file.table->options.list_class.has_value(); };
  const bool any_told = std::ranges::any_of(files, is_told);
  if (any_told && files.size() == 2 && !std::ranges::all_of(files, is_told)) {
    const std::size_t told = is_told(files[0]) ? 0 : 1;
    files[1 - told].meaning =
        files[told].meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
  }
  std::vector<File> named = files;
  std::erase_if(named, [](const File& file) { return !file.meaning; });
  const auto genuine = std::ranges::count(named, TrialClass::kGenuine, &File::meaning);
  if (genuine == 0 || genuine == std::ssize(named)) {
    std::erase_if(files, [](const File& file) { return file.may_have_labels || file.table->survey->grid; });
    return halved_by_a_word(std::move(files));
  }
  for (const bool may_pool : {false, true}) {
    if (auto candidate = candidate_of(named, any_told ? Backing::kTold : Backing::kWords, may_pool))
      return {std::move(*candidate)};
  }
  return {obstacle({named.front().table->file}, refuse(Cause::kUnpairedLists),
                   named.front().table->survey->file)};
}

}  // namespace eerlab
