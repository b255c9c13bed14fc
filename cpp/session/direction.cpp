#include "session/direction.h"

#include "base/text.h"
#include "metrics/figures.h"

namespace eerlab {
namespace {

const FileLayout& file_of(const System& system, const Layout& layout) {
  return layout.files[layout.sources[system.source].parts.front().file];
}

bool is_named(const System& system, const Layout& layout, Sense sense) {
  const std::string& name = layout.sources[system.source].systems[system.place_in_source].column_name;
  return suggests(name, sense) && (sense == Sense::kDistance || !suggests(name, Sense::kDistance));
}

Separation separation_of(const System& system) { return separation(system.auc, system.curve.totals()); }

std::optional<Cause> question_for(const System& system, std::span<const System> all, const Layout& layout) {
  if (is_named(system, layout, Sense::kDistance)) {
    return separation_of(system) == Separation::kClearlyHigher ? std::optional(Cause::kAskDistanceName)
                                                               : std::nullopt;
  }
  if (separation_of(system) != Separation::kClearlyLower) return std::nullopt;
  if (is_named(system, layout, Sense::kSimilarity)) return Cause::kAskSimilarityName;
  const bool a_distance_agrees = std::ranges::any_of(all, [&](const System& other) {
    return other.source == system.source && is_named(other, layout, Sense::kDistance) &&
           separation_of(other) == Separation::kClearlyLower;
  });
  return file_of(system, layout).meaning_is_fixed || a_distance_agrees ? std::nullopt
                                                                       : std::optional(Cause::kAskDirection);
}

Choice swap_labels(const FileLayout& labelled) {
  Choice choice;
  for (const auto& [meaning, option] :
       {std::pair(TrialClass::kImpostor, "positive"), std::pair(TrialClass::kGenuine, "negative")}) {
    for (const LabelValue& label : labelled.labels) {
      if (label.meaning == meaning) choice.settings.push_back({.option = option, .value = label.value});
    }
  }
  return choice;
}

std::unexpected<Problem> ask(const System& system, Cause cause, std::span<const System> all,
                             std::vector<std::string> told, const Layout& layout) {
  for (std::size_t k = 0; k < all.size(); ++k) {
    if (told[k] == "auto" && all[k].source == system.source && question_for(all[k], all, layout) == cause) {
      told[k] = cause == Cause::kAskDistanceName ? "higher" : "lower";
    }
  }
  if (std::ranges::count(told, told.front()) == std::ssize(told)) told.resize(1);
  std::vector<Choice> choices{choose("direction", joined(told, ","))};
  const FileLayout& file = file_of(system, layout);
  const Choice swap =
      swap_labels(layout.key && file.truth != Truth::kFileName ? layout.files[*layout.key] : file);
  if (!swap.settings.empty()) choices.push_back(swap);
  const std::string& column = layout.sources[system.source].systems[system.place_in_source].column_name;
  return in_file(refuse(cause, {column.empty() ? system.name : column}, std::move(choices)).error(),
                 file.file);
}

bool is_cut(const System& system) {
  const SortedScores& genuine = system.curve.genuine();
  const SortedScores& impostor = system.curve.impostor();
  return genuine.values().front() > impostor.values().back() ||
         genuine.values().back() < impostor.values().front();
}

}  // namespace

Status settle_directions(std::span<System> systems, const Layout& layout, const Options& options) {
  std::vector<std::string> told = options.direction;
  if (told.size() <= 1) told.assign(systems.size(), told.empty() ? "auto" : options.direction.front());
  if (told.size() < systems.size()) told.resize(systems.size(), "auto");
  const auto is_valid = [](const std::string& value) {
    return value == "auto" || value == "higher" || value == "lower";
  };
  if (told.size() != systems.size() || !std::ranges::all_of(told, is_valid)) {
    return refuse(Cause::kBadOption, {"direction", joined(options.direction, ",")});
  }
  for (std::size_t k = 0; k < systems.size(); ++k) {
    if (const auto cause = told[k] == "auto" ? question_for(systems[k], systems, layout) : std::nullopt)
      return ask(systems[k], *cause, systems, told, layout);
  }

  for (std::size_t k = 0; k < systems.size(); ++k) {
    System& system = systems[k];
    if (told[k] != "auto") {
      system.direction_reason = DirectionReason::kTold;
    } else if (is_named(system, layout, Sense::kDistance)) {
      system.direction_reason = DirectionReason::kColumnName;
    } else if (separation_of(system) == Separation::kClearlyLower) {
      system.direction_reason = DirectionReason::kScoresAreLower;
    }
    if (told[k] == "higher" || system.direction_reason == DirectionReason::kUsual) continue;
    system.curve.turn_round();
    system.auc = auc(system.curve);
  }
  return {};
}

Status check_label_is_no_decision(std::span<const System> systems, const Layout& layout) {
  for (const System& system : systems) {
    const FileLayout& file = file_of(system, layout);
    if (file.truth != Truth::kLabel || !file.may_be_decision || !is_cut(system)) continue;
    const bool is_zero_one = std::ranges::find(file.labels, "1", &LabelValue::value) != file.labels.end();
    const bool cuts_all = std::ranges::all_of(
        systems, [&](const System& other) { return other.source != system.source || is_cut(other); });
    if (!is_zero_one && !cuts_all) continue;
    const std::string column = std::to_string(file.label.value_or(0) + 1);
    std::vector<Choice> choices{choose("label", layout.files.size() > 1 ? file.file + ":" + column : column)};
    if (layout.files.size() > 1 && class_in_name(file_stem(file.file)))
      choices.push_back(choose("ignore", column));
    return in_file(refuse(Cause::kAskDecision, {column}, std::move(choices)).error(), file.file);
  }
  return {};
}

}  // namespace eerlab
