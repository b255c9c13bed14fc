#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/join.h"
#include "infer/shapes/shapes.h"
#include "infer/sources.h"

namespace eerlab::shapes {
namespace {

/// A score file that a key serves.
struct Served {
  const Table* table = nullptr;
  Join join;
  Basis most = Basis::kTold;  // What the join allows the reading.
};

bool has_label(const Table& table) { return !table.with(&Roles::label, Basis::kGuessed).empty(); }

/// Whole numbers may as well be its names.
bool has_own_scores(const Table& key) {
  return std::ranges::any_of(key.with(&Roles::score, Basis::kGuessed), [&key](std::size_t column) {
    return key[column].is_fractional() || key.roles[column].score == Basis::kStated;
  });
}

/// How the two meet; or why not, if they look as if they should.
std::optional<Result<Served>> meeting(const Table& scores, const Table& key) {
  if (&scores == &key || scores.options.is_key || scores.with(&Roles::score).empty()) return std::nullopt;
  const bool is_told = key.options.is_key;
  const bool key_has_scores =
      !is_told &&
      (has_own_scores(key) || (has_label(scores) && !key.with(&Roles::score, Basis::kAlone).empty()));
  // A file with scores of its own lends its labels only to one that has none, and only by name.
  if (key_has_scores && (has_label(scores) || !has_label(key))) return std::nullopt;
  const Columns names = trial_names(scores);
  const Columns theirs = trial_names(key);
  // Row numbers with no heading are nobody's ids, though they may look like the key's.
  const bool is_only_index = !names.empty() && scores.roles[names.front()].join == Basis::kOffered &&
                             scores[names.front()].name.empty();
  if (!names.empty() && !theirs.empty() &&
      (!is_only_index || (theirs.size() == 1 && key[theirs.front()].name.empty()))) {
    const Result<Join> join = join_of(scores, key);
    if (join) return Served{&scores, *join};
    if (!scores[names.front()].is_row_number() && !is_told)
      return key_has_scores || !key.has_truth(Basis::kGuessed)
                 ? std::nullopt
                 : std::optional<Result<Served>>(std::unexpected(join.error()));
  }
  if (key_has_scores || (!is_told && scores.has_truth(Basis::kGuessed))) return std::nullopt;
  // Scores that have names meet a key by position only if the user says so.
  const bool is_named =
      std::ranges::any_of(names, [&scores](std::size_t column) { return !scores[column].is_row_number(); });
  return Served{&scores, {}, is_named ? Basis::kOffered : Basis::kTold};
}

/// The truths that a key holds once these columns name its trials.
std::vector<RowTruth> truths_of(const Table& key, const std::vector<NameColumn>& names) {
  const auto joins = [&names](std::size_t column) {
    return std::ranges::count(names, column, &NameColumn::column) > 0;
  };
  std::vector<RowTruth> truths = key.truths;
  std::erase_if(truths, [&](const RowTruth& own) {
    return std::ranges::any_of(uses_of({.truth = own.truth}), joins, &Use::column);
  });
  bool is_only_names = !names.empty();
  for (std::size_t column = 0; column < key.width(); ++column)
    is_only_names =
        is_only_names && (joins(column) || key[column].is_blank() || key[column].is_row_number() ||
                          holds(key.told_uses, Use{Role::kIgnore, column}));
  // With nothing but names, it lists the genuine pairs.
  if (is_only_names) truths.push_back({OneClass{}, key.options.is_key ? Basis::kTold : Basis::kAlone});
  return truths;
}

void take_sides(const Table& key, const Join& join, bool lists_pairs, Part& part) {
  if (part.probe_is_certain || join.scores.size() < 2) return;
  // A list of genuine pairs starts with the probe. A key's headings may also say which it is.
  Part in_key;
  name_sides(key, in_key);
  const bool first_is_probe = in_key.probe_is_certain ? in_key.probe == join.key.front().column : lists_pairs;
  part.probe_is_certain = in_key.probe_is_certain || lists_pairs;
  part.probe = join.scores[first_is_probe ? 0 : 1].column;
  part.model = join.scores[first_is_probe ? 1 : 0].column;
}

Candidate candidate_of(const Table& key, const RowTruth& truth, const std::vector<Served>& all) {
  Candidate candidate{.truth = truth.basis, .may_be_decision = truth.may_be_decision};
  const auto add = [&candidate](std::vector<Source> sources) {
    std::ranges::move(sources, std::back_inserter(candidate.sources));
  };
  for (const auto& [table, join, most] : all) {
    std::vector<Scored> ways = with_scores(*table, ByKey{join.scores});
    if (ways.empty()) continue;
    take_sides(key, join, std::holds_alternative<OneClass>(truth.truth), ways.back().part);
    KeyLayout layout{part_with(key, truth.truth), join.key, key.options.is_either_order};
    add_facets(key, layout.part, join.key);
    add(sources_of(*table, ways.back(), key, truth, layout));
    candidate.truth = std::min(candidate.truth, most);
  }
  // The key's own scores are another system's if their heading says so, or if they tell the classes apart.
  std::vector<Scored> own = has_own_scores(key) && !candidate.sources.empty() ? with_scores(key, truth.truth)
                                                                              : std::vector<Scored>{};
  if (own.empty() || std::holds_alternative<OneClass>(truth.truth)) return candidate;
  for (SystemLayout& system : own.back().systems) system.is_optional = system.basis < Basis::kStated;
  add(sources_of(key, own.back(), key, truth));
  return candidate;
}

}  // namespace

Candidates keyed(Tables tables) {
  Candidates found;
  std::vector<std::vector<Served>> served(tables.size());
  for (const Table& scores : tables) {
    // Of several keys that fit, a score file takes those named most like it.
    std::vector<std::pair<const Table*, Served>> likest;
    for (const Table& key : tables) {
      const auto met = meeting(scores, key);
      if (met && !*met)
        found.push_back(
            obstacle({scores.file, key.file}, std::unexpected(met->error()), scores.survey->file));
      if (!met || !*met || truths_of(key, (*met)->join.key).empty()) continue;
      const auto merit = [&scores](const Table& own, const Served& how) {
        return std::tuple(own.options.is_key, how.most,
                          own.has_truth(Basis::kGuessed) || !how.join.key.empty(), shared_words(scores, own));
      };
      if (!likest.empty() && merit(key, **met) > merit(*likest.front().first, likest.front().second))
        likest.clear();
      if (likest.empty() || merit(key, **met) == merit(*likest.front().first, likest.front().second))
        likest.emplace_back(&key, **met);
    }
    for (const auto& [key, how] : likest)
      served[static_cast<std::size_t>(key - tables.data())].push_back(how);
  }
  for (std::size_t k = 0; k < tables.size(); ++k) {
    for (const RowTruth& truth :
         served[k].empty() ? std::vector<RowTruth>{} : truths_of(tables[k], served[k].front().join.key)) {
      if (Candidate candidate = candidate_of(tables[k], truth, served[k]); !candidate.sources.empty())
        found.push_back(std::move(candidate));
    }
  }
  return found;
}

}  // namespace eerlab::shapes
