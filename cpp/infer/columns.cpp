#include "infer/columns.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

/// A column with under a quarter of the cells of the fullest is a side calculation.
constexpr Count kNearlyEmpty = 4;
/// How far from 1 two rounded probabilities may add up.
constexpr double kRounding = 0.011;

/// Fewer numbered columns than this are systems, unless the user gives a metric.
constexpr std::size_t kLeastDimensions = 8;

bool names_a_trial(const Profile& column) {
  return suggests_any(column.name, {Sense::kId, Sense::kProbe, Sense::kModel, Sense::kPerson});
}

bool describes(const Profile& column) { return suggests_any(column.name, {Sense::kAttribute, Sense::kRate}); }

bool is_headed_as_score(const Profile& column) {
  const bool is_label_or_id = column.fractions == 0 && suggests_any(column.name, {Sense::kLabel, Sense::kId});
  return names_a_score(column.name) && !column.is_text() && !is_label_or_id && !describes(column);
}

/// It rises by one same step, or stays.
bool is_running_total(const Table& table, std::size_t column) {
  const auto rows = std::span(table.survey->sample).first(table.survey->unbroken_rows);
  double least = HUGE_VAL;
  double most = 0;
  bool ever_stays = false;
  for (std::size_t k = 1; k < rows.size(); ++k) {
    const double step = table.number(rows[k], column) - table.number(rows[k - 1], column);
    if (!(step >= 0)) return false;
    ever_stays = ever_stays || step == 0;
    if (step > 0) least = std::min(least, step);
    most = std::max(most, step);
  }
  return ever_stays && most < 2 * least;
}

/// Each name recurs, and always with the same value.
bool follows(const Table& table, std::size_t column, std::size_t names) {
  NameIndex seen;
  std::vector<std::string_view> values;
  for (const KeptRow& row : table.survey->sample) {
    const std::uint32_t name = seen.add(row.text(names));
    if (name == values.size()) values.push_back(row.text(column));
    if (values[name] != row.text(column)) return false;
  }
  return 2 * values.size() <= table.survey->sample.size();
}

/// Drops what describes a sample, counts the rows, or repeats another column.
Columns systems_among(const Table& table, Columns columns) {
  const Columns names = table.free_columns(
      [](const Profile& column) {
        return !column.is_fractional() && !column.is_blank() && !holds_only_labels(column);
      },
      columns);
  Count fullest = 0;
  for (const std::size_t column : columns) fullest = std::max(fullest, table[column].numbers);
  Columns kept = columns;
  std::erase_if(kept, [&](std::size_t column) {
    if (is_headed_as_score(table[column])) return table[column].numbers == 0 && fullest > 0;
    return kNearlyEmpty * table[column].numbers < fullest || is_running_total(table, column) ||
           std::ranges::any_of(names, [&](std::size_t name) { return follows(table, column, name); });
  });
  if (!kept.empty()) columns = kept;

  // Of two complements, the later one stays, unless the earlier is named for the genuine class.
  std::vector<std::tuple<int, bool, bool, std::size_t>> merit(table.width());
  for (const std::size_t column : columns) {
    const std::string& name = table[column].name;
    const auto named = class_in_name(name);
    merit[column] = {named ? (named->meaning == TrialClass::kGenuine ? 1 : -1) : 0,
                     !suggests(name, Sense::kDistance), !name.ends_with('0'), column};
  }
  kept = columns;
  std::erase_if(kept, [&](std::size_t column) {
    return std::ranges::any_of(columns, [&](std::size_t other) {
      return merit[other] > merit[column] && are_complements(table, column, other);
    });
  });
  return kept;
}

Columns whole_number_scores(const Table& table, const Columns& taken) {
  return table.free_columns(
      [&](const Profile& column) {
        if (table.width() == 1) return column.is_numeric();
        return column.is_whole_numbers() && !describes(column) && !names_a_trial(column) &&
               !holds_only_labels(column) && !column.is_row_number() &&
               !suggests_any(column.name, {Sense::kSample, Sense::kBodyPart, Sense::kLabel, Sense::kCount});
      },
      taken);
}

