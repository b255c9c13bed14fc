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

/// One system on all its sets, which share one direction.
struct Whole {
  std::span<System> sets;

  [[nodiscard]] const System& first() const { return sets.front(); }
  [[nodiscard]] Totals totals() const {
    Totals all;
    for (const System& set : sets) {
      all.genuine += set.curve.totals().genuine;
      all.impostor += set.curve.totals().impostor;
    }
    return all;
  }
};

std::vector<Whole> wholes_of(std::span<System> systems) {
  std::vector<Whole> wholes;
  while (!systems.empty()) {
    const auto size =
        static_cast<std::size_t>(std::ranges::count(systems, systems.front().name, &System::name));
    wholes.push_back({systems.first(size)});
    systems = systems.subspan(size);
  }
  return wholes;
}

/// Sets may differ in scale, so scores are compared within each, and each AUC is weighted by its precision.
Separation separation_of(const Whole& whole) {
  if (whole.sets.size() == 1) return separation_of(whole.first());
  double sum = 0;
  double weights = 0;
  for (const System& set : whole.sets) {
    const double weight =
        1 / (quotient(1, set.curve.totals().genuine) + quotient(1, set.curve.totals().impostor));
    sum += weight * set.auc;
    weights += weight;
  }
  return separation(sum / weights, whole.totals());
}

/// What makes the system's direction a question: its "distance" or "similarity" heading, or "labels".
std::string_view doubt_about(const Whole& whole, std::span<const Whole> all, const Layout& layout) {
  const System& system = whole.first();
  if (is_distance(system, layout)) {
    // Against label words, `spoof_score` may well mean the score of an anti-spoofing system.
    const bool is_overruled = !suggests(heading_of(system, layout), Sense::kDistance) &&
                              layout.sources[system.source].meaning_is_fixed;
    return separation_of(whole) == Separation::kClearlyHigher && !is_overruled ? "distance" : "";
  }
  if (separation_of(whole) != Separation::kClearlyLower) return "";
  if (suggests(heading_of(system, layout), Sense::kSimilarity)) return "similarity";
  const bool another_fixes_it = std::ranges::any_of(all, [&](const Whole& other) {
    const Separation expected =
        is_distance(other.first(), layout) ? Separation::kClearlyLower : Separation::kClearlyHigher;
    return other.first().source == system.source && names_a_score(heading_of(other.first(), layout)) &&
           separation_of(other) == expected;
  });
  return layout.sources[system.source].meaning_is_fixed || another_fixes_it ? "" : "labels";
}

std::unexpected<Problem> ask(const Whole& whole, std::span<const Whole> all, std::span<const Direction> told,
                             const Layout& layout) {
  const System& system = whole.first();
  const std::string_view doubt = doubt_about(whole, all, layout);
  std::vector<std::string> answers;
  for (std::size_t k = 0; k < all.size(); ++k) {
    const bool is_asked = told[k] == Direction::kAuto && all[k].first().source == system.source &&
                          doubt_about(all[k], all, layout) == doubt;
    const Direction answer = !is_asked             ? told[k]
                             : doubt == "distance" ? Direction::kHigher
                                                   : Direction::kLower;
    answers.emplace_back(split("auto higher lower", " ")[std::to_underlying(answer)]);
  }
  if (std::ranges::count(answers, answers.front()) == std::ssize(answers)) answers.resize(1);
  const Totals totals = whole.totals();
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
  const std::vector<Whole> wholes = wholes_of(systems);
  std::vector<Direction> told = options.direction;
  if (told.size() > wholes.size()) return refuse(Cause::kUnusedOption, {"direction", ""});
  told.resize(wholes.size(), told.size() == 1 ? told.front() : Direction::kAuto);
  for (std::size_t k = 0; k < wholes.size(); ++k) {
    for (const System& set : wholes[k].sets) {
      if (const Direction own = options.files[file_of(set, layout)].direction; own != Direction::kAuto)
        told[k] = own;
    }
  }
  for (std::size_t k = 0; k < wholes.size(); ++k) {
    if (told[k] == Direction::kAuto && !doubt_about(wholes[k], wholes, layout).empty())
      return ask(wholes[k], wholes, told, layout);
  }
  for (std::size_t k = 0; k < wholes.size(); ++k) {
    const Separation found = separation_of(wholes[k]);
    DirectionReason reason = DirectionReason::kUsual;
    if (told[k] != Direction::kAuto) {
      reason = DirectionReason::kTold;
    } else if (is_distance(wholes[k].first(), layout) && found != Separation::kClearlyHigher) {
      reason = DirectionReason::kColumnName;
    } else if (found == Separation::kClearlyLower) {
      reason = DirectionReason::kScoresAreLower;
    }
    for (System& set : wholes[k].sets) {
      set.direction_reason = reason;
      orient(set, told[k] == Direction::kHigher || reason == DirectionReason::kUsual);
    }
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
