#include "read/infer_columns.h"

#include "read/infer_truth.h"
#include "read/name_rule.h"
#include "read/text.h"

namespace eerlab {
namespace {

bool is_never_a_score(const Profile& column) {
  return !names_a_score(column.name) &&
         (suggests(column.name, Sense::kAttribute) || is_just(column.name, Sense::kId));
}

bool names_a_trial(const Profile& column) {
  return suggests(column.name, Sense::kId) || suggests(column.name, Sense::kProbe) ||
         suggests(column.name, Sense::kModel) || suggests(column.name, Sense::kPerson);
}

/// The first column of text; failing that, the first column if it could be numbering people.
Column row_names_among(const Draft& draft, std::span<const std::size_t> filled) {
  const auto text =
      std::ranges::find_if(filled, [&](std::size_t column) { return !draft[column].is_numeric(); });
  if (text != filled.end()) return *text;
  return draft[filled.front()].is_fractional() ? Column{} : filled.front();
}

/// Remarks, row numbers and the like, which people add to a matrix.
bool describes_rows(const Profile& column) {
  return (!column.is_numeric() && !column.is_blank()) || is_just(column.name, Sense::kAttribute) ||
         (column.is_row_number() && (column.name.empty() || suggests(column.name, Sense::kId)));
}

/// Names down one column and along the header, and numbers in the others.
bool looks_like_named_matrix(const Draft& draft, std::span<const std::size_t> filled) {
  const Column names = row_names_among(draft, filled);
  if (!draft.survey->header.exists() || !names || holds_only_labels(draft[*names])) return false;
  std::vector<std::string> column_names;
  std::size_t label_like = 0;
  std::size_t fractional = 0;
  bool has_role_word = false;
  for (const std::size_t index : filled) {
    const Profile& column = draft[index];
    if (index == names) continue;
    if (is_just(column.name, Sense::kScore) || is_just(column.name, Sense::kLabel)) return false;
    label_like += static_cast<std::size_t>(holds_only_labels(column));
    if (describes_rows(column)) continue;
    fractional += static_cast<std::size_t>(column.is_fractional());
    const bool has_digit = std::ranges::any_of(column.name, is_digit);
    has_role_word = has_role_word || names_a_score(column.name) ||
                    (!has_digit && (suggests(column.name, Sense::kLabel) || class_in_name(column.name)));
    column_names.push_back(column.name);
  }
  if (column_names.size() < 2 || fractional == 1 || (label_like > 0 && (fractional > 0 || filled.size() < 6)))
    return false;
  if (!has_role_word && column_names.size() + 1 == filled.size()) return true;
  std::vector<std::string> row_names;
  row_names.reserve(draft.survey->first_rows.size());
  for (const KeptRow& row : draft.survey->first_rows) row_names.emplace_back(row.text(*names));
  return column_names.size() > 2 && some_part_pairs({.rows = row_names, .columns = column_names});
}

bool looks_like_bare_matrix(const Draft& draft, std::span<const std::size_t> filled) {
  const auto all = [&](auto wanted) {
    return std::ranges::all_of(filled, [&](std::size_t index) { return wanted(draft[index]); });
  };
  const bool all_fractions =
      all([](const Profile& column) { return column.is_fractional() && !names_a_score(column.name); });
  const bool all_whole = all([](const Profile& column) {
    return column.is_numeric() && column.fractions == 0 && !holds_only_labels(column);
  });
  return filled.size() >= 3 &&
         (all_fractions || (all_whole && filled.size() > 5 && !draft.survey->header.exists()));
}

/// Settles the shape, and for a matrix everything else.
bool infer_matrix(Draft& draft, bool beside_key) {
  const Options& options = *draft.options;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < draft.width(); ++column) {
    if (!draft[column].is_blank()) filled.push_back(column);
  }
  const bool has_roles = std::ranges::any_of(options.columns, [&](const ColumnChoice& choice) {
    return choice.role != Role::kGroup && choice.role != Role::kProbe &&
           resolve_column(*draft.survey, choice.column);
  });
  if (filled.empty() || options.shape == "table" || (options.shape.empty() && (beside_key || has_roles)))
    return false;