Draft scored(const Table& table, Draft draft, const Columns& scores) {
  const bool has_heading =
      std::ranges::any_of(scores, [&](std::size_t column) { return is_headed_as_score(table[column]); });
  const bool has_fractions =
      std::ranges::any_of(scores, [&](std::size_t column) { return table[column].is_fractional(); });
  const bool is_told = !table.told(Role::kScore).empty();
  draft.part.scores = scores;
  for (const std::size_t column : scores) {
    const bool is_doubtful = !is_headed_as_score(table[column]) &&
                             (has_heading || (has_fractions && table[column].fractions == 0));
    draft.systems.push_back({.heading = table[column].name, .needs_backing = is_doubtful && !is_told});
  }
  return draft;
}

/// A count changes every rate, so it is certain only under a plain heading, in rows that name no trial.
std::vector<Draft> with_counts(const Table& table, Draft draft) {
  draft.part.count = table.told_one(Role::kCount);
  if (draft.part.count) return {draft};
  const Columns taken = columns_in_use(table, draft.part);
  const bool has_three_columns = table.width() == 3 && std::holds_alternative<ByLabel>(draft.part.truth);
  const Columns counts = table.free_columns(
      [&](const Profile& column) {
        if (column.is_text() || column.fractions > 0 || column.is_row_number()) return false;
        if (suggests(column.name, Sense::kCount))
          return has_three_columns || (!column.is_blank() && (is_just(column.name, Sense::kCount) ||
                                                              lowercase(column.name).contains("trial")));
        const bool is_unknown = !is_known_heading(column.name) || suggests(column.name, Sense::kSummary);
        return has_three_columns && &column == &table[2] && is_unknown && !column.is_blank() &&
               !holds_only_labels(column);
      },
      taken);
  if (counts.empty()) return {draft};
  Draft counted = draft;
  counted.part.count = counts.front();
  const bool names_trials = !table
                                 .free_columns(
                                     [](const Profile& column) {
                                       return column.is_text() && !column.has_at_most(limits::kLabelValues);
                                     },
                                     taken)
                                 .empty();
  if (suggests(table[counts.front()].name, Sense::kCount) && !names_trials) return {counted};
  counted.settings.push_back(table.setting("count", table.reference(counts.front())));
  draft.settings.push_back(table.setting("ignore", table.reference(counts.front())));
  return {counted, draft};
}

}  // namespace

void add_terms(Grounds& grounds, const Grounds& more) {
  grounds.needs_answer = grounds.needs_answer || more.needs_answer;
  grounds.needs_whole_survey = grounds.needs_whole_survey || more.needs_whole_survey;
  for (const Setting& setting : more.settings) {
    if (!holds(grounds.settings, setting)) grounds.settings.push_back(setting);
  }
}

Columns columns_in_use(const Table& table, const Part& part) {
  Columns used;
  const auto* by_key = std::get_if<ByKey>(&part.truth);
  for (std::size_t column = 0; column < table.width(); ++column) {
    const bool joins =
        by_key != nullptr && std::ranges::count(by_key->names, column, &NameColumn::column) > 0;
    if (joins || !roles_of(column, part).empty()) used.push_back(column);
  }
  return used;
}

bool are_complements(const Table& table, std::size_t first, std::size_t second) {
  // Probabilities, percentages, or logits of opposite sign.
  return std::ranges::any_of(std::array{1.0, 100.0, 0.0}, [&](double total) {
    bool has_both = false;
    for (const KeptRow& row : table.survey->sample) {
      const double sum = table.number(row, first) + table.number(row, second);
      if (std::abs(sum - total) > kRounding) return false;
      has_both = has_both || !std::isnan(sum);
    }
    return has_both && (total != 0 || table[first].spellings.size() > 2);
  });
}

