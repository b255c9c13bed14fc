#include "infer/infer_layout.h"

#include <map>

#include "base/limits.h"
#include "base/text.h"
#include "infer/doubts.h"
#include "infer/infer_columns.h"
#include "infer/infer_join.h"
#include "infer/infer_truth.h"
#include "layout/name_rule.h"

namespace eerlab {
namespace {

Status check_options(std::span<const Survey> surveys, const Options& options) {
  if (!options.shape.empty() && options.shape != "table" && options.shape != "matrix")
    return refuse(Cause::kBadOption, {"shape", options.shape});
  for (const ColumnChoice& choice : options.columns) {
    if (std::ranges::any_of(
            surveys, [&](const Survey& survey) { return resolve_column(survey, choice.column).has_value(); }))
      continue;
    const Survey& first = surveys.front();
    const std::string columns =
        first.header.exists() ? joined(first.header.names, ", ") : "1–" + std::to_string(first.header.width);
    return in_file(refuse(Cause::kNoSuchColumn, {choice.column, columns}).error(), first.file);
  }
  return {};
}

/// Lists of one class each, from files or columns.
struct List {
  Part part;
  NamedClass named;
};

/// One source for each set of lists whose names agree but for the class.
Result<std::vector<std::pair<std::string, Source>>> pair_lists(std::vector<List> lists) {
  const auto count = [&](TrialClass meaning) {
    return std::ranges::count(lists, meaning, [](const List& list) { return list.named.meaning; });
  };
  const bool one_system = count(TrialClass::kGenuine) == 1 && count(TrialClass::kImpostor) <= 1;
  const bool spoofs_are_impostors = count(TrialClass::kImpostor) == 0;
  std::vector<std::pair<std::string, Source>> sources;
  for (List& list : lists) {
    list.part.fixed_class = list.named.meaning == TrialClass::kSpoof && spoofs_are_impostors
                                ? TrialClass::kImpostor
                                : list.named.meaning;
    auto source = std::ranges::find_if(
        sources, [&](const auto& entry) { return one_system || entry.first == list.named.rest; });
    if (source == sources.end()) source = sources.emplace(source, list.named.rest, Source{});
    source->second.parts.push_back(list.part);
  }
  for (const auto& [name, source] : sources) {
    const auto has = [&](TrialClass meaning) {
      return std::ranges::find(source.parts, meaning, &Part::fixed_class) != source.parts.end();
    };
    const auto is_as_wide = [&](const Part& part) {
      return part.scores.size() == source.parts.front().scores.size();
    };
    if (!has(TrialClass::kGenuine) || !has(TrialClass::kImpostor) ||
        !std::ranges::all_of(source.parts, is_as_wide))
      return refuse(Cause::kUnpairedLists);
  }
  return sources;
}

/// Paths such as `id10270/...` may start with the person. Only the user can say that they do.
std::vector<Choice> offer_first_parts(const Draft& draft) {
  const FileLayout& layout = draft.layout;
  if (!layout.model || !layout.probe) return {};
  const auto& rows = draft.survey->first_rows;
  const auto alike = std::ranges::count_if(rows, [&](const KeptRow& row) {
    return name_part(row.text(*layout.model), "1") == name_part(row.text(*layout.probe), "1");
  });
  if (alike == 0 || alike == std::ssize(rows)) return {};
  Choice choice = draft.choice_of_ids(*layout.model, *layout.probe);
  choice.settings.push_back({.option = "nameRule", .value = "1=1"});
  return {choice};
}

class Assembler {
 public:
  Assembler(std::span<const Survey> surveys, const Options& options, const SeparationMeasure& separation)
      : surveys_(surveys), options_(&options), separation_(&separation) {}

  Inference run() {
    const Status status = check_options(surveys_, *options_)
                              .and_then([&] { return draft_all(); })
                              .and_then([&] { return use_class_files(); })
                              .and_then([&] { return use_key(); })
                              .and_then([&] { return use_own_truth(); })
                              .and_then([&] { return name_systems(); });
    Inference result{.layout = std::move(layout_)};
    for (const Draft& draft : drafts_) {
      result.layout.files.push_back(draft.layout);
      result.wants_whole_files = result.wants_whole_files || draft.wants_whole_file;
    }
    if (!status) result.problem = status.error();
    return result;
  }