  const bool bare = looks_like_bare_matrix(draft, filled);
  if (options.shape != "matrix" && !bare && !looks_like_named_matrix(draft, filled)) return false;
  if (!bare) draft.layout.row_names = row_names_among(draft, filled);
  for (std::size_t column = 0; column < draft.survey->header.width; ++column) {
    const bool is_extra =
        column < draft.width() && (describes_rows(draft[column]) || column < filled.front());
    if (column != draft.layout.row_names && !(is_extra && draft.layout.row_names))
      draft.layout.scores.push_back(column);
  }
  draft.layout.truth = Truth::kNames;
  draft.truth_is_firm = true;
  return true;
}

void infer_class_columns(Draft& draft) {
  std::vector<ClassColumn> found;
  for (const auto& [role, meaning] :
       {std::pair(Role::kGenuine, TrialClass::kGenuine), std::pair(Role::kImpostor, TrialClass::kImpostor)}) {
    for (const std::size_t column : draft.chosen(role))
      found.push_back({.column = column, .named = {.meaning = meaning}});
  }
  if (draft.chosen(Role::kScore).empty() && draft.chosen(Role::kLabel).empty()) {
    const auto could_be_scores = [](const Profile& column) {
      return column.is_blank() || (column.is_numeric() && !holds_only_labels(column));
    };
    for (const std::size_t column : draft.free_columns(could_be_scores)) {
      if (auto named = class_in_name(draft[column].name))
        found.push_back({.column = column, .named = std::move(*named)});
    }
    // `prob_real,prob_fake,label` is two outputs of a system, not two classes.
    if (!draft
             .free_columns([](const Profile& column) {
               return holds_only_labels(column) && suggests(column.name, Sense::kLabel);
             })
             .empty())
      return;
  }
  const auto genuine = std::ranges::count(found, TrialClass::kGenuine,
                                          [](const ClassColumn& entry) { return entry.named.meaning; });
  if (genuine == 0 || genuine == std::ssize(found)) return;
  draft.layout.class_columns = std::move(found);
  draft.layout.truth = Truth::kClassColumns;
  draft.truth_is_firm = true;
}

/// Scores that their name or their fractions mark as such.
std::vector<std::size_t> evident_scores(const Draft& draft) {
  if (auto chosen = draft.chosen(Role::kScore); !chosen.empty()) return chosen;
  const auto is_named = [](const Profile& column) {
    const bool describes =
        column.fractions == 0 && (suggests(column.name, Sense::kLabel) || suggests(column.name, Sense::kId));
    return names_a_score(column.name) && (column.numbers > 0 || column.has_at_most(0)) && !describes;
  };
  auto named = draft.free_columns(is_named);
  if (std::ranges::any_of(named,
                          [&](std::size_t column) { return is_just(draft[column].name, Sense::kScore); }))
    return named;
  return draft.free_columns([&](const Profile& column) {
    return is_named(column) || (column.is_fractional() && !is_never_a_score(column));
  });
}

Status infer_whole_number_scores(Draft& draft) {
  auto found = draft.free_columns([&](const Profile& column) {
    return column.is_numeric() && !is_never_a_score(column) && !names_a_trial(column) &&
           !holds_only_labels(column) && (!column.is_row_number() || draft.width() == 1);
  });
  if (found.size() > 1 && draft.layout.dialect.separator == ',' && !draft.layout.header.exists() &&
      (draft.layout.ids.empty() || draft[draft.layout.ids.front()].is_numeric())) {
    return refuse_at(draft.survey->first_rows.front().line, Cause::kSplitDecimals, {},
                     draft.choices("score", found));
  }
  if (found.size() > 1) return refuse(Cause::kAskScore, {}, draft.choices("score", found));
  draft.layout.scores = found;
  return {};
}

/// `0,35981,1` with no header: a decimal comma that split the score in two.
Status check_split_decimals(const Draft& draft) {
  const FileLayout& layout = draft.layout;
  if (layout.dialect.npy || layout.dialect.separator != ',' || layout.scores.size() != 1 ||
      !draft.chosen(Role::kScore).empty())
    return {};
  const std::size_t score = layout.scores.front();
  if (layout.header.exists() || score == 0 || draft[score].is_fractional() || !draft.is_free(score - 1) ||
      !draft[score - 1].is_numeric() || draft[score - 1].is_row_number()) {
    return {};
  }
  return refuse_at(draft.survey->first_rows.front().line, Cause::kSplitDecimals, {},
                   draft.choices("score", {score}));
}

void infer_count(Draft& draft) {
  const auto named = draft.free_columns([&](const Profile& column) {
    return suggests(column.name, Sense::kCount) &&
           (column.is_numeric() || (column.is_blank() && draft.width() == 3)) && column.fractions == 0 &&
           !column.is_row_number() &&
           (is_just(column.name, Sense::kCount) || lowercase(column.name).starts_with("count") ||
            lowercase(column.name).ends_with("_trials") || equal_ignoring_case(column.name, "trial_count"));
  });
  draft.layout.count = draft.chosen_one(Role::kCount);
  if (!draft.layout.count && !named.empty()) draft.layout.count = named.front();
}

/// Beside just a score and a label, a last column of whole numbers may be counts, which would change every
/// rate.
Status check_unexplained_count(const Draft& draft) {
  const FileLayout& layout = draft.layout;
  if (layout.count || !layout.label || draft.width() != 3 || !draft.is_free(2)) return {};
  const Profile& last = draft[2];
  const bool could_count =
      last.is_numeric() && last.fractions == 0 && !last.is_row_number() && !holds_only_labels(last);
  if (!could_count || (is_known_heading(last.name) && !suggests(last.name, Sense::kCount) &&
                       !suggests(last.name, Sense::kSummary)))
    return {};
  return refuse(Cause::kAskCount, {draft.reference(2)},
                {choose("count", draft.reference(2)), choose("ignore", draft.reference(2))});
}

/// The columns that name a trial's two sides.
void infer_names(Draft& draft) {
  FileLayout& layout = draft.layout;
  layout.probe = draft.chosen_one(Role::kProbe);
  layout.model = draft.chosen_one(Role::kModel);
  layout.probe_is_certain = layout.probe || layout.model;

  std::vector<std::size_t> names = draft.free_columns([&](const Profile& column) {
    if (column.is_blank() || column.is_fractional() || holds_only_labels(column) || column.has_at_most(1))
      return false;
    if (suggests(column.name, Sense::kAttribute)) return false;
    return layout.header.exists() ? names_a_trial(column) && !column.is_row_number() : !column.is_numeric();
  });
  if (names.empty() && layout.header.exists()) {
    names = draft.free_columns([](const Profile& column) {
      return !column.is_numeric() && !column.has_at_most(8) && !is_known_heading(column.name);
    });
  }
  // Ids say who is who. Names of samples take their place only where a heading says which is the probe.
  names.insert(layout.header.exists() ? names.end() : names.begin(), layout.ids.begin(), layout.ids.end());
  std::erase_if(names, [&](std::size_t column) { return column == layout.probe || column == layout.model; });

  const auto take = [&](Column& side, auto wanted) {
    const auto found =
        std::ranges::find_if(names, [&](std::size_t column) { return wanted(draft[column].name); });
    if (side || found == names.end()) return false;
    side = *found;
    names.erase(found);
    return true;
  };
  const bool named_probe =
      take(layout.probe, [](const std::string& name) { return suggests(name, Sense::kProbe); });
  const bool named_model =
      take(layout.model, [](const std::string& name) { return suggests(name, Sense::kModel); });
  layout.probe_is_certain = layout.probe_is_certain || named_probe || named_model;
  take(layout.model, [](const std::string&) { return true; });
  take(layout.probe, [](const std::string&) { return true; });
}

}  // namespace