Columns dimensions_of(const Table& table) {
  const Header& header = table.survey->header;
  const auto stem = [&header](std::size_t column) {
    const std::string_view name = header.exists() ? std::string_view(header.names[column]) : "0";
    return name.empty() || !is_digit(name.back())
               ? std::nullopt
               : std::optional(name.substr(0, name.find_last_not_of("0123456789") + 1));
  };
  // Past the surveyed columns, only Kaldi's closing bracket is known to be no number.
  const bool has_brackets =
      !table.free_columns([](const Profile& column) { return column.has("["); }).empty();
  Columns longest;
  Columns run;
  for (std::size_t column = 0; column <= header.width; ++column) {
    // Whole numbers at either end of an unheaded row are its labels.
    const bool is_end = !header.exists() && (column == 0 || column + 1 == header.width);
    const bool is_number =
        column < table.width()
            ? table[column].is_numeric() && (table[column].is_fractional() || !is_end ||
                                             table[header.width / 2 % table.width()].fractions == 0)
            : column + (has_brackets ? 1 : 0) < header.width;
    if (!is_number || !stem(column) || (!run.empty() && stem(run.front()) != stem(column))) {
      if (run.size() > longest.size()) longest = run;
      run.clear();
    }
    if (is_number && stem(column)) run.push_back(column);
  }
  if (table.survey->rows == 0 || longest.size() < (table.options.metric ? 2 : kLeastDimensions) ||
      longest.front() >= table.width())
    return {};
  const std::string_view word = stem(longest.front()).value_or("");
  const bool are_others = names_a_score(word) ||
                          suggests_any(word, {Sense::kModel, Sense::kProbe, Sense::kPerson}) ||
                          lowercase(word).starts_with("sys");
  return are_others && !table.options.metric ? Columns{} : longest;
}

Columns evident_scores(const Table& table, const Columns& taken) {
  if (Columns told = table.told(Role::kScore); !told.empty()) return told;
  return systems_among(table, table.free_columns(
                                  [](const Profile& column) {
                                    return is_headed_as_score(column) ||
                                           (column.is_fractional() &&
                                            (names_a_score(column.name) ||
                                             (!describes(column) && !is_just(column.name, Sense::kId))));
                                  },
                                  taken));
}

std::vector<Draft> with_scores(const Table& table, const Draft& draft) {
  const Columns taken = columns_in_use(table, draft.part);
  // Dimensions are no systems, though a plain label beside them may show that they are not dimensions.
  const auto* label = std::get_if<ByLabel>(&draft.part.truth);
  if ((label == nullptr || draft.needs_answer) && table.told(Role::kScore).empty() &&
      !dimensions_of(table).empty())
    return {};
  Columns scores = evident_scores(table, taken);
  Columns whole = whole_number_scores(table, taken);
  if (!scores.empty()) {
    // Another matcher may give whole numbers. The last of three columns may be a count.
    std::erase_if(whole, [&](std::size_t column) {
      return table[column].name.empty() || !table.told(Role::kScore).empty() || holds(scores, column) ||
             is_known_heading(table[column].name) || table[column].has_at_most(limits::kLabelValues) ||
             is_running_total(table, column);
    });
    std::vector<Draft> drafts = with_counts(table, scored(table, draft, scores));
    scores.insert(scores.end(), whole.begin(), whole.end());
    std::ranges::sort(scores);
    if (whole.empty()) return drafts;
    if (drafts.size() == 1) return with_counts(table, scored(table, draft, scores));
    drafts.push_back(scored(table, draft, scores));
    for (const std::size_t column : scores)
      drafts.back().settings.push_back(table.setting("score", table.reference(column)));
    return drafts;
  }
  if (whole.size() == 1) return with_counts(table, scored(table, draft, whole));

  std::vector<Draft> drafts;
  for (const std::size_t column :
       whole.empty() ? table.free_columns(std::mem_fn(&Profile::is_fractional), taken) : whole) {
    drafts.push_back(scored(table, draft, {column}));
    drafts.back().needs_answer = true;
    drafts.back().settings.push_back(table.setting("score", table.reference(column)));
  }
  return drafts;
}

