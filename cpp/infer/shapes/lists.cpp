#include <algorithm>

#include "base/text.h"
#include "infer/shapes/shapes.h"
#include "infer/sources.h"
#include "infer/tuning.h"

namespace eerlab::shapes {
namespace {

struct ListFile {
  const Table* table = nullptr;
  TrialClass meaning = TrialClass::kOther;
};

std::vector<Source> sources_of_lists(const std::vector<ListFile>& files, bool pools) {
  std::vector<List> lists;
  std::vector<const Table*> tables;
  for (const auto& [table, meaning] : files) {
    lists.push_back({with_scores(*table, OneClass{.meaning = meaning}).back(), table->words});
    tables.push_back(table);
  }
  return paired_lists(std::move(lists), name_of_lists(tables), pools);
}

/// Each word that half of the names have may be the genuine class's.
Candidates halved_by_a_word(std::vector<ListFile> files) {
  std::vector<std::vector<bool>> halves;
  for (std::size_t k = 0; k < files.size() && halves.size() < tuning::kMostChoices; ++k) {
    for (const std::string& word : files.size() == 2 ? Words{""} : files[k].table->words) {
      std::vector<bool> half(files.size());
      for (std::size_t other = 0; other < files.size(); ++other)
        half[other] = other == k || holds(files[other].table->words, word);
      if (2 * std::ranges::count(half, true) == std::ssize(files) && !holds(halves, half))
        halves.push_back(half);
    }
  }
  Candidates found;
  for (const std::vector<bool>& half : halves) {
    for (std::size_t k = 0; k < files.size(); ++k)
      files[k].meaning = half[k] ? TrialClass::kGenuine : TrialClass::kImpostor;
    if (auto sources = sources_of_lists(files, false); !sources.empty())
      found.push_back({Basis::kOffered, std::move(sources)});
  }
  return found;
}

}  // namespace

Candidates lists(Tables tables) {
  std::vector<ListFile> files;
  Basis basis = Basis::kNone;
  for (const Table& table : tables) {
    if (tables.size() < 2 || with_scores(table, OneClass{}).empty()) continue;
    files.push_back({&table, table.list_class});
    basis = std::max(basis, table.list);
  }
  // Of two files, the user need name only one.
  for (std::size_t k = 0; k < 2 && files.size() == 2; ++k) {
    if (files[k].table->list == Basis::kTold && files[1 - k].table->list != Basis::kTold)
      files[1 - k].meaning =
          files[k].meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
  }
  std::vector<ListFile> named = files;
  std::erase_if(named, [](const ListFile& file) { return file.meaning == TrialClass::kOther; });
  const auto genuine = std::ranges::count(named, TrialClass::kGenuine, &ListFile::meaning);
  if (genuine == 0 || genuine == std::ssize(named)) {
    std::erase_if(files, [](const ListFile& file) {
      return file.table->matrix || !file.table->with(&Roles::label, Basis::kAlone).empty();
    });
    return halved_by_a_word(std::move(files));
  }
  for (const bool pools : {false, true}) {
    if (auto sources = sources_of_lists(named, pools); !sources.empty())
      return {{pools && basis != Basis::kTold ? Basis::kOffered : basis, std::move(sources)}};
  }
  return {obstacle({named.front().table->file}, refuse(Cause::kUnpairedLists),
                   named.front().table->survey->file)};
}

}  // namespace eerlab::shapes