Column resolve_column(const Survey& survey, std::string_view reference) {
  if (reference.starts_with(survey.file + ":")) reference.remove_prefix(survey.file.size() + 1);
  for (const bool exactly : {true, false}) {
    for (std::size_t column = 0; column < survey.columns.size() && !reference.empty(); ++column) {
      const std::string& name = survey.columns[column].name;
      if (std::ranges::all_of(name, is_digit)) continue;
      if (exactly ? name == reference : equal_ignoring_case(name, reference)) return column;
    }
  }
  const double number = parse_number(reference, {}).value_or(0);
  if (!is_whole(number) || number < 1 || number > static_cast<double>(survey.columns.size()))
    return std::nullopt;
  return static_cast<std::size_t>(number) - 1;
}

std::vector<std::size_t> Draft::chosen(Role role) const {
  std::vector<std::size_t> columns;
  for (const ColumnChoice& choice : options->columns) {
    const Column column = choice.role == role ? resolve_column(*survey, choice.column) : std::nullopt;
    if (column && !holds(columns, *column)) columns.push_back(*column);
  }
  return columns;
}

Column Draft::chosen_one(Role role) const {
  const auto columns = chosen(role);
  return columns.empty() ? Column{} : columns.back();
}

bool Draft::is_free(std::size_t column) const {
  const bool user_gave_role = std::ranges::any_of(options->columns, [&](const ColumnChoice& choice) {
    const bool only_describes = choice.role == Role::kGroup || choice.role == Role::kWhere ||
                                choice.role == Role::kProbe || choice.role == Role::kModel;
    return !only_describes && resolve_column(*survey, choice.column) == column;
  });
  return !user_gave_role && !holds(layout.scores, column) && !holds(layout.ids, column) &&
         layout.label != column && layout.count != column && layout.attack != column &&
         std::ranges::find(layout.class_columns, column, &ClassColumn::column) == layout.class_columns.end();
}