 private:
  Status draft_all() {
    for (const Survey& survey : surveys_) {
      auto draft = draft_file(survey, *options_, false);
      if (!draft) return in_file(draft.error(), survey.file);
      drafts_.push_back(std::move(*draft));
    }
    return {};
  }

  [[nodiscard]] static bool has_scores(const Draft& draft) {
    return !draft.layout.scores.empty() || draft.layout.truth == Truth::kClassColumns;
  }

  [[nodiscard]] std::optional<NamedClass> class_of_file(const Draft& draft) const {
    const auto names_it = [&](const std::string& name) {
      return name == draft.layout.file || file_stem(name) == file_stem(draft.layout.file);
    };
    const auto is_listed = [&](const Draft& other, const std::vector<std::string>& names) {
      return holds(names, other.layout.file);
    };
    for (const auto& [names, meaning] : {std::pair(&options_->positive, TrialClass::kGenuine),
                                         std::pair(&options_->negative, TrialClass::kImpostor)}) {
      if (is_listed(draft, *names)) return NamedClass{.meaning = meaning};
      if (std::ranges::any_of(drafts_, [&](const Draft& other) { return is_listed(other, *names); })) {
        if (drafts_.size() == 2)
          return NamedClass{.meaning = meaning == TrialClass::kGenuine ? TrialClass::kImpostor
                                                                       : TrialClass::kGenuine};
      } else if (std::ranges::any_of(*names, names_it)) {
        return NamedClass{.meaning = meaning};
      }
    }
    auto named = class_in_name(file_stem(draft.layout.file));
    if (!named && draft.layout.scores.size() == 1)
      named = class_in_name(draft[draft.layout.scores.front()].name);
    return named;
  }

  Status use_class_files() {
    std::vector<List> lists;
    std::vector<Draft> as_lists;
    for (std::size_t file = 0; file < drafts_.size(); ++file) {
      const Draft& draft = drafts_[file];
      const bool one_label = draft.layout.label && draft[*draft.layout.label].has_at_most(1);
      if ((draft.truth_is_firm && !one_label) || (draft.layout.truth == Truth::kIds)) continue;
      auto list = draft_file(surveys_[file], *options_, true);
      if (list && list->layout.scores.empty() && list->width() == 1 && (*list)[0].is_numeric() &&
          !holds_only_labels((*list)[0]))
        list->layout.scores = {0};
      const auto named = list ? class_of_file(*list) : std::nullopt;
      if (!named || list->layout.scores.empty()) continue;
      lists.push_back({.part = {.file = file, .scores = list->layout.scores}, .named = *named});
      as_lists.push_back(std::move(*list));
    }
    const auto genuine =
        std::ranges::count(lists, TrialClass::kGenuine, [](const List& list) { return list.named.meaning; });
    if (genuine == 0 || genuine == std::ssize(lists)) return {};

    for (std::size_t k = 0; k < lists.size(); ++k) {
      drafts_[lists[k].part.file] = std::move(as_lists[k]);
      drafts_[lists[k].part.file].layout.truth = Truth::kFileName;
    }
    return add_lists(lists, "");
  }

  Status add_lists(const std::vector<List>& lists, const std::string& fallback_name) {
    auto paired = pair_lists(lists);
    if (!paired) return in_file(paired.error(), drafts_[lists.front().part.file].layout.file);
    for (auto& [name, source] : *paired) {
      std::vector<std::string> stems;
      stems.reserve(source.parts.size());
      for (const Part& part : source.parts) stems.push_back(file_stem(drafts_[part.file].layout.file));
      std::ranges::sort(stems);
      const bool own_name =
          !name.empty() && (paired->size() > 1 || (fallback_name.empty() && !names_a_score(name)));
      add_source(std::move(source), own_name                ? name
                                    : fallback_name.empty() ? joined(stems, " + ")
                                                            : fallback_name);
    }
    return {};
  }

