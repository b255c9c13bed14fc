#include "infer/propose.h"

#include <algorithm>

#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/shapes/shapes.h"
#include "infer/sources.h"
#include "infer/told.h"

namespace eerlab {
namespace {

/// Adds what the user has said of whole sources.
void complete(Candidate& candidate, Tables tables) {
  for (Source& source : std::exchange(candidate.sources, {})) {
    for (const Part* part : parts_of(source)) {
      if (!holds(candidate.files, part->file)) candidate.files.push_back(part->file);
      const auto* ids = std::get_if<ByIds>(&part->truth);
      source.leaves_out_self |= tables[part->file].options.keeps_self == false ||
                                (ids != nullptr && ids->pairs.front().rule.all_pairs);
    }
    std::ranges::move(split_by_system(source, tables), std::back_inserter(candidate.sources));
  }
}

/// Whether `whole` reads the files of `part`, and more, by a key that holds or replaces its truth.
bool takes_in(const Candidate& whole, const Candidate& part, Tables tables) {
  if (whole.sources.empty() || part.sources.empty() || !whole.sources.front().key ||
      whole.truth == Basis::kOffered || whole.files.size() <= part.files.size())
    return false;
  const Part& truth = part.sources.front().truth_part();
  const std::size_t key = whole.sources.front().key->part.file;
  return (truth.file == key || tables[key].options.is_key ||
          (std::holds_alternative<ByVectors>(truth.truth) && !whole.sources.front().key->names.empty())) &&
         std::ranges::all_of(part.files, [&whole](std::size_t file) { return holds(whole.files, file); });
}

}  // namespace

Result<Proposals> propose(Tables tables, std::vector<bool> is_optional) {
  Proposals proposals{.is_optional = std::move(is_optional)};
  std::vector<Table> sound;
  for (const Table& table : tables) {
    if (auto problem = unknown_column(table, tables)) return std::unexpected(*problem);
    const auto fault = fault_in(table);
    proposals.if_unread.push_back(in_file(fault ? *fault : why_unread(table), table.survey->file).error());
    if (table.options.is_unused) proposals.is_optional[table.file] = true;
    if (!fault && !table.options.is_unused) sound.push_back(table);
  }
  std::vector<Candidate> allowed;
  std::vector<Basis> explained(tables.size());
  for (const auto shape : {shapes::rows, shapes::class_columns, shapes::lists, shapes::keyed,
                           shapes::sample_scores, shapes::matrix, shapes::cells, shapes::vectors}) {
    for (Candidate& candidate : shape(sound)) {
      complete(candidate, tables);
      const auto problem = unmet_option(candidate.sources, tables);
      // The best reading of a file says which of the options is in its way.
      for (const std::size_t file : candidate.files) {
        if (candidate.truth <= std::max(explained[file], Basis::kOffered)) continue;
        explained[file] = candidate.truth;
        if (problem) proposals.if_unread[file] = *problem;
      }
      if (!problem) allowed.push_back(std::move(candidate));
    }
  }
  std::ranges::copy_if(allowed, std::back_inserter(proposals.candidates), [&](const Candidate& candidate) {
    return std::ranges::none_of(allowed,
                                [&](const Candidate& other) { return takes_in(other, candidate, tables); });
  });
  return proposals;
}

}  // namespace eerlab
