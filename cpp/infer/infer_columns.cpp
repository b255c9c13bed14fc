#include "infer/infer_columns.h"

#include "base/text.h"
#include "infer/doubts.h"
#include "infer/infer_matrix.h"
#include "infer/infer_truth.h"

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
  for (const std::string& file : {survey.file, std::string(file_name(survey.file))}) {
    if (reference.starts_with(file + ":")) reference.remove_prefix(file.size() + 1);
  }
  for (const bool exactly : {true, false}) {
    for (std::size_t column = 0; column < survey.header.names.size() && !reference.empty(); ++column) {
      const std::string& name = survey.header.names[column];
      if (std::ranges::all_of(name, is_digit)) continue;
      if (exactly ? name == reference : equal_ignoring_case(name, reference)) return column;
    }
  }
  const double number = parse_number(reference, {}).value_or(0);
  if (!is_whole(number) || number < 1 || number > static_cast<double>(survey.header.width))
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

Choice Draft::choice_of_ids(std::size_t first, std::size_t second) const {
  return {.settings = {{.option = "ids", .value = reference(first)},
                       {.option = "ids", .value = reference(second)}}};
}

Result<Draft> draft_file(const Survey& survey, const Options& options, bool beside_key) {
  if (survey.rows == 0) return refuse(Cause::kNoRows);
  Draft draft{.survey = &survey,
              .options = &options,
              .layout = {.file = survey.file, .dialect = survey.dialect, .header = survey.header}};
  if (const Status status = check_is_no_curve(draft); !status) return std::unexpected(status.error());
  if (infer_matrix(draft, beside_key)) return draft;
  if (survey.header.width > draft.width())
    return refuse(Cause::kTooManyColumns, {std::to_string(draft.width())});

  draft.layout.group = draft.chosen_one(Role::kGroup);
  draft.layout.where = draft.chosen_one(Role::kWhere);
  if (!beside_key) infer_class_columns(draft);
  if (draft.layout.truth == Truth::kClassColumns) {
    if (const Status status = check_is_no_histogram(draft); !status) draft.question = status.error();
    return draft;
  }

  draft.layout.scores = evident_scores(draft);
  infer_count(draft);
  if (!beside_key) infer_truth(draft);
  if (draft.layout.scores.empty()) {
    // A key may be all whole numbers, so this too is asked only if no other file has the scores.
    if (Status status = infer_whole_number_scores(draft); !status) draft.question = status.error();
  }
  if (Status status = check_split_decimals(draft).and_then([&] { return check_count(draft); }); !status) {
    draft.question = status.error();
  }
  infer_names(draft);
  return draft;
}

}  // namespace eerlab
