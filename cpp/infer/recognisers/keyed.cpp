// Scores in some files, and their truth in another.

#include <algorithm>

#include "base/text.h"
#include "infer/join.h"
#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"

namespace eerlab {
namespace {

/// A score file that a key serves.
struct Served {
  Table table;
  Join join;
};

struct KeyFile {
  Table table;
  std::vector<Draft> labels;
  std::vector<Served> served;
};

Columns columns_of(const std::vector<NameColumn>& names) {
  Columns columns(names.size());
  std::ranges::transform(names, columns.begin(), &NameColumn::column);
  return columns;
}

bool has_labels(const std::vector<Draft>& labels) {
  return std::ranges::any_of(labels, [](const Draft& label) { return label.backing > Backing::kGuess; });
}

/// The truths that a key holds once these columns name its trials.
std::vector<Draft> truths_of(const KeyFile& key, const std::vector<NameColumn>& names) {
  const Table& table = key.table;
  const Columns joined = columns_of(names);
  std::vector<Draft> truths = key.labels;
  std::erase_if(
      truths, [&](const Draft& label) { return holds(joined, std::get<ByLabel>(label.part.truth).column); });
  // A key is backing enough for the one column that can be its label.
  const auto is_plausible = [](const Draft& label) { return label.backing == Backing::kScores; };
  if (std::ranges::count_if(truths, is_plausible) == 1 && !table.has_header() &&
      !suggests(file_stem(table.survey->file), Sense::kDecision)) {
    Draft& label = *std::ranges::find_if(truths, is_plausible);
    std::tie(label.backing, label.is_fallback, label.suspicion) =
        std::tuple(Backing::kWords, true, Suspicion::kNone);
  }
  for (Draft& ids : names.empty() && !has_labels(truths) ? id_truths(table) : std::vector<Draft>{})
    truths.push_back(std::move(ids));
  const bool is_only_names =
      table
          .free_columns([](const Profile& column) { return !column.is_blank() && !column.is_row_number(); },
                        joined)
          .empty();
  if (truths.empty() && !names.empty() && is_only_names)
    truths.push_back({{.backing = Backing::kNames}, {.file = table.file, .truth = OneClass{}}});
  return truths;
}

/// How the two meet; or why not, if they look as if they should.
std::optional<Result<Join>> meeting(const Table& scores, const KeyFile& key) {
  const auto scored = with_scores(scores, {});
  if (scores.file == key.table.file || scored.empty() ||
      holds_only_labels(scores[scored.back().part.scores.front()]))
    return std::nullopt;
  const Result<Join> join = join_of(scores, scored.back().part.scores, key.table);
  // A file with scores of its own lends its labels only to one that has none, and only by name.
  const bool key_has_scores = !evident_scores(key.table, {}).empty();
  if (key_has_scores && (!join || join->key.empty() || !has_labels(key.labels))) return std::nullopt;
  if (!join)
    return has_labels(label_truths(scores)) && !with_scores(key.table, {}).empty() ? std::nullopt
                                                                                   : std::optional(join);
  const auto truths = truths_of(key, join->key);
  if (truths.empty()) return std::nullopt;
  Draft rest = truths.front();
  rest.part.scores = columns_of(join->key);
  if ((key_has_scores || !with_scores(key.table, rest).empty()) && has_labels(label_truths(scores)))
    return std::nullopt;
  return join;
}

void take_sides(const KeyFile& key, const Served& served, bool lists_pairs, Part& part) {
  name_sides(served.table, part);
  const auto& [own, theirs] = served.join;
  if (part.probe_is_certain || own.size() < 2) return;
  // A list of genuine pairs starts with the probe. A key's headings may also say which it is.
  Part in_key;
  name_sides(key.table, in_key);
  const bool first_is_probe = in_key.probe_is_certain ? in_key.probe == theirs.front().column : lists_pairs;
  part.probe_is_certain = in_key.probe_is_certain || lists_pairs;
  part.probe = own[first_is_probe ? 0 : 1].column;
  part.model = own[first_is_probe ? 1 : 0].column;
}

/// `variant` picks among each score file's possible scores. None once no file has that many.
std::optional<Candidate> candidate_of(const KeyFile& key, const Draft& truth, std::size_t variant) {
  Candidate candidate{truth, {key.table.file}};
  bool has_variant = false;
  for (const Served& served : key.served) {
    const auto drafts =
        with_scores(served.table, {{}, {.file = served.table.file, .truth = ByKey{served.join.scores}}});
    if (drafts.empty()) return std::nullopt;
    has_variant = has_variant || variant < drafts.size();
    Draft scored = with_filters(served.table, drafts[std::min(variant, drafts.size() - 1)]).back();
    take_sides(key, served, std::holds_alternative<OneClass>(truth.part.truth), scored.part);
    add_terms(candidate, scored);
    candidate.files.push_back(served.table.file);
    for (Source& source : sources_of(served.table, scored, key.table, truth, key.labels, served.join.key))
      candidate.sources.push_back(std::move(source));
  }
  const Columns scores = evident_scores(key.table, {});
  if (!scores.empty() && (!key.table.has_header() || names_a_score(key.table[scores.front()].name))) {
    Draft own = with_scores(key.table, truth).back();
    name_sides(key.table, own.part);
    for (Source& source : sources_of(key.table, own, key.table, truth, key.labels, std::nullopt))
      candidate.sources.push_back(std::move(source));
  }
  return has_variant ? std::optional(std::move(candidate)) : std::nullopt;
}

}  // namespace

std::vector<Candidate> recognise_keyed(std::span<const Table> tables) {
  if (tables.size() < 2) return {};
  std::vector<KeyFile> keys;
  for (const Table& table : tables) {
    const Table key = table.without({Role::kScore, Role::kCount});
    keys.push_back({.table = key, .labels = label_truths(key)});
  }
  std::vector<Candidate> candidates;
  for (const Table& table : tables) {
    Table scores = table.without({Role::kLabel, Role::kIds, Role::kAttack});
    scores.options.labels.clear();
    // Of several keys that fit, a score file takes the one named most like it.
    std::vector<std::pair<KeyFile*, Join>> likest;
    for (KeyFile& key : keys) {
      const auto join = meeting(scores, key);
      if (join && !*join)
        candidates.push_back(
            obstacle({table.file, key.table.file}, std::unexpected(join->error()), table.survey->file));
      if (!join || !*join) continue;
      const auto lead =
          likest.empty() ? 1
                         : shared_words(table, key.table) - shared_words(table, likest.front().first->table);
      if (lead > 0) likest.clear();
      if (lead >= 0) likest.emplace_back(&key, **join);
    }
    if (likest.size() == 1)
      likest.front().first->served.push_back({.table = scores, .join = likest.front().second});
    if (likest.size() > 1) {
      const auto [first, second] = std::pair(&likest[0].first->table, &likest[1].first->table);
      candidates.push_back(obstacle({table.file, first->file, second->file},
                                    refuse(Cause::kSeveralKeys, {second->survey->file}),
                                    first->survey->file));
    }
  }
  for (const KeyFile& key : keys) {
    for (const Draft& truth :
         key.served.empty() ? std::vector<Draft>{} : truths_of(key, key.served.front().join.key)) {
      for (const Draft& filtered : with_filters(key.table, truth)) {
        for (std::size_t variant = 0; auto candidate = candidate_of(key, filtered, variant); ++variant)
          candidates.push_back(std::move(*candidate));
      }
    }
  }
  return candidates;
}

}  // namespace eerlab
