// Columns of labels, and what their values mean.

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

bool holds_mostly_labels(const Profile& column) {
  Count strays = 0;
  for (const ValueSeen& seen : column.values)
    strays += is_missing(seen.value) || label_word(seen.value) ? 0 : seen.rows;
  return tuning::kStrayShare * strays <= column.numbers + column.texts;
}

bool tells_classes(const FileOptions& options) {
  return std::ranges::any_of(options.labels,
                             [](const LabelValue& label) { return label.meaning != TrialClass::kSpoof; });
}

/// What the user, the vocabulary and the heading make of a value.
std::optional<TrialClass> meaning_of(const std::string& value, const Profile& column,
                                     const FileOptions& options) {
  const auto told = std::ranges::find(options.labels, value, &LabelValue::value);
  if (told != options.labels.end()) return told->meaning;
  const auto word = label_word(value);
  if (!word) return std::nullopt;
  if (word->meaning == TrialClass::kSpoof) return word->meaning;
  const bool is_unclear =
      word->bare && (!holds_mostly_labels(column) || (column.has("0") && column.has("-1")));
  if (tells_classes(options) || is_unclear) return std::nullopt;
  const auto named = class_in_name(column.name);
  if (!word->bare || !named || named->meaning == TrialClass::kGenuine) return word->meaning;
  return word->meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
}

Words expected_values(const Table& table, const Profile& column) {
  Words values;
  for (const ValueSeen& seen : column.values) {
    if (!is_missing(seen.value) || (seen.value == "-" && column.has("+"))) values.push_back(seen.value);
  }
  // A file sorted by class may show only one of them in its head.
  if (values.size() == 1 && !table.survey->is_whole_file && !usual_opposite(values.front()).empty())
    values.emplace_back(usual_opposite(values.front()));
  return values;
}

bool has_class(const Meanings& labels, TrialClass meaning) {
  return std::ranges::count(labels, meaning, &LabelValue::meaning) > 0;
}

void count_spoofs_as_impostors(Meanings& labels) {
  for (LabelValue& label : labels) {
    if (label.meaning == TrialClass::kSpoof) label.meaning = TrialClass::kImpostor;
  }
}

/// Each way to make classes of the column's values.
std::vector<Meanings> meanings_for(const Table& table, const Profile& column) {
  Meanings known = table.options.labels;
  Words open;
  for (const std::string& value : expected_values(table, column)) {
    const auto meaning = meaning_of(value, column, table.options);
    if (!meaning) open.push_back(value);
    if (meaning && !holds(known, LabelValue{value, *meaning})) known.push_back({value, *meaning});
  }
  const bool has_impostors = has_class(known, TrialClass::kImpostor);
  // In a countermeasure's file, spoofs are the class to reject.
  if (open.empty() && !has_impostors) count_spoofs_as_impostors(known);
  if (open.empty()) return known.empty() ? std::vector<Meanings>{} : std::vector<Meanings>{known};

  std::vector<Meanings> ways;
  const auto add = [&](std::string_view genuine, std::string_view impostor, TrialClass rest) {
    Meanings way = known;
    for (const std::string& value : open)
      way.push_back({value, value == genuine    ? TrialClass::kGenuine
                            : value == impostor ? TrialClass::kImpostor
                                                : rest});
    if (rest == TrialClass::kImpostor && !has_impostors &&
        !has_class(table.options.labels, TrialClass::kSpoof))
      count_spoofs_as_impostors(way);
    if (!holds(ways, way) && has_class(way, TrialClass::kGenuine) && has_class(way, TrialClass::kImpostor))
      ways.push_back(std::move(way));
  };
  // Beside known words for both classes, a stray one may be a slip for either.
  const bool has_genuine = has_class(known, TrialClass::kGenuine);
  Words genuines = has_genuine && (tells_classes(table.options) || !has_impostors ||
                                   open.size() > tuning::kMostUnknownValues)
                       ? Words{}
                       : open;
  if (has_genuine) genuines.insert(genuines.begin(), "");
  for (const std::string& genuine : genuines) {
    add(genuine, "", TrialClass::kOther);
    for (const std::string& impostor :
         has_impostors || open.size() > tuning::kMostUnknownValues ? Words{} : open)
      add(genuine, impostor, TrialClass::kOther);
    if (!tells_classes(table.options) || !has_impostors) add(genuine, "", TrialClass::kImpostor);
  }
  return ways;
}

Basis label_role(const Table& table, const Profile& column) {
  using enum Sense;
  const Senses senses(column.name);
  const bool is_systems_own = senses.has_any({kPrediction, kDecision});
  const bool is_headed = senses.has(kLabel) && !is_systems_own;
  const bool has_words = has_word(column);
  const bool is_other = senses.has_any({kAttribute, kSample, kBodyPart, kCount, kSplit, kRate}) ||
                        (!is_headed && (names_a_score(column.name) ||
                                        (senses.has(kId) && !class_in_name(column.name) && !has_words)));
  if (is_other || column.is_fractional() || !column.has_at_most(limits::kLabelValues)) return Basis::kNone;
  if (std::ranges::any_of(table.options.labels,
                          [&](const LabelValue& label) { return column.has(label.value); }) &&
      !holds_mostly_labels(column))
    return is_systems_own                  ? Basis::kOffered
           : is_headed || column.is_text() ? Basis::kStated
                                           : Basis::kGuessed;
  if (!holds_mostly_labels(column)) {
    const bool names_people = senses.has_any({kProbe, kPerson}) && !class_in_name(column.name);
    if (is_systems_own || names_people || !(has_words || column.has_at_most(tuning::kMostUnknownValues)))
      return Basis::kNone;
    return is_headed ? Basis::kStated : Basis::kOffered;
  }
  if (is_systems_own) return senses.has(kPrediction) ? Basis::kOffered : Basis::kGuessed;
  if (is_headed || only_names_a_class(column.name)) return Basis::kStated;
  if (table.has_header() && table.survey->is_whole_file && column.has_at_most(1)) return Basis::kNone;
  // A list's own name stands for its heading.
  const Senses of_file(table.width() == 1 && !table.has_header() ? file_stem(table.path) : "");
  if (of_file.has(kPrediction)) return Basis::kOffered;
  return has_words || of_file.has(kLabel) ? Basis::kStated : Basis::kGuessed;
}

