// Columns of names that agree in the genuine trials.

#include <algorithm>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/recognisers/recognisers.h"

namespace eerlab {
namespace {

/// More columns of names than this are paired only by their headings.
constexpr std::size_t kMostUnheaded = 6;

struct Pair {
  IdPair ids;
  Backing backing = Backing::kGuess;
  bool is_of_samples = false;
};

IdPair pair_of(const Table& table, std::size_t first, std::size_t second, NameRule rule) {
  return {.first = first,
          .second = second,
          .rule = rule,
          .form = NameList(table[first].spellings, rule.first)
                      .form_with(NameList(table[second].spellings, rule.second))};
}

/// `subject1` and `subject2`, or `query_cam` and `gallery_cam`.
bool are_headed_alike(const std::string& first, const std::string& second) {
  const auto core = [](const std::string& heading) {
    auto words = words_of(heading);
    for (std::string& word : words) word.erase(word.find_last_not_of("0123456789") + 1);
    std::erase_if(words, [](const std::string& word) {
      return word.size() < 2 || word == "left" || word == "right" ||
             suggests_any(word, {Sense::kProbe, Sense::kModel});
    });
    return words;
  };
  return !first.empty() && core(first) == core(second);
}

std::vector<Pair> pairs_in(const Table& table) {
  const Columns names = table.free_columns([](const Profile& column) {
    const bool is_named = suggests_any(column.name, {Sense::kId, Sense::kPerson, Sense::kBodyPart}) ||
                          (suggests(column.name, Sense::kLabel) && is_digit(column.name.back()));
    const bool describes =
        suggests_any(column.name, {Sense::kAttribute, Sense::kRate, Sense::kDecision, Sense::kCount}) &&
        !suggests(column.name, Sense::kBodyPart);
    return !column.is_blank() && !column.is_fractional() && !describes && !names_a_score(column.name) &&
           (is_named || !holds_only_labels(column));
  });
  std::vector<Pair> pairs;
  for (const std::size_t first : names) {
    for (const std::size_t second : names) {
      const Profile& left = table[first];
      const Profile& right = table[second];
      const auto both = [&](std::initializer_list<Sense> senses) {
        return suggests_any(left.name, senses) && suggests_any(right.name, senses);
      };
      const bool are_headed = are_headed_alike(left.name, right.name) || both({Sense::kPerson});
      const bool may_pair =
          !table.has_header() || names.size() == 2 || (left.is_text() && right.is_text()) ||
          (!suggests_any(left.name + " " + right.name, {Sense::kSample, Sense::kBodyPart}) &&
           both({Sense::kId, Sense::kProbe, Sense::kModel, Sense::kLabel, Sense::kPerson}));
      const bool is_pair = are_headed || (may_pair && names.size() <= kMostUnheaded);
      if (first >= second || !is_pair) continue;
      const bool is_cut_short =
          left.has_more_spellings || right.has_more_spellings || (!table.survey->is_whole_file && are_headed);
      if (!is_cut_short &&
          !NameList(left.spellings, NamePart::kWhole).may_share(NameList(right.spellings, NamePart::kWhole)))
        continue;
      const bool is_of_samples = both({Sense::kSample});
      const Backing backing = is_of_samples || both({Sense::kBodyPart}) ? Backing::kGuess
                              : both({Sense::kPerson})                  ? Backing::kPeople
                                                                        : Backing::kScores;
      pairs.push_back(
          {.ids = pair_of(table, first, second, {}), .backing = backing, .is_of_samples = is_of_samples});
    }
  }
  return pairs;
}

Draft draft_of(const Table& table, const std::vector<IdPair>& pairs, Backing backing) {
  Draft draft{{.backing = backing,
               .challenges = backing == Backing::kPeople,
               .is_bare = !table.has_header(),
               .needs_whole_survey = true,
               .suspicion = backing < Backing::kPeople ? Suspicion::kSelfComparison : Suspicion::kNone},
              {.file = table.file, .truth = ByIds{pairs}}};
  const Columns marks = table.free_columns([](const Profile& column) {
    return !column.is_fractional() && suggests(column.name, Sense::kAttack) &&
           std::ranges::any_of(column.values,
                               [](const ValueSeen& seen) { return !marks_attack(seen.value); });
  });
  draft.part.attack = table.told_one(Role::kAttack);
  if (!draft.part.attack && !marks.empty()) draft.part.attack = marks.front();
  if (backing == Backing::kTold) return draft;
  for (const IdPair& pair : pairs) {
    for (const std::size_t column : {pair.first, pair.second})
      draft.settings.push_back(table.setting("ids", table.reference(column)));
  }
  if (pairs.front().rule != NameRule{})
    draft.settings.push_back(table.setting("nameRule", text_of(pairs.front().rule)));
  return draft;
}

/// Paths such as `id10270/…` may hold the person.
std::vector<IdPair> pairs_of_parts(const Table& table) {
  const Columns names = table.free_columns([](const Profile& column) {
    return column.is_text() && !holds_only_labels(column) && !suggests(column.name, Sense::kAttribute);
  });
  if (names.size() < 2) return {};
  if (table.options.name_rule) return {pair_of(table, names[0], names[1], *table.options.name_rule)};
  const auto first = table.sampled(names[0]);
  const auto second = table.sampled(names[1]);
  auto rules = fitting_rules(first, second);
  for (const NameRule& rule : fitting_rules(second, first))
    rules.push_back({.first = rule.second, .second = rule.first});
  // Where both columns draw on one pool of samples, a part pairs the names just as the whole does.
  for (const NamePart part : repeating_parts(first)) rules.push_back({.first = part, .second = part});
  const bool has_self_comparisons = !std::ranges::equal(first, second, std::ranges::not_equal_to{});

  std::vector<IdPair> pairs;
  std::vector<std::vector<bool>> truths{std::vector<bool>(first.size(), false),
                                        std::vector<bool>(first.size(), true)};
  for (NameRule rule : rules) {
    std::vector<bool> truth(first.size());
    for (std::size_t row = 0; row < first.size(); ++row)
      truth[row] = plain_name(name_part(first[row], rule.first),
                              {.any_case = true, .any_padding = true, .any_extension = true}) ==
                   plain_name(name_part(second[row], rule.second),
                              {.any_case = true, .any_padding = true, .any_extension = true});
    if (rule == NameRule{} || holds(truths, truth)) continue;
    truths.push_back(std::move(truth));
    rule.all_pairs = has_self_comparisons && rule.first == rule.second;
    pairs.push_back(pair_of(table, names[0], names[1], rule));
  }
  return pairs;
}

}  // namespace

std::vector<Draft> id_truths(const Table& table) {
  if (const Columns told = table.told(Role::kIds); !told.empty()) {
    std::vector<IdPair> pairs;
    for (std::size_t k = 0; k + 1 < told.size(); k += 2)
      pairs.push_back(pair_of(table, told[k], told[k + 1],
                              k == 0 ? table.options.name_rule.value_or(NameRule{}) : NameRule{}));
    return told.size() % 2 == 0 ? std::vector{draft_of(table, pairs, Backing::kTold)} : std::vector<Draft>{};
  }
  std::vector<Draft> drafts;
  const std::vector<Pair> pairs = pairs_in(table);
  for (const Pair& pair : pairs) {
    drafts.push_back(draft_of(table, {pair.ids}, pair.backing));
    // Another finger of the same person is an impostor trial, so a second pair may have to agree too.
    for (const Pair& other : pairs) {
      const auto [a, b, c, d] =
          std::array{pair.ids.first, pair.ids.second, other.ids.first, other.ids.second};
      const bool is_second = std::pair(other.backing, a) < std::pair(pair.backing, c);
      const bool is_parallel =
          a != c && a != d && b != c && b != d &&
          (table.has_header() ? are_headed_alike(table[c].name, table[d].name) : b - a == d - c);
      if (!is_second || !is_parallel || other.backing == Backing::kPeople) continue;
      drafts.push_back(
          draft_of(table, {pair.ids, other.ids}, other.is_of_samples ? Backing::kGuess : pair.backing));
      drafts.back().needs_answer = true;
    }
  }
  for (const IdPair& pair : pairs_of_parts(table)) {
    drafts.push_back(draft_of(table, {pair}, table.options.name_rule ? Backing::kTold : Backing::kGuess));
    drafts.back().may_stand_alone = true;
  }
  return drafts;
}

}  // namespace eerlab
