#include "infer/join.h"

#include <algorithm>

#include "base/text.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

struct Match {
  std::size_t own = 0;
  std::size_t other = 0;
  NameForm form;
  std::pair<bool, double> likeness;  // The same heading; then the share of names in both.
};

/// `LA_E_1234` as `aa_a_9999`: enough to match columns whose first rows share no name.
std::string pattern_of(std::string_view name) {
  std::string pattern = plain_name(name, {.any_case = true, .any_extension = true});
  for (char& c : pattern) c = is_digit(c) ? '9' : is_lower(c) ? 'a' : c;
  return pattern;
}

Match match_of(const Table& scores, std::size_t own, const Table& key, std::size_t other) {
  const Profile& left = scores[own];
  const Profile& right = key[other];
  const NameList names(left.spellings, NamePart::kWhole);
  const NameList keys(right.spellings, NamePart::kWhole);
  // Names are read as they stand, which is quicker, unless a looser form finds more of them.
  const NameForm loose = names.form_with(keys);
  NameForm bare = loose;
  bare.any_folder = !names.merges({.any_folder = true}) && !keys.merges({.any_folder = true});
  Match match{.own = own, .other = other, .form = loose};
  std::size_t most = 0;
  for (const NameForm& form : {NameForm{}, loose, bare}) {
    if (const std::size_t shared = names.shared(keys, form); shared > most)
      std::tie(most, match.form) = std::pair(shared, form);
  }
  const bool are_unfinished = (!scores.survey->is_whole_file || left.has_more_spellings) ||
                              (!key.survey->is_whole_file || right.has_more_spellings);
  const bool look_alike =
      are_unfinished && pattern_of(left.spellings.front()) == pattern_of(right.spellings.front());
  match.likeness = {!left.name.empty() && equal_ignoring_case(left.name, right.name),
                    static_cast<double>(most + static_cast<std::size_t>(look_alike)) /
                        static_cast<double>(std::max(names.distinct(), keys.distinct()))};
  return match;
}

std::string first_name(const Table& table, const Columns& columns) {
  std::string name;
  for (const std::size_t column : columns) name.append(table.survey->sample.front().text(column)).append(" ");
  return name;
}

Join join_from(std::vector<Match> matches) {
  std::ranges::sort(matches, {}, &Match::other);
  Join join;
  for (const Match& match : matches) {
    join.scores.push_back({match.own, match.form});
    join.key.push_back({match.other, match.form});
  }
  return join;
}

}  // namespace

Columns trial_names(const Table& table) {
  const Columns scores = table.with(&Roles::score, Basis::kGuessed);
  // Whole numbers name nothing if they are the only scores.
  const Columns taken = scores.size() == 1 && table.with(&Roles::label).empty() ? scores : Columns{};
  Columns names = table.with(&Roles::join, Basis::kGuessed, taken);
  if (names.empty()) names = table.with(&Roles::join, Basis::kOffered, taken);
  names.resize(std::min(names.size(), tuning::kMostNames));
  return names;
}

Result<Join> join_of(const Table& scores, const Table& key) {
  const Columns own = trial_names(scores);
  const Columns theirs = trial_names(key);
  if (const Columns told = scores.told(Role::kJoin);
      !told.empty() && told.size() == key.told(Role::kJoin).size()) {
    std::vector<Match> matches(told.size());
    for (std::size_t k = 0; k < told.size(); ++k)
      matches[k] = match_of(scores, told[k], key, key.told(Role::kJoin)[k]);
    return join_from(matches);
  }
  std::vector<Match> open;
  for (const std::size_t column : own) {
    for (const std::size_t other : theirs) open.push_back(match_of(scores, column, key, other));
  }

  std::vector<Match> matches;
  while (!open.empty()) {
    const Match best = std::ranges::max(open, {}, &Match::likeness);
    if (best.likeness == std::pair(false, 0.0)) break;
    matches.push_back(best);
    std::erase_if(open,
                  [&best](const Match& match) { return match.own == best.own || match.other == best.other; });
  }
  // Half a name would join the wrong trials, so a second column that shares nothing yet still takes part.
  if (matches.size() == 1 && own.size() == 2 && theirs.size() == 2 &&
      !(holds(scores.told(Role::kGroup), open.front().own) &&
        holds(key.told(Role::kGroup), open.front().other)))
    matches.push_back(open.front());
  if (matches.empty())
    return refuse(Cause::kNothingMatchesKey,
                  {key.survey->file, first_name(scores, own), first_name(key, theirs)});
  if (matches.size() < 2 || matches.front().likeness.first) return join_from(matches);

  // Enrolment and test names often come from one pool. The columns are then taken in their order, and if the
  // trials turn out to be reversed, the user is asked.
  if ((matches[0].own < matches[1].own) == (matches[0].other < matches[1].other)) return join_from(matches);
  std::vector<Match> in_order = matches;
  for (const std::size_t k : {0U, 1U})
    in_order[k] = match_of(scores, matches[k].own, key, matches[1 - k].other);
  return join_from(in_order[0].likeness.second > 0 && in_order[1].likeness.second > 0 ? in_order : matches);
}

}  // namespace eerlab