void add_truths(Table& table, ByLabel label, const Profile& values, Basis basis) {
  const auto& told = table.options.labels;
  if (!told.empty() &&
      std::ranges::none_of(told, [&](const LabelValue& own) { return values.has(own.value); }))
    return;
  const std::vector<Meanings> ways = meanings_for(table, values);
  // To machine-learning people, `target` is any label and `y_true` any truth.
  const bool heading_fixes = class_in_name(values.name) && !is_just(values.name, Sense::kLabel) &&
                             !lowercase(values.name).contains("true");
  for (const Meanings& way : ways) {
    label.values = way;
    table.truths.push_back(
        {.truth = label,
         .basis = basis,
         .meaning_is_fixed = ways.size() > 1 || !told.empty() || heading_fixes || has_word(values),
         .may_be_decision =
             basis < Basis::kStated || (basis == Basis::kStated && suggests(values.name, Sense::kMatch))});
    table.roles[label.column].label = basis;
  }
}

/// A path such as `real/1.wav` may hold the class.
void weigh_parts(Table& table, std::size_t column, bool is_told) {
  const auto& names = table[column].spellings;
  auto parts = numbered_parts(std::span(names).first(1));
  parts.insert(parts.end(), {NamePart::kParent, NamePart::kLast});
  for (const NamePart part : table.options.label_part ? std::vector{*table.options.label_part} : parts) {
    const Profile values{.texts = names.size(), .values = values_of_part(table[column], part)};
    const bool varies = values.values.size() > 1 || !table.survey->is_whole_file;
    const bool are_words = holds_only_labels(values) && has_word(values) && varies && !values.has("");
    if (!are_words && !(table.options.label_part && values.has_at_most(limits::kLabelValues) &&
                        (is_told || tells_classes(table.options))))
      continue;
    add_truths(table, {.column = column, .part = part}, values,
               is_told || table.options.label_part ? Basis::kTold : Basis::kGuessed);
    return;
  }
}

void weigh_cells(Table& table) {
  Profile cells;
  for (const Profile& column : std::span(table.survey->columns).subspan(*table.first_cell)) {
    if (!holds_only_labels(column)) return;
    std::ranges::copy_if(column.values, std::back_inserter(cells.values),
                         [&cells](const ValueSeen& seen) { return !cells.has(seen.value); });
  }
  const std::vector<Meanings> ways = meanings_for(table, cells);
  if (ways.size() == 1) table.cell_labels = ways.front();
}

}  // namespace

bool holds_only_labels(const Profile& column) {
  return !column.is_blank() && column.has_at_most(limits::kLabelValues) &&
         std::ranges::all_of(column.values, [](const ValueSeen& seen) {
           return is_missing(seen.value) || label_word(seen.value);
         });
}

bool has_word(const Profile& column, std::optional<TrialClass> meaning) {
  return column.has_at_most(limits::kLabelValues) &&
         std::ranges::any_of(column.values, [meaning](const ValueSeen& seen) {
           const auto word = label_word(seen.value);
           return word && !word->bare && meaning.value_or(word->meaning) == word->meaning;
         });
}

bool marks_attacks(const Profile& column) {
  return (suggests(column.name, Sense::kAttack) || has_word(column, TrialClass::kSpoof) ||
          column.has("bonafide")) &&
         !has_word(column, TrialClass::kImpostor);
}

void weigh_labels(Table& table) {
  if (table.first_cell) weigh_cells(table);
  const Column told = table.told_one(Role::kLabel);
  if (table.survey->is_too_wide_for_a_table()) return;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const Profile& own = table[column];
    if (told ? column != told : is_spoken_for(table, column) || is_a_cell(table, column)) continue;
    const Basis basis = told ? Basis::kTold : label_role(table, own);
    const bool is_whole_cell =
        !table.options.label_part && basis != Basis::kNone && own.has_at_most(limits::kListedValues);
    if (is_whole_cell) add_truths(table, {.column = column}, own, basis);
    if (!is_whole_cell && own.is_text()) weigh_parts(table, column, told.has_value());
  }
  // Beside a label of targets, one of attacks only marks those.
  const auto is_of_attacks = [&table](const RowTruth& own) {
    return marks_attacks(table[std::get<ByLabel>(own.truth).column]);
  };
  if (std::ranges::none_of(table.truths, [&](const RowTruth& own) {
        return own.basis == Basis::kStated && !is_of_attacks(own);
      }))
    return;
  for (RowTruth& own : table.truths) own.basis = is_of_attacks(own) ? Basis::kOffered : own.basis;
}

}  // namespace eerlab
