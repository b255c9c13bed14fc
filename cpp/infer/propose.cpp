#include "infer/propose.h"

#include <algorithm>

#include "base/text.h"
#include "infer/pooling.h"
#include "infer/roles/roles.h"
#include "infer/shapes/shapes.h"
#include "infer/splitting.h"
#include "infer/told.h"

namespace eerlab {
namespace {

/// An option for all files may find its column in both the scores and their key, and must count it once. The
/// key's is the better, since it also describes the trials that have no score.
void drop_repeated_columns(Source& source, Tables tables) {
  if (!source.key || source.parts.front().scores.empty()) return;
  Part& scores = source.parts.front();
  for (const ColumnChoice& choice : tables[scores.file].options.columns) {
    const auto columns = choice.role == Role::kGroup ? &Part::group
                         : choice.role == Role::kPer ? &Part::per
                                                     : nullptr;
    if (columns == nullptr || choice.names_file) continue;
    const Column own = tables[scores.file].find(choice.column);
    const Column theirs = tables[source.key->part.file].find(choice.column);
    if (!holds(scores.*columns, own) || !holds(source.key->part.*columns, theirs)) continue;
    const bool keeps_own = source.unlisted_are_impostors() || std::ranges::all_of(choice.column, is_digit);
    keeps_own ? std::erase(source.key->part.*columns, theirs) : std::erase(scores.*columns, own);
  }
}

/// Adds what the user has said of whole sources.
Status complete(Candidate& candidate, Tables tables) {
  for (const Source& source : candidate.sources) {
    for (const Part* part : parts_of(source)) {
      if (holds(candidate.files, part->file)) continue;
      candidate.files.push_back(part->file);
      for (const Shard& shard : tables[part->file].survey->shards) candidate.files.push_back(shard.file);
    }
  }
  std::vector<Source> all;
  for (Source source : candidate.sources) {
    for (const Part* part : parts_of(source)) {
      const auto* ids = std::get_if<ByIds>(&part->truth);
      source.leaves_out_self |= tables[part->file].options.keeps_self == false ||
                                (ids != nullptr && ids->pairs.front().rule.all_pairs);
    }
    drop_repeated_columns(source, tables);
    auto pieces = split_by_columns(source, tables);
    if (!pieces) return in_file(pieces.error(), tables[source.parts.front().file].survey->file);
    for (Source& piece : *pieces) {
      if (Status status = add_shards(piece, tables); !status) return status;
      all.push_back(std::move(piece));
    }
  }
  candidate.sources = std::move(all);
  return {};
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
    if (auto problem = stray_option(table, tables)) return std::unexpected(*problem);
    const auto fault = fault_in(table);
    proposals.if_unread.push_back(in_file(fault ? *fault : why_unread(table), table.survey->file).error());
    const bool is_empty_part = fault && fault->code == Cause::kNoRows && !table.options.pool.empty();
    if (!table.may_hold_trials() || is_empty_part) proposals.is_optional[table.file] = true;
    if (!fault && table.may_hold_trials()) sound.push_back(table);
    proposals.has_curves |= table.curve.has_value();
  }
  std::vector<Candidate> allowed;
  std::vector<Basis> explained(tables.size());
  for (const auto shape : {shapes::rows, shapes::class_columns, shapes::lists, shapes::keyed,
                           shapes::sample_scores, shapes::matrix, shapes::cells, shapes::vectors}) {
    for (Candidate& candidate : shape(sound)) {
      const Status whole = complete(candidate, tables);
      const auto problem = whole ? unmet_option(candidate.sources, tables) : whole.error();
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
