#include "infer/infer_join.h"

#include <set>

#include "base/text.h"
#include "infer/infer_truth.h"

namespace eerlab {
namespace {

using Columns = std::vector<std::size_t>;

Columns name_columns(const Draft& draft) {
  Columns found;
  for (std::size_t index = 0; index < draft.width(); ++index) {
    const Profile& column = draft[index];
    const FileLayout& layout = draft.layout;
    const bool has_other_role = holds(layout.scores, index) || layout.label == index ||
                                layout.count == index || layout.attack == index;
    const bool is_flag = holds_only_labels(column) && !suggests(column.name, Sense::kId) &&
                         !suggests(column.name, Sense::kModel);
    if (!has_other_role && !column.is_blank() && !column.is_fractional() && !is_flag) found.push_back(index);
  }
  // Joining on row numbers would be joining by position.
  Columns named = found;
  std::erase_if(named, [&](std::size_t index) {
    const std::string& name = draft[index].name;
    const bool stands_as_index = is_just(name, Sense::kId) ||
                                 (index == 0 && (name.empty() || suggests(name, Sense::kId))) ||
                                 (name.empty() && draft.layout.header.exists());
    return draft[index].is_row_number() && stands_as_index && draft.chosen_one(Role::kProbe) != index &&
           draft.chosen_one(Role::kModel) != index;
  });
  const bool only_numbered = named.empty() && found.size() == 1 &&
                             (!draft.layout.header.exists() || !draft[found.front()].name.empty());
  return only_numbered ? found : named;
}

/// `LA_E_1234` as `aa_a_9999`: enough to match columns whose first rows share no value.
std::string pattern_of(std::string value) {
  for (char& c : value) {
    if (is_digit(c)) c = '9';
    if (is_lower(c)) c = 'a';
  }
  return value;
}

double likeness(const Profile& left, const Profile& right) {
  if (!left.name.empty() && equal_ignoring_case(left.name, right.name)) return 1e9;
  const auto shared = std::ranges::count_if(
      left.values, [&](const ValueSeen& seen) { return right.index.find(seen.value).has_value(); });
  const bool both_unfinished = left.has_more_values && right.has_more_values;
  return static_cast<double>(shared) +
         (both_unfinished && pattern_of(left.values.front().value) == pattern_of(right.values.front().value)
              ? 0.5
              : 0);
}

std::string trial_name(const KeptRow& row, const Columns& columns) {
  std::string name;
  for (const std::size_t column : columns) name.append(row.text(column)).append(" ");
  return name;
}

std::ptrdiff_t shared_trials(const Draft& scores, const Draft& key, const Columns& key_columns) {
  std::set<std::string> listed;
  for (const KeptRow& row : key.survey->first_rows) listed.insert(trial_name(row, key_columns));
  return std::ranges::count_if(scores.survey->first_rows, [&](const KeptRow& row) {
    return listed.contains(trial_name(row, scores.layout.join));
  });
}

/// Enrolment and test names often come from one pool, so likeness cannot say which column is which.
Columns best_order(const Draft& scores, const Draft& key, const Columns& likest) {
  const auto total_likeness = [&](const Columns& order) {
    double sum = 0;
    for (std::size_t k = 0; k < order.size(); ++k)
      sum += likeness(scores[scores.layout.join[k]], key[order[k]]);
    return sum;
  };
  Columns best = likest;
  std::ranges::sort(best);
  Columns swapped = best;
  if (swapped.size() > 1) std::swap(swapped[0], swapped[1]);
  if (total_likeness(likest) > 2 * total_likeness(best)) best = likest;
  for (const Columns& other : {likest, swapped}) {
    if (shared_trials(scores, key, other) > shared_trials(scores, key, best)) best = other;
  }
  return best;
}

void name_sides(Draft& scores, const Draft& key) {
  FileLayout& layout = scores.layout;
  const Columns& join = layout.join;
  if (layout.probe_is_certain || join.size() < 2) return;
  // A list of genuine pairs starts with the probe; a key's headings may also say which it is.
  const Column key_probe = key.layout.probe_is_certain                    ? key.layout.probe
                           : key.layout.join.front() < key.layout.join[1] ? key.layout.join.front()
                                                                          : key.layout.join[1];
  layout.probe_is_certain = key.layout.probe_is_certain || layout.truth == Truth::kPairsKey;
  const bool first_is_probe = layout.probe_is_certain && key_probe == key.layout.join.front();
  layout.probe = join[first_is_probe ? 0 : 1];
  layout.model = join[first_is_probe ? 1 : 0];
}

}  // namespace

Status infer_join(Draft& scores, Draft& key) {
  const Columns own = name_columns(scores);
  Columns unused = name_columns(key);
  if (unused.empty() && key.layout.label) {
    scores.layout.truth = Truth::kLabelList;
    return {};
  }
  if (own.empty() || unused.empty())
    return in_file(refuse(Cause::kKeyWithoutNames, {key.layout.file}).error(), scores.layout.file);

  Columns likest;
  const Columns all = unused;
  for (const std::size_t column : own) {
    const auto best = std::ranges::max_element(
        unused, {}, [&](std::size_t other) { return likeness(scores[column], key[other]); });
    if (best == unused.end() || likeness(scores[column], key[*best]) == 0) continue;
    scores.layout.join.push_back(column);
    likest.push_back(*best);
    unused.erase(best);
  }
  // Half a name would join the wrong trials, so columns that share nothing yet are still joined in order.
  if (own.size() == all.size() && likest.size() < std::min<std::size_t>(own.size(), 2)) {
    scores.layout.join = own;
    likest = all;
  }
  if (likest.empty()) {
    return in_file(refuse(Cause::kNothingMatchesKey,
                          {key.layout.file, trial_name(scores.survey->first_rows.front(), own),
                           trial_name(key.survey->first_rows.front(), all)})
                       .error(),
                   scores.layout.file);
  }

  const Columns order = best_order(scores, key, likest);
  if (key.layout.join.empty()) key.layout.join = order;
  // The key is read once, so a later file's columns follow the first one's order.
  Columns reordered;
  for (const std::size_t key_column : key.layout.join) {
    const auto place = std::ranges::find(order, key_column);
    if (place == order.end())
      return in_file(refuse(Cause::kKeyWithoutNames, {key.layout.file}).error(), scores.layout.file);
    reordered.push_back(scores.layout.join[static_cast<std::size_t>(place - order.begin())]);
  }
  scores.layout.join = reordered;

  if (!key.layout.label && order.size() < key.free_columns([](const Profile& column) {
                                               return !column.is_blank() && !column.is_row_number();
                                             })
                                              .size()) {
    // The column left over may be the truth, so the key cannot pass for a list of genuine pairs.
    return in_file(refuse(Cause::kAskLabel, {}, key.choices("label", unused)).error(), key.layout.file);
  }
  scores.layout.truth = key.layout.label ? Truth::kKey : Truth::kPairsKey;
  name_sides(scores, key);
  return {};
}

}  // namespace eerlab
