// Columns of names that agree in the genuine trials, and what they say of a label beside them.

#include <algorithm>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

struct Pair {
  IdPair ids;
  Basis basis{};
};

IdPair pair_of(const Table& table, std::size_t first, std::size_t second, NameRule rule) {
  const NameForm form =
      NameList(table[first].spellings, rule.first).form_with({table[second].spellings, rule.second});
  return {.first = first, .second = second, .rule = rule, .form = form};
}

bool both_are(const Table& table, const IdPair& pair, Basis Roles::* role) {
  return std::min(table.roles[pair.first].*role, table.roles[pair.second].*role) >= Basis::kStated;
}

bool are_alike(const Table& table, const IdPair& pair) {
  return table.has_header() && table.roles[pair.first].kind == table.roles[pair.second].kind;
}

/// Two columns of whole names that have some in common.
std::vector<Pair> whole_pairs(const Table& table) {
  Columns names = table.with(&Roles::name);
  // So many columns of whole numbers are scores.
  if (names.size() > tuning::kMostNames)
    std::erase_if(names, [&table](std::size_t column) { return table.roles[column].score != Basis::kNone; });
  std::ranges::stable_sort(names, std::greater{}, [&table](std::size_t column) {
    return std::pair(table.roles[column].person, table.roles[column].name);
  });
  names.resize(std::min(names.size(), tuning::kMostNames));
  std::ranges::sort(names);
  std::vector<NameList> lists;
  for (const std::size_t column : names.size() > 1 ? names : Columns{})
    lists.emplace_back(table[column].spellings, NamePart::kWhole);
  std::vector<Pair> pairs;
  for (std::size_t a = 0; a < lists.size(); ++a) {
    for (std::size_t b = a + 1; b < lists.size(); ++b) {
      const IdPair ids{.first = names[a], .second = names[b], .form = lists[a].form_with(lists[b])};
      const bool are_people = both_are(table, ids, &Roles::person);
      const bool is_unfinished = table[ids.first].has_more_spellings ||
                                 table[ids.second].has_more_spellings ||
                                 (!table.survey->is_whole_file && (are_people || are_alike(table, ids)));
      const auto is_mere_take = [&](std::size_t column) { return table.roles[column].take != Basis::kNone; };
      if (is_mere_take(ids.first) || is_mere_take(ids.second) ||
          !(is_unfinished || lists[a].may_share(lists[b])))
        continue;
      pairs.push_back({ids, both_are(table, ids, &Roles::body_part) ? Basis::kNone
                            : are_people                            ? Basis::kStated
                                                                    : Basis::kGuessed});
    }
  }
  return pairs;
}

/// Another finger of the same person is an impostor trial, so a second pair may have to agree too.
Basis as_second_pair(const Table& table, const Pair& first, const Pair& second) {
  const auto [a, b, c, d] =
      std::array{first.ids.first, first.ids.second, second.ids.first, second.ids.second};
  if (a == c || a == d || b == c || b == d) return Basis::kNone;
  if (second.basis == Basis::kNone) return first.basis;
  const bool is_parallel = table.has_header() ? are_alike(table, second.ids) : b - a == d - c;
  return is_parallel && std::pair(second.basis, a) < std::pair(first.basis, c)
             ? std::min(first.basis, Basis::kGuessed)
             : Basis::kNone;
}

/// What the truth says of each sampled row: 1 for genuine, -1 for an impostor, and 0 for neither.
std::vector<int> verdicts_of(const Table& table, const Truth& truth) {
  std::vector<int> verdicts;
  for (const KeptRow& row : table.survey->sample) {
    if (const auto* label = std::get_if<ByLabel>(&truth)) {
      const auto found = std::ranges::find(
          label->values, canonical(name_part(row.text(label->column), label->part)), &LabelValue::value);
      verdicts.push_back(found == label->values.end() ? 0 : found->meaning == TrialClass::kGenuine ? 1 : -1);
      continue;
    }
    const auto agrees = [&row](const IdPair& pair) {
      return pair.agrees(row.text(pair.first), row.text(pair.second));
    };
    verdicts.push_back(std::ranges::all_of(std::get<ByIds>(truth).pairs, agrees) ? 1 : -1);
  }
  return verdicts;
}

