#include "infer/infer_truth.h"

#include <cmath>
#include <functional>

#include "base/text.h"
#include "layout/name_rule.h"

namespace eerlab {
namespace {

constexpr std::size_t kMostLabelValues = 24;

/// How strongly a column claims to be the truth.
enum class Claim : std::uint8_t {
  kNone,
  kDecision,
  kStrangeValues,
  kBare,
  kNamedStrangeValues,
  kWords,
  kNamed
};

bool is_missing(const ValueSeen& seen) { return std::isnan(parse_number(seen.value, {}).value_or(0)); }

std::vector<ValueSeen> label_values(const Profile& column) {
  std::vector<ValueSeen> values;
  std::ranges::remove_copy_if(column.values, std::back_inserter(values), is_missing);
  return values;
}

bool has_word(const Profile& column, auto wanted) {
  return column.has_at_most(kMostLabelValues) &&
         std::ranges::any_of(column.values, [&](const ValueSeen& seen) {
           const auto word = label_word(seen.value);
           return word && wanted(*word);
         });
}

bool holds_mostly_labels(const Profile& column) {
  Count known = 0;
  for (const ValueSeen& seen : column.values) known += label_word(seen.value) ? seen.rows : 0;
  return column.has_at_most(kMostLabelValues) && 10 * known >= 9 * (column.numbers + column.texts) &&
         known > 0;
}

Claim claim_of(const Profile& column, const Options& options) {
  if (column.is_blank() || !column.has_at_most(kMostLabelValues)) return Claim::kNone;
  const bool named = suggests(column.name, Sense::kLabel) || class_in_name(column.name);
  const bool has_positive = std::ranges::any_of(options.positive, [&](const std::string& value) {
    return column.index.find(canonical(value)).has_value();
  });
  // `same_id` is a label, and `same_gender` is not.
  if (suggests(column.name, Sense::kAttribute) || (suggests(column.name, Sense::kId) && !named))
    return Claim::kNone;
  if (!holds_mostly_labels(column) && !has_positive) {
    if (column.is_fractional() || suggests(column.name, Sense::kDecision)) return Claim::kNone;
    if (suggests(column.name, Sense::kLabel) && column.has_at_most(8) &&
        !suggests(column.name, Sense::kProbe))
      return Claim::kNamedStrangeValues;
    return column.has_at_most(3) && !column.has_at_most(1) ? Claim::kStrangeValues : Claim::kNone;
  }
  if (suggests(column.name, Sense::kDecision)) return Claim::kDecision;
  // Beside a label, `is_spoof` marks attacks.
  if (named && !suggests(column.name, Sense::kAttack)) return Claim::kNamed;
  return has_word(column, [](LabelWord word) { return !word.bare; }) || has_positive ? Claim::kWords
                                                                                     : Claim::kBare;
}

std::string list_values(const std::vector<ValueSeen>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const ValueSeen& seen : values)
    texts.push_back(seen.value.size() == seen.text.size() ? seen.text : seen.value);
  return joined(texts, ", ");
}

Problem ask_label_values(const Draft& draft, std::size_t column) {
  const auto values = label_values(draft[column]);
  std::vector<Choice> choices;
  for (const ValueSeen& genuine : values) {
    for (const ValueSeen& impostor : values) {
      const auto contradicts = [&](const ValueSeen& seen, TrialClass meaning) {
        const auto word = label_word(seen.value);
        return word ? word->meaning != meaning && !word->bare
                    : values.size() > 3 || has_word(draft[column], [&](LabelWord other) {
                        return !other.bare && other.meaning == meaning;
                      });
      };
      if (&genuine == &impostor || contradicts(genuine, TrialClass::kGenuine) ||
          contradicts(impostor, TrialClass::kImpostor))
        continue;
      choices.push_back({.settings = {{.option = "positive", .value = genuine.value},
                                      {.option = "negative", .value = impostor.value}}});
    }
  }
  choices.resize(std::min<std::size_t>(choices.size(), 6));
  const auto strange =
      std::ranges::find_if(values, [](const ValueSeen& seen) { return !label_word(seen.value); });
  return refuse_at(strange == values.end() ? 0 : strange->first_line, Cause::kAskLabelValues,
                   {draft.reference(column), list_values(values)}, std::move(choices))
      .error();
}

/// The user's values. With one side given, the other is the one value left, or those known as its class.
std::optional<std::vector<LabelValue>> labels_as_told(const std::vector<ValueSeen>& values,
                                                      const Options& options) {
  std::vector<LabelValue> labels;
  labels.reserve(options.positive.size() + options.negative.size());
  for (const std::string& value : options.positive)
    labels.push_back({.value = canonical(value), .meaning = TrialClass::kGenuine});
  for (const std::string& value : options.negative)
    labels.push_back({.value = canonical(value), .meaning = TrialClass::kImpostor});
  const std::size_t told = labels.size();
  for (const ValueSeen& seen : values) {
    if (std::ranges::find(labels, seen.value, &LabelValue::value) != labels.end()) continue;
    const auto word = label_word(seen.value);
    labels.push_back(
        {.value = seen.value,
         .meaning = word && word->meaning == TrialClass::kSpoof ? word->meaning : TrialClass::kOther});
  }
  if (!options.positive.empty() && !options.negative.empty()) return labels;

  const auto rest = std::span(labels).subspan(told);
  const auto open = std::ranges::count(rest, TrialClass::kOther, &LabelValue::meaning);
  if (open > 1) return std::nullopt;
  for (LabelValue& label : rest) {
    if (open == 0 || label.meaning == TrialClass::kOther)
      label.meaning = options.positive.empty() ? TrialClass::kGenuine : TrialClass::kImpostor;
  }
  return labels;
}

std::optional<std::vector<LabelValue>> labels_by_vocabulary(const Profile& column, bool is_whole_file) {
  auto values = label_values(column);
  if (values.size() == 1 && !is_whole_file && !usual_opposite(values.front().value).empty()) {
    values.push_back({.value = std::string(usual_opposite(values.front().value))});
  }
  if (column.index.find("0") && column.index.find("-1")) return std::nullopt;
  const auto named = class_in_name(column.name);
  const bool turned_round = named && named->meaning != TrialClass::kGenuine;
  const bool has_impostors =
      has_word(column, [](LabelWord word) { return word.meaning == TrialClass::kImpostor; });

  std::vector<LabelValue> labels;
  for (const ValueSeen& seen : values) {
    auto word = label_word(seen.value);
    if (!word) return std::nullopt;
    if (word->bare && turned_round)
      word->meaning = word->meaning == TrialClass::kGenuine ? TrialClass::kImpostor : TrialClass::kGenuine;
    // In a countermeasure's file, spoofs are the class to reject.
    if (word->meaning == TrialClass::kSpoof && !has_impostors) word->meaning = TrialClass::kImpostor;
    labels.push_back({.value = seen.value, .meaning = word->meaning});
  }
  return labels;
}

/// Whether two columns of paths, such as `id10270/...`, have the same first part exactly in the genuine rows.
bool names_confirm_labels(const Draft& draft, std::size_t label) {
  const auto names = draft.free_columns(
      [](const Profile& column) { return !column.is_numeric() && !column.has_at_most(2); });
  if (names.size() != 2) return false;
  return std::ranges::all_of(draft.survey->first_rows, [&](const KeptRow& row) {
    const auto meaning = draft.layout.meaning_of(row.text(label));
    const bool same_person = name_part(row.text(names[0]), "1") == name_part(row.text(names[1]), "1");
    return !meaning || same_person == (meaning == TrialClass::kGenuine);
  });
}

void use_label(Draft& draft, std::size_t index, Claim claim) {
  const Profile& column = draft[index];
  const Options& options = *draft.options;
  const bool told = !options.positive.empty() || !options.negative.empty();
  const auto labels = told ? labels_as_told(label_values(column), options)
                           : labels_by_vocabulary(column, draft.survey->is_whole_file);
  FileLayout& layout = draft.layout;
  layout.label = index;
  draft.truth_is_firm = claim >= Claim::kNamedStrangeValues;
  if (!labels || column.has_more_values) {
    draft.question = ask_label_values(draft, index);
    return;
  }
  layout.labels = *labels;
  layout.truth = Truth::kLabel;
  layout.may_be_decision = !draft.truth_is_firm && !told;
  // To machine-learning people, `target` is any label and `y_true` any truth.
  const bool heading_fixes = class_in_name(column.name) && !is_just(column.name, Sense::kLabel) &&
                             !lowercase(column.name).contains("true");
  layout.meaning_is_fixed = told || heading_fixes ||
                            has_word(column, [](LabelWord word) { return !word.bare; }) ||
                            names_confirm_labels(draft, index);
}

void use_ids(Draft& draft, std::vector<std::size_t> ids) {
  draft.layout.ids = std::move(ids);
  draft.layout.truth = Truth::kIds;
}

void infer_attack_column(Draft& draft) {
  draft.layout.attack = draft.chosen_one(Role::kAttack);
  const auto is_spoof = [](LabelWord word) { return word.meaning == TrialClass::kSpoof; };
  if (draft.layout.attack || (draft.layout.label && has_word(draft[*draft.layout.label], is_spoof))) return;
  const auto found = draft.free_columns([&](const Profile& column) {
    if (column.is_fractional() || suggests(column.name, Sense::kDecision)) return false;
    return suggests(column.name, Sense::kAttack) || has_word(column, is_spoof) ||
           column.index.find("bonafide");
  });
  if (!found.empty()) draft.layout.attack = found.front();
}

void infer_label_or_ids(Draft& draft) {
  if (const Column chosen = draft.chosen_one(Role::kLabel)) {
    use_label(draft, *chosen, Claim::kNamed);
    return;
  }
  if (auto ids = draft.chosen(Role::kIds); ids.size() == 2) {
    use_ids(draft, std::move(ids));
    draft.truth_is_firm = true;
    return;
  }

  const auto claims = [&](const Profile& column) { return claim_of(column, *draft.options); };
  std::vector<std::size_t> rivals =
      draft.free_columns([&](const Profile& column) { return claims(column) != Claim::kNone; });
  const auto is_constant = [&](std::size_t column) { return label_values(draft[column]).size() < 2; };
  draft.wants_whole_file = rivals.size() > 1 && std::ranges::any_of(rivals, is_constant);
  if (std::ranges::any_of(rivals, [&](std::size_t column) {
        return !is_constant(column) && claims(draft[column]) >= Claim::kBare;
      })) {
    std::erase_if(rivals, [&](std::size_t column) {
      return is_constant(column) && claims(draft[column]) != Claim::kNamed;
    });
  }
  Claim best = Claim::kNone;
  for (const std::size_t column : rivals) best = std::max(best, claims(draft[column]));
  std::erase_if(rivals, [&](std::size_t column) { return claims(draft[column]) != best; });
  // A column that tells targets from nontargets outranks one that tells bona fide from spoof.
  const auto has_impostors = [&](std::size_t column) {
    return has_word(draft[column], [](LabelWord word) { return word.meaning == TrialClass::kImpostor; });
  };
  if (std::ranges::any_of(rivals, has_impostors)) std::erase_if(rivals, std::not_fn(has_impostors));

  const bool label_is_clear = best >= Claim::kWords || (best == Claim::kBare && !is_constant(rivals.front()));
  if (auto ids = label_is_clear ? std::vector<std::size_t>{} : agreeing_ids(draft); !ids.empty()) {
    if (are_self_comparisons(draft, ids)) {
      draft.question = refuse(Cause::kAskSelfComparisons, {draft.reference(ids[0]), draft.reference(ids[1])},
                              {draft.choice_of_ids(ids[0], ids[1])})
                           .error();
    } else {
      use_ids(draft, std::move(ids));
    }
  } else if (rivals.size() > 1 && best != Claim::kStrangeValues) {
    draft.question = refuse(Cause::kAskLabel, {}, draft.choices("label", rivals)).error();
  } else if (rivals.size() == 1) {
    use_label(draft, rivals.front(), best);
  }
}

}  // namespace