  void add_source(Source source, const std::string& name) {
    const Part& part = source.parts.front();
    const Draft& draft = drafts_[part.file];
    for (const std::size_t column : part.scores) {
      const std::string heading =
          draft[column].name.empty() ? name + " " + std::to_string(column + 1) : draft[column].name;
      source.systems.push_back(
          {.name = part.scores.size() == 1 ? name : heading, .column_name = draft[column].name});
    }
    if (source.systems.empty()) source.systems.push_back({.name = name});
    layout_.sources.push_back(std::move(source));
  }

  /// The files that may be the key: those with no scores, or else labelled ones beside unlabelled ones.
  [[nodiscard]] std::vector<std::size_t> key_candidates() const {
    const auto files_where = [&](auto wanted) {
      std::vector<std::size_t> files;
      for (std::size_t file = 0; file < drafts_.size(); ++file) {
        if (drafts_[file].layout.truth != Truth::kFileName && wanted(drafts_[file])) files.push_back(file);
      }
      return files;
    };
    const auto has_evident_scores = [](const Draft& draft) {
      return has_scores(draft) && (draft.layout.scores.empty() || draft.layout.truth == Truth::kNames ||
                                   draft[draft.layout.scores.front()].is_fractional() ||
                                   names_a_score(draft[draft.layout.scores.front()].name));
    };
    if (auto files = files_where(
            [](const Draft& draft) { return !has_scores(draft) && (!draft.question || draft.layout.label); });
        !files.empty())
      return files;
    const auto unlabelled = files_where(
        [](const Draft& draft) { return !draft.truth_is_firm && draft.layout.truth != Truth::kLabel; });
    if (unlabelled.empty()) return {};
    if (!files_where(has_evident_scores).empty()) {
      if (auto files = files_where(
              [&](const Draft& draft) { return !has_evident_scores(draft) && draft.width() > 1; });
          !files.empty())
        return files;
    }
    if (std::ranges::all_of(unlabelled,
                            [&](std::size_t file) { return drafts_[file].layout.truth == Truth::kIds; }))
      return {};
    return files_where(
        [](const Draft& draft) { return draft.layout.label && draft.truth_is_firm && draft.layout.model; });
  }

  /// A bare column number would name a column of the score file too.
  [[nodiscard]] Status about_key(Problem question) const {
    const std::string& file = surveys_[layout_.key.value_or(0)].file;
    for (Choice& choice : question.choices) {
      Setting& setting = choice.settings.front();
      if (setting.option == "label") setting.value = file + ":" + setting.value;
    }
    return in_file(std::move(question), file);
  }

  Status use_key() {
    const auto keys = drafts_.size() > 1 ? key_candidates() : std::vector<std::size_t>{};
    if (keys.empty() || keys.size() == drafts_.size()) return {};
    if (keys.size() > 1)
      return in_file(refuse(Cause::kSeveralKeys, {surveys_[keys[1]].file}).error(), surveys_[keys[0]].file);

    Draft& key = drafts_[keys.front()];
    layout_.key = keys.front();
    key.layout.is_key = true;
    key.layout.scores.clear();
    key.layout.ids.clear();
    if (key.question &&
        (key.question->code == Cause::kAskLabel || (key.layout.label && key.layout.labels.empty()))) {
      // In a list of pairs, a column of very few names is no label.
      if (key.width() > 2 || key.truth_is_firm) return about_key(*key.question);
      key.layout.label.reset();
    }
    for (std::size_t file = 0; file < drafts_.size(); ++file) {
      if (file == keys.front() || drafts_[file].layout.truth == Truth::kFileName) continue;
      auto draft = draft_file(surveys_[file], *options_, true);
      if (!draft) return in_file(draft.error(), surveys_[file].file);
      drafts_[file] = std::move(*draft);
      if (Status status =
              check_scores(drafts_[file]).and_then([&] { return infer_join(drafts_[file], key); });
          !status)
        return status.error().code == Cause::kAskLabel ? about_key(status.error()) : status;
      drafts_[file].layout.meaning_is_fixed = key.layout.meaning_is_fixed;
    }
    return {};
  }