/// Paths such as `id10270/…` may hold the person.
void add_part_rules(Table& table) {
  Columns names = table.with(&Roles::name);
  std::erase_if(names, [&table](std::size_t column) { return !table[column].is_text(); });
  // Those with the most names are the samples.
  std::ranges::stable_sort(names, std::greater{},
                           [&table](std::size_t column) { return table[column].spellings.size(); });
  if (names.size() < 2) return;
  const auto [left, right] = std::minmax({names[0], names[1]});
  if (table.options.name_rule) {
    table.truths.push_back({ByIds{{pair_of(table, left, right, *table.options.name_rule)}}, Basis::kTold});
    return;
  }
  const auto first = table.sampled(left);
  const auto second = table.sampled(right);
  std::vector<std::vector<int>> seen;
  for (const NameRule& rule : column_rules(first, second)) {
    const NameForm loose{.any_case = true, .any_padding = true, .any_extension = true};
    const std::vector<int> verdicts = verdicts_of(table, ByIds{{{left, right, rule, loose}}});
    if (rule == NameRule{} || !holds(verdicts, 1) || !holds(verdicts, -1) || holds(seen, verdicts)) continue;
    seen.push_back(verdicts);
    table.truths.push_back({ByIds{{pair_of(table, left, right, rule)}},
                            std::min(basis_of(first, rule.first), basis_of(second, rule.second))});
  }
}

/// 1 if the two always say the same of a row, -1 if always the opposite, else 0.
int agreement(const std::vector<int>& label, const std::vector<int>& other) {
  int sign = 0;
  for (std::size_t row = 0; row < label.size(); ++row) {
    const int own = label[row] * other[row];
    if (own * sign < 0) return 0;
    if (own != 0) sign = own;
  }
  return holds(label, 1) && holds(label, -1) ? sign : 0;
}

/// Names, or label words, that part the rows just as a bare label does say what it means, and that it is the
/// truth.
void confirm(Table& table, RowTruth& own) {
  const std::vector<int> verdicts = verdicts_of(table, own.truth);
  for (RowTruth& other : table.truths) {
    if (&other == &own || !other.meaning_is_fixed || other.basis < Basis::kGuessed) continue;
    const int sign = agreement(verdicts, verdicts_of(table, other.truth));
    if (sign == 0 || (sign < 0 && (own.meaning_is_fixed || !table.options.labels.empty()))) continue;
    for (LabelValue& label :
         sign < 0 ? std::span(std::get<ByLabel>(own.truth).values) : std::span<LabelValue>())
      label.meaning = label.meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
    own.meaning_is_fixed = true;
    own.may_be_decision = own.may_be_decision && !table.survey->is_whole_file;
    if (!table.has_header()) own.basis = std::max(own.basis, Basis::kStated);
    return;
  }
}

}  // namespace

void weigh_ids(Table& table) {
  const std::size_t labels = table.truths.size();
  if (const Columns told = table.told(Role::kIds); !told.empty()) {
    ByIds ids;
    for (std::size_t k = 0; k + 1 < told.size(); k += 2)
      ids.pairs.push_back(pair_of(table, told[k], told[k + 1],
                                  k == 0 ? table.options.name_rule.value_or(NameRule{}) : NameRule{}));
    if (told.size() % 2 == 0) table.truths.push_back({ids, Basis::kTold});
    return;
  }
  const std::vector<Pair> pairs = whole_pairs(table);
  for (const Pair& pair : pairs) {
    if (pair.basis != Basis::kNone) table.truths.push_back({ByIds{{pair.ids}}, pair.basis});
    for (const Pair& other : pairs) {
      if (const Basis basis = as_second_pair(table, pair, other); basis != Basis::kNone)
        table.truths.push_back({ByIds{{pair.ids, other.ids}}, basis});
    }
  }
  add_part_rules(table);

  for (RowTruth& own : std::span(table.truths).first(labels)) {
    if (own.basis >= Basis::kGuessed && (!own.meaning_is_fixed || own.may_be_decision)) confirm(table, own);
  }
  const auto guesses =
      std::ranges::count_if(table.truths, [](const RowTruth& own) { return own.basis >= Basis::kGuessed; });
  for (RowTruth& own : std::span(table.truths).first(labels)) {
    const bool is_whole_cell = std::get<ByLabel>(own.truth).part == NamePart::kWhole;
    if (!table.has_header() && guesses == 1 && own.basis == Basis::kGuessed && is_whole_cell)
      own.basis = Basis::kAlone;
  }
}

}  // namespace eerlab
