#include "import/direction.h"

#include <algorithm>

#include "base/text.h"
#include "metrics/figures.h"

namespace eerlab {
namespace {

std::size_t file_of(const System& system, const Layout& layout) {
  return layout.sources[system.source].parts.front().file;
}

const std::string& heading_of(const System& system, const Layout& layout) {
  return layout.sources[system.source].systems[system.place_in_source].heading;
}

/// The chance of a fake runs the same way as a distance. Among lists, though, a heading's class is the list's
/// own.
bool is_distance(const System& system, const Layout& layout) {
  const auto named = class_in_name(heading_of(system, layout));
  const bool is_list = std::holds_alternative<OneClass>(layout.sources[system.source].parts.front().truth);
  return suggests(heading_of(system, layout), Sense::kDistance) ||
         (named && named->meaning == TrialClass::kSpoof && !is_list);
}

Separation separation_of(const System& system) { return separation(system.auc, system.curve.totals()); }

/// What makes the system's direction a question: its "distance" or "similarity" heading, or "labels".
std::string_view doubt_about(const System& system, std::span<const System> all, const Layout& layout) {
  if (is_distance(system, layout)) {
    // Against label words, `spoof_score` may well mean the score of an anti-spoofing system.
    const bool is_overruled = !suggests(heading_of(system, layout), Sense::kDistance) &&
                              layout.sources[system.source].meaning_is_fixed;
    return separation_of(system) == Separation::kClearlyHigher && !is_overruled ? "distance" : "";
  }
  if (separation_of(system) != Separation::kClearlyLower) return "";
  if (suggests(heading_of(system, layout), Sense::kSimilarity)) return "similarity";
  const bool another_fixes_it = std::ranges::any_of(all, [&](const System& other) {
    const Separation expected =
        is_distance(other, layout) ? Separation::kClearlyLower : Separation::kClearlyHigher;
    return other.source == system.source && names_a_score(heading_of(other, layout)) &&
           separation_of(other) == expected;
  });
  return layout.sources[system.source].meaning_is_fixed || another_fixes_it ? "" : "labels";
}

std::unexpected<Problem> ask(const System& system, std::span<const System> all,
                             std::span<const Direction> told, const Layout& layout) {
  const std::string_view doubt = doubt_about(system, all, layout);
  std::vector<std::string> answers;
  for (std::size_t k = 0; k < all.size(); ++k) {
    const bool is_asked = told[k] == Direction::kAuto && all[k].source == system.source &&
                          doubt_about(all[k], all, layout) == doubt;
    const Direction answer = !is_asked             ? told[k]
                             : doubt == "distance" ? Direction::kHigher
                                                   : Direction::kLower;
    answers.emplace_back(split("auto higher lower", " ")[std::to_underlying(answer)]);
  }
  if (std::ranges::count(answers, answers.front()) == std::ssize(answers)) answers.resize(1);
  const Totals totals = system.curve.totals();
  std::vector<Choice> choices{{.settings = {{.option = "direction", .value = joined(answers, ",")}},
                               .genuine = totals.genuine,
                               .impostor = totals.impostor}};

  const Part& labelled = layout.sources[system.source].truth_part();
  if (const auto* label = std::get_if<ByLabel>(&labelled.truth)) {
    Choice& swapped = choices.emplace_back(Choice{.genuine = totals.impostor, .impostor = totals.genuine});
    for (const auto& [meaning, option] :
         {std::pair(TrialClass::kImpostor, "positive"), std::pair(TrialClass::kGenuine, "negative")}) {
      for (const LabelValue& value : label->values) {
        if (value.meaning == meaning)
          swapped.settings.push_back(
              {.option = option, .value = value.value, .file = layout.files[labelled.file].file});
      }
    }
  }
  // A heading is likelier to be right than a guess at what 1 and 0 mean.
  if (doubt != "labels" && !layout.sources[system.source].meaning_is_fixed) std::ranges::reverse(choices);
  const std::string& heading = heading_of(system, layout);
  return in_file(refuse(Cause::kAskDirection, {std::string(doubt), heading.empty() ? system.name : heading},
                        std::move(choices))
                     .error(),
                 layout.files[file_of(system, layout)].file);
}

}  // namespace

void orient(System& system, bool higher_is_genuine) {
  if (system.curve.higher_is_genuine() == higher_is_genuine) return;
  system.curve.turn_round();
  system.auc = auc(system.curve);
}

Status settle_directions(std::span<System> systems, const Layout& layout, const Options& options) {
  std::vector<Direction> told = options.direction;
  if (told.size() > systems.size()) return refuse(Cause::kUnusedOption, {"direction", ""});
  told.resize(systems.size(), told.size() == 1 ? told.front() : Direction::kAuto);
  for (std::size_t k = 0; k < systems.size(); ++k) {
    if (const Direction own = options.files[file_of(systems[k], layout)].direction; own != Direction::kAuto)
      told[k] = own;
  }
  for (std::size_t k = 0; k < systems.size(); ++k) {
    if (told[k] == Direction::kAuto && !doubt_about(systems[k], systems, layout).empty())
      return ask(systems[k], systems, told, layout);
  }
  for (std::size_t k = 0; k < systems.size(); ++k) {
    System& system = systems[k];
    if (told[k] != Direction::kAuto) {
      system.direction_reason = DirectionReason::kTold;
    } else if (is_distance(system, layout) && separation_of(system) != Separation::kClearlyHigher) {
      system.direction_reason = DirectionReason::kColumnName;
    } else if (separation_of(system) == Separation::kClearlyLower) {
      system.direction_reason = DirectionReason::kScoresAreLower;
    }
    orient(system, told[k] == Direction::kHigher || system.direction_reason == DirectionReason::kUsual);
  }
  return {};
}

Status follow_direction(System& system, bool higher_is_genuine, const Layout& layout,
                        const Options& options) {
  orient(system, higher_is_genuine);
  const std::size_t file = file_of(system, layout);
  const Direction told = options.files[file].direction;
  const bool is_headed_otherwise =
      higher_is_genuine && is_distance(system, layout) && separation_of(system) != Separation::kClearlyHigher;
  const bool has_other = told == Direction::kAuto
                             ? is_headed_otherwise || separation_of(system) == Separation::kClearlyLower
                             : (told == Direction::kHigher) != higher_is_genuine;
  if (!has_other) return {};
  return in_file(refuse(Cause::kOtherDirection, {higher_is_genuine ? "higher" : "lower"}).error(),
                 layout.files[file].file);
}

}  // namespace eerlab