  [[nodiscard]] static Status check_scores(const Draft& draft) {
    if (draft.question) return in_file(*draft.question, draft.layout.file);
    if (!has_scores(draft)) return in_file(refuse(Cause::kNoScores).error(), draft.layout.file);
    return {};
  }

  [[nodiscard]] std::unexpected<Problem> explain_missing_truth(const Draft& draft) const {
    const auto is_bare_list = [](const Draft& other) {
      return other.layout.truth == Truth::kUnknown && other.layout.scores.size() == 1;
    };
    if (drafts_.size() == 2 && std::ranges::all_of(drafts_, is_bare_list)) {
      return refuse(Cause::kAskGenuineFile, {surveys_[0].file, surveys_[1].file},
                    {choose("positive", surveys_[0].file), choose("positive", surveys_[1].file)});
    }
    if (const auto& scores = draft.layout.scores; scores.size() == 2 && !draft.layout.model) {
      const auto with_genuine = [&](std::size_t which) {
        return Choice{.settings = {{.option = "genuine", .value = draft.reference(scores[which])},
                                   {.option = "impostor", .value = draft.reference(scores[1 - which])}}};
      };
      return refuse(Cause::kAskGenuineColumn, {}, {with_genuine(0), with_genuine(1)});
    }
    return refuse(Cause::kNoLabels, {}, offer_first_parts(draft));
  }

  Status use_own_truth() {
    for (std::size_t file = 0; file < drafts_.size(); ++file) {
      Draft& draft = drafts_[file];
      FileLayout& layout = draft.layout;
      if (layout.is_key || layout.truth == Truth::kFileName) continue;
      if (Status status = check_scores(draft); !status) return status;
      if (layout.truth == Truth::kUnknown) return in_file(explain_missing_truth(draft).error(), layout.file);
      if (const Status status = check_ids_back_label(draft, *separation_); !status)
        return in_file(status.error(), layout.file);
      // A file named for one class should not have labels of both.
      if (drafts_.size() > 1 && class_in_name(file_stem(layout.file)) && !draft.chosen_one(Role::kLabel))
        layout.may_be_decision = true;
      if (layout.truth != Truth::kClassColumns) {
        add_source({.parts = {{.file = file,
                               .scores = layout.truth == Truth::kNames ? std::vector<std::size_t>{}
                                                                       : layout.scores}}},
                   file_stem(layout.file));
        continue;
      }
      std::vector<List> lists;
      lists.reserve(layout.class_columns.size());
      for (const ClassColumn& entry : layout.class_columns)
        lists.push_back({.part = {.file = file, .scores = {entry.column}}, .named = entry.named});
      if (Status status = add_lists(lists, file_stem(layout.file)); !status) return status;
    }
    return {};
  }

  Status name_systems() {
    std::ranges::stable_sort(layout_.sources, {},
                             [](const Source& source) { return source.parts.front().file; });
    std::map<std::string, int> uses;
    std::size_t systems = 0;
    for (Source& source : layout_.sources) {
      systems += source.systems.size();
      for (SystemLayout& system : source.systems) {
        if (const int use = ++uses[system.name]; use > 1) system.name += " (" + std::to_string(use) + ")";
      }
    }
    if (systems <= limits::kSystems) return {};
    return in_file(refuse(Cause::kTooManySystems, {std::to_string(limits::kSystems)}).error(),
                   surveys_.back().file);
  }

  std::span<const Survey> surveys_;
  const Options* options_;
  const SeparationMeasure* separation_;
  std::vector<Draft> drafts_;
  Layout layout_;
};

}  // namespace

Inference infer_layout(std::span<const Survey> surveys, const Options& options,
                       const SeparationMeasure& separation) {
  return Assembler(surveys, options, separation).run();
}

}  // namespace eerlab