bool holds_only_labels(const Profile& column) {
  return !column.is_blank() && column.has_at_most(kMostLabelValues) &&
         std::ranges::all_of(
             column.values, [](const ValueSeen& seen) { return is_missing(seen) || label_word(seen.value); });
}

std::vector<std::size_t> agreeing_ids(const Draft& draft) {
  auto names = draft.free_columns([&](const Profile& column) {
    const bool too_few = column.has_at_most(2) && draft.survey->rows > 20 &&
                         !suggests(column.name, Sense::kId) && !suggests(column.name, Sense::kPerson);
    return !column.is_fractional() && !holds_only_labels(column) &&
           !suggests(column.name, Sense::kAttribute) && !too_few && !suggests(column.name, Sense::kDecision);
  });
  std::erase_if(names, [](std::size_t column) { return column >= kColumnsCompared; });
  std::vector<std::size_t> best;
  std::pair<bool, Count> best_merit{false, 0};
  for (const std::size_t b : names) {
    for (const std::size_t a : names) {
      const Count equal = a < b ? draft.survey->rows_equal[a][b] : 0;
      const std::pair merit(
          suggests(draft[a].name, Sense::kPerson) && suggests(draft[b].name, Sense::kPerson), equal);
      if (equal == 0 || equal == draft.survey->rows || merit <= best_merit) continue;
      best = {a, b};
      best_merit = merit;
    }
  }
  return best;
}

bool are_self_comparisons(const Draft& draft, const std::vector<std::size_t>& ids) {
  if (draft.layout.scores.empty()) return false;
  std::vector<double> scores;
  for (const KeptRow& row : draft.survey->first_rows) {
    const double score =
        parse_number(row.text(draft.layout.scores.front()), draft.layout.dialect.style).value_or(0);
    if (row.text(ids[0]) == row.text(ids[1]) && !std::isnan(score)) scores.push_back(score);
  }
  return scores.size() > 2 && std::ranges::max(scores) - std::ranges::min(scores) <
                                  1e-5 * std::max(1e-2, std::abs(scores.front()));
}

void infer_truth(Draft& draft) {
  infer_label_or_ids(draft);
  if (draft.layout.truth != Truth::kUnknown) infer_attack_column(draft);
}

}  // namespace eerlab