std::vector<Draft> with_filters(const Table& table, Draft draft) {
  Part& part = draft.part;
  part.group = table.told_one(Role::kGroup);
  part.fold = table.told_one(Role::kFold);
  for (const std::size_t column : table.told(Role::kWhere)) {
    Filter& filter = part.filters.emplace_back(column);
    for (const ColumnChoice& choice : table.options.columns) {
      if (choice.role == Role::kWhere && table.find(choice.column) == column)
        filter.values.push_back(canonical(choice.value));
    }
  }
  const auto is_subset = [](const ValueSeen& seen) {
    return seen.value == "eval" || seen.value == "progress" || seen.value.starts_with("hidden");
  };
  const Columns subsets = table.free_columns(
      [&](const Profile& column) {
        return !column.values.empty() && std::ranges::all_of(column.values, is_subset);
      },
      columns_in_use(table, part));
  if (subsets.empty()) return {draft};
  draft.needs_whole_survey = true;
  const std::size_t column = subsets.front();
  if (table[column].has_at_most(1)) return {draft};

  draft.needs_answer = true;
  std::vector<Draft> drafts;
  for (const ValueSeen& subset : table[column].values) {
    drafts.push_back(draft);
    drafts.back().part.filters.push_back({.column = column, .values = {subset.value}});
    drafts.back().settings.push_back(table.setting("where", table.reference(column) + "=" + subset.value));
  }
  draft.settings.push_back(table.setting("ignore", table.reference(column)));
  drafts.push_back(std::move(draft));
  return drafts;
}

void name_sides(const Table& table, Part& part) {
  Columns ids;
  if (const auto* by_ids = std::get_if<ByIds>(&part.truth))
    ids = {by_ids->pairs.front().first, by_ids->pairs.front().second};
  Columns taken = part.scores;
  for (const std::size_t column : columns_in_use(table, {.truth = part.truth,
                                                         .scores = part.scores,
                                                         .attack = part.attack,
                                                         .count = part.count,
                                                         .system = part.system})) {
    if (!std::holds_alternative<ByKey>(part.truth)) taken.push_back(column);
  }
  Columns names = table.free_columns(
      [&](const Profile& column) {
        if (column.is_blank() || column.is_fractional() || holds_only_labels(column) ||
            column.has_at_most(1) || describes(column))
          return false;
        return table.has_header() ? names_a_trial(column) && !column.is_row_number() &&
                                        !suggests(column.name, Sense::kSample)
                                  : column.is_text();
      },
      taken);
  if (names.empty() && table.has_header()) {
    names = table.free_columns(
        [](const Profile& column) {
          return column.is_text() && !column.has_at_most(limits::kLabelValues) &&
                 (!is_known_heading(column.name) || suggests(column.name, Sense::kSample));
        },
        taken);
  }
  // Ids say who is who. Names of samples take their place only where a heading says which is the probe.
  names.insert(table.has_header() ? names.end() : names.begin(), ids.begin(), ids.end());
  part.probe = table.told_one(Role::kProbe);
  part.model = table.told_one(Role::kModel);
  std::erase_if(names, [&](std::size_t column) { return column == part.probe || column == part.model; });

  const auto take = [&](Column& side, std::optional<Sense> sense) {
    const auto found = std::ranges::find_if(
        names, [&](std::size_t column) { return !sense || suggests(table[column].name, *sense); });
    if (side || found == names.end()) return;
    side = *found;
    names.erase(found);
  };
  take(part.probe, Sense::kProbe);
  take(part.model, Sense::kModel);
  part.probe_is_certain = part.probe || part.model;
  take(part.model, std::nullopt);
  take(part.probe, std::nullopt);
}

}  // namespace eerlab