std::string Draft::reference(std::size_t column) const {
  return resolve_column(*survey, (*this)[column].name) == column &&
                 !std::ranges::all_of((*this)[column].name, is_digit)
             ? (*this)[column].name
             : std::to_string(column + 1);
}

std::vector<Choice> Draft::choices(const std::string& option, const std::vector<std::size_t>& columns) const {
  std::vector<Choice> result;
  for (const std::size_t column : std::span(columns).first(std::min<std::size_t>(columns.size(), 6))) {
    result.push_back(choose(option, reference(column)));
  }
  return result;
}

Result<Draft> draft_file(const Survey& survey, const Options& options, bool beside_key) {
  if (survey.rows == 0) return refuse(Cause::kNoRows);
  Draft draft{.survey = &survey,
              .options = &options,
              .layout = {.file = survey.file, .dialect = survey.dialect, .header = survey.header}};
  if (infer_matrix(draft, beside_key)) return draft;
  if (survey.header.width > draft.width())
    return refuse(Cause::kTooManyColumns, {std::to_string(draft.width())});

  draft.layout.group = draft.chosen_one(Role::kGroup);
  draft.layout.where = draft.chosen_one(Role::kWhere);
  if (!beside_key) infer_class_columns(draft);
  if (draft.layout.truth == Truth::kClassColumns) return draft;

  draft.layout.scores = evident_scores(draft);
  infer_count(draft);
  if (!beside_key) infer_truth(draft);
  if (draft.layout.scores.empty()) {
    // A key may be all whole numbers, so this too is asked only if no other file has the scores.
    if (Status status = infer_whole_number_scores(draft); !status) draft.question = status.error();
  }
  if (Status status = check_split_decimals(draft).and_then([&] { return check_unexplained_count(draft); });
      !status) {
    draft.question = status.error();
  }
  infer_names(draft);
  return draft;
}

}  // namespace eerlab
