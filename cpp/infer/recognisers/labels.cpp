// A column of labels.

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/recognisers/recognisers.h"

namespace eerlab {
namespace {

/// With more unknown values than this, a column is no label, or under a label's heading only one against the
/// rest.
constexpr std::size_t kMostUnknownValues = 3;
/// Known words in nine rows of ten make the other values strays.
constexpr Count kStrayShare = 10;

using Values = std::vector<std::string>;

Values values_of(const Profile& column) {
  Values values;
  for (const ValueSeen& seen : column.values) {
    if (!is_missing(seen.value) || (seen.value == "-" && column.has("+"))) values.push_back(seen.value);
  }
  return values;
}

bool holds_mostly_labels(const Profile& column) {
  Count strays = 0;
  for (const ValueSeen& seen : column.values)
    strays += is_missing(seen.value) || label_word(seen.value) ? 0 : seen.rows;
  return kStrayShare * strays <= column.numbers + column.texts;
}

bool has_word(const Profile& column, std::optional<TrialClass> meaning = std::nullopt) {
  return column.has_at_most(limits::kLabelValues) &&
         std::ranges::any_of(column.values, [meaning](const ValueSeen& seen) {
           const auto word = label_word(seen.value);
           return word && !word->bare && meaning.value_or(word->meaning) == word->meaning;
         });
}

bool is_of_attacks(const Profile& column) {
  const bool says_so =
      suggests(column.name, Sense::kAttack) || has_word(column, TrialClass::kSpoof) || column.has("bonafide");
  return says_so && !column.is_fractional() && !has_word(column, TrialClass::kImpostor) &&
         !suggests(column.name, Sense::kDecision);
}

/// What the user, the vocabulary and the heading make of a value.
std::optional<TrialClass> meaning_of(const std::string& value, const Profile& column,
                                     const FileOptions& options) {
  const auto told = std::ranges::find(options.labels, value, &LabelValue::value);
  if (told != options.labels.end()) return told->meaning;
  const auto word = label_word(value);
  if (!word || word->meaning == TrialClass::kSpoof)
    return word.transform([](LabelWord known) { return known.meaning; });
  const bool is_overruled = std::ranges::any_of(
      options.labels, [](const LabelValue& label) { return label.meaning != TrialClass::kSpoof; });
  if (is_overruled || (word->bare && (!holds_mostly_labels(column) || (column.has("0") && column.has("-1")))))
    return std::nullopt;
  const auto named = class_in_name(column.name);
  if (!word->bare || !named || named->meaning == TrialClass::kGenuine) return word->meaning;
  return word->meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
}

/// A file sorted by class may show only one of them in its head.
Values expected_values(const Table& table, const Profile& column) {
  Values values = values_of(column);
  if (values.size() == 1 && !table.survey->is_whole_file && !usual_opposite(values.front()).empty())
    values.emplace_back(usual_opposite(values.front()));
  return values;
}

void count_spoofs_as_impostors(std::vector<LabelValue>& labels) {
  for (LabelValue& label : labels) {
    if (label.meaning == TrialClass::kSpoof) label.meaning = TrialClass::kImpostor;
  }
}

/// Each way to make classes of the column's values.
std::vector<std::vector<LabelValue>> meanings_for(const Table& table, const Profile& column, bool& is_open) {
  std::vector<LabelValue> known = table.options.labels;
  Values open;
  for (const std::string& value : expected_values(table, column)) {
    const auto meaning = meaning_of(value, column, table.options);
    if (!meaning) open.push_back(value);
    if (meaning && !holds(known, LabelValue{value, *meaning})) known.push_back({value, *meaning});
  }
  const auto has = [&known](TrialClass meaning) {
    return std::ranges::count(known, meaning, &LabelValue::meaning) > 0;
  };
  // In a countermeasure's file, spoofs are the class to reject.
  if (open.empty() && !has(TrialClass::kImpostor)) count_spoofs_as_impostors(known);

  std::vector<std::vector<LabelValue>> ways;
  const auto add = [&](std::string_view genuine, std::string_view impostor, TrialClass rest) {
    auto way = known;
    for (const std::string& value : open)
      way.push_back({value, value == genuine    ? TrialClass::kGenuine
                            : value == impostor ? TrialClass::kImpostor
                                                : rest});
    // With no word for impostors, whatever is not genuine is the class to reject.
    if (rest == TrialClass::kImpostor && !has(TrialClass::kImpostor) && table.options.labels.empty())
      count_spoofs_as_impostors(way);
    const auto is_in_way = [&way](TrialClass meaning) {
      return std::ranges::count(way, meaning, &LabelValue::meaning) > 0;
    };
    if (!holds(ways, way) &&
        (open.empty() || (is_in_way(TrialClass::kGenuine) && is_in_way(TrialClass::kImpostor))))
      ways.push_back(std::move(way));
  };
  const bool is_told = std::ranges::any_of(
      table.options.labels, [](const LabelValue& label) { return label.meaning != TrialClass::kSpoof; });
  for (const std::string& genuine : has(TrialClass::kGenuine) || open.empty() ? Values{""} : open) {
    add(genuine, "", TrialClass::kOther);
    for (const std::string& impostor :
         has(TrialClass::kImpostor) || open.size() > kMostUnknownValues ? Values{} : open)
      add(genuine, impostor, TrialClass::kOther);
    if (!is_told || !has(TrialClass::kImpostor)) add(genuine, "", TrialClass::kImpostor);
  }
  is_open = !open.empty() && (!is_told || ways.size() > 1);
  return ways;
}

std::optional<Grounds> grounds_for(const Table& table, const Profile& column) {
  const std::string& name = column.name;
  const bool is_headed = suggests(name, Sense::kLabel) && !suggests(name, Sense::kDecision);
  const bool is_told = std::ranges::any_of(table.options.labels,
                                           [&](const LabelValue& label) { return column.has(label.value); });
  if (column.is_blank() || column.is_fractional() || !column.has_at_most(limits::kLabelValues) ||
      (names_a_score(name) && !is_headed))
    return std::nullopt;
  if (suggests_any(name, {Sense::kAttribute, Sense::kSample, Sense::kBodyPart, Sense::kCount}))
    return std::nullopt;
  if (suggests(name, Sense::kId) && !is_headed && !class_in_name(name) && !has_word(column))
    return std::nullopt;
  if (!holds_mostly_labels(column) && !is_told) {
    if (suggests(name, Sense::kDecision) ||
        (suggests_any(name, {Sense::kProbe, Sense::kPerson}) && !class_in_name(name)))
      return std::nullopt;
    // Many values that another column has too are people's names.
    const auto shares_names = [&column](const Profile& other) {
      return &other != &column &&
             NameList(column.spellings, NamePart::kWhole).may_share({other.spellings, NamePart::kWhole});
    };
    if (!column.has_at_most(kMostUnknownValues) && !has_word(column) &&
        !table.free_columns(shares_names).empty())
      return std::nullopt;
    if (is_headed || has_word(column))
      return Grounds{.backing = is_headed ? Backing::kHeaded : Backing::kOpen};
    return column.has_at_most(kMostUnknownValues) ? std::optional(Grounds{}) : std::nullopt;
  }
  if (is_headed) return Grounds{.backing = Backing::kHeaded, .suspicion = Suspicion::kDecision};
  const bool is_decision = suggests(name, Sense::kDecision);
  const bool has_words = !is_decision && (has_word(column) || only_names_a_class(name) ||
                                          (is_told && !holds_mostly_labels(column)));
  return Grounds{.backing = has_words ? Backing::kWords : Backing::kScores,
                 .is_fallback = is_decision,
                 .challenges = has_words,
                 .is_bare = !table.has_header(),
                 .suspicion = Suspicion::kDecision};
}

/// 1 if `is_genuine` says of every row what its label does, -1 if it always says the opposite, else 0.
int agreement(const Table& table, const ByLabel& label, auto is_genuine) {
  std::array<bool, 2> seen{};
  std::array<bool, 2> classes{};
  for (const KeptRow& row : table.survey->sample) {
    const auto found = std::ranges::find(label.values, canonical(row.text(label.column)), &LabelValue::value);
    if (found == label.values.end()) continue;
    const std::optional<bool> other = is_genuine(row);
    if (!other) return 0;
    seen[*other == (found->meaning == TrialClass::kGenuine) ? 1 : 0] = classes[*other ? 1 : 0] = true;
    if (seen[0] && seen[1]) return 0;
  }
  return classes[0] && classes[1] ? static_cast<int>(seen[1]) - static_cast<int>(seen[0]) : 0;
}

/// Two names say that a row is genuine by agreeing, and a word or a path by naming a class.
int agreement_with_others(const Table& table, const ByLabel& label) {
  const Columns others = table.free_columns(
      [](const Profile& column) {
        return !column.is_fractional() && !column.is_blank() && !suggests(column.name, Sense::kDecision);
      },
      {label.column});
  for (const std::size_t first : others) {
    const auto names_genuine = [first](const KeptRow& row) {
      return class_in_name(row.text(first)).transform([](const NamedClass& named) {
        return named.meaning == TrialClass::kGenuine;
      });
    };
    if (const int found = has_word(table[first]) || !holds_only_labels(table[first])
                              ? agreement(table, label, names_genuine)
                              : 0;
        found != 0)
      return found;
    for (const std::size_t second : others) {
      if (second <= first || holds_only_labels(table[first]) || holds_only_labels(table[second])) continue;
      for (const NamePart part : {NamePart::kWhole, NamePart::kFirst, NamePart::kFolder}) {
        const auto agree = [&](const KeptRow& row) {
          return std::optional(name_part(row.text(first), part) == name_part(row.text(second), part));
        };
        if (const int found = agreement(table, label, agree); found != 0) return found;
      }
    }
  }
  return 0;
}

std::vector<Draft> truths_in(const Table& table, std::size_t index, const Grounds& grounds) {
  const Profile& column = table[index];
  const auto& told = table.options.labels;
  const auto is_here = [&](const LabelValue& label) { return column.has(label.value); };
  if (!told.empty() && std::ranges::none_of(told, is_here)) return {};
  bool is_open = false;
  std::vector<Draft> drafts;
  for (auto& values : meanings_for(table, column, is_open)) {
    Draft draft{grounds, {.file = table.file, .truth = ByLabel{.column = index, .values = values}}};
    draft.needs_answer = is_open;
    draft.settings.push_back(table.setting("label", table.reference(index)));
    for (const auto& [meaning, option] :
         {std::pair(TrialClass::kGenuine, "positive"), std::pair(TrialClass::kImpostor, "negative")}) {
      for (const LabelValue& label : values) {
        if (is_open && label.meaning == meaning && !holds(told, label))
          draft.settings.push_back(table.setting(option, label.value));
      }
    }
    const auto strange = std::ranges::find_if(column.values, [](const ValueSeen& seen) {
      return !is_missing(seen.value) && !label_word(seen.value);
    });
    if (is_open && strange != column.values.end()) draft.line = strange->first_line;
    // To machine-learning people, `target` is any label and `y_true` any truth.
    const bool heading_fixes = class_in_name(column.name) && !is_just(column.name, Sense::kLabel) &&
                               !lowercase(column.name).contains("true");
    auto& label = std::get<ByLabel>(draft.part.truth);
    const int agreement = is_open || !told.empty() || heading_fixes || has_word(column)
                              ? 1
                              : agreement_with_others(table, label);
    draft.meaning_is_fixed = agreement != 0;
    for (LabelValue& value : agreement < 0 ? std::span(label.values) : std::span<LabelValue>())
      value.meaning = value.meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
    draft.needs_whole_survey = agreement == 0 && column.has_at_most(1) && table.width() > 2;
    drafts.push_back(std::move(draft));
  }
  return drafts;
}

/// The same truth, less the rows that another column marks as attacks.
std::optional<Draft> without_attacks(const Table& table, Draft draft) {
  const ByLabel& label = std::get<ByLabel>(draft.part.truth);
  const Columns marks = table.free_columns(is_of_attacks, {label.column});
  draft.part.attack = table.told_one(Role::kAttack);
  if (!draft.part.attack && (marks.empty() || is_of_attacks(table[label.column]) ||
                             has_word(table[label.column], TrialClass::kSpoof)))
    return std::nullopt;
  const std::size_t column =
      *(draft.part.attack = draft.part.attack.value_or(marks.empty() ? 0 : marks.front()));
  draft.needs_whole_survey = true;
  // If no word is known to mean no attack, the words beside genuine trials do.
  if (std::ranges::any_of(table[column].values,
                          [](const ValueSeen& seen) { return !marks_attack(seen.value); }))
    return draft;
  for (const KeptRow& row : table.survey->sample) {
    const std::string kind = canonical(row.text(column));
    if (holds(label.values, LabelValue{canonical(row.text(label.column)), TrialClass::kGenuine}) &&
        !holds(draft.part.no_attack, kind))
      draft.part.no_attack.push_back(kind);
  }
  return draft;
}

}  // namespace

std::vector<Draft> label_truths(const Table& table) {
  std::vector<std::pair<std::size_t, Grounds>> columns;
  if (const Column told = table.told_one(Role::kLabel)) {
    if (table[*told].has_at_most(limits::kGroups))
      columns.emplace_back(*told, Grounds{.backing = Backing::kTold});
  } else {
    for (const std::size_t column : table.free_columns([](const Profile&) { return true; })) {
      if (const auto grounds = grounds_for(table, table[column])) columns.emplace_back(column, *grounds);
    }
  }
  const bool tells_people_apart = std::ranges::any_of(columns, [&](const auto& entry) {
    return entry.second.backing >= Backing::kWords && !is_of_attacks(table[entry.first]);
  });
  std::vector<Draft> drafts;
  for (auto& [column, grounds] : columns) {
    // Beside a label of targets, one of attacks only marks those.
    if (tells_people_apart && is_of_attacks(table[column]))
      grounds = {.backing = std::min(grounds.backing, Backing::kOpen), .is_fallback = true};
    for (Draft& draft : truths_in(table, column, grounds)) {
      if (auto narrower = without_attacks(table, draft)) {
        drafts.push_back(std::move(*narrower));
        draft.is_fallback = true;  // With no other impostors, the attacks are the class to reject.
      }
      drafts.push_back(std::move(draft));
    }
  }
  return drafts;
}

}  // namespace eerlab
