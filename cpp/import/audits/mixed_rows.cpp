#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "base/text.h"
#include "import/audits/audits.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

/// The first system's scores in one class, under one value of a facet.
struct Moments {
  double trials = 0;
  double mean = 0;
  double squares = 0;

  void add(double score) {
    const double step = score - mean;
    mean += step / ++trials;
    squares += step * (score - mean);
  }
  [[nodiscard]] double deviation() const { return std::sqrt(squares / trials); }
};

using Classes = std::array<Moments, 2>;  // Impostor, then genuine.

std::vector<Classes> spreads_of(const TrialTable& trials, const FewValues& facet) {
  std::vector<Classes> spreads(facet.values().size());
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const double score = trials.scores.front()[trial];
    if (std::isfinite(score)) spreads[facet.code(trial)][trials.genuine[trial]].add(score);
  }
  return spreads;
}

/// Each value's scores reach a deviation past the means of its classes. Some of those ranges may lie apart,
/// or differ in width.
bool differ_in_scale(const std::vector<Classes>& spreads) {
  std::vector<std::pair<double, double>> ranges;
  for (const auto& [impostor, genuine] : spreads) {
    if (std::min(impostor.trials, genuine.trials) < tuning::kTellingRows) continue;
    ranges.emplace_back(std::min(impostor.mean - impostor.deviation(), genuine.mean - genuine.deviation()),
                        std::max(impostor.mean + impostor.deviation(), genuine.mean + genuine.deviation()));
  }
  return std::ranges::any_of(ranges, [&ranges](const auto& own) {
    return std::ranges::any_of(ranges, [&own](const auto& other) {
      return own.first > other.second ||
             own.second - own.first > tuning::kScaleRatio * (other.second - other.first);
    });
  });
}

/// Whether genuine trials recur under several values, and no trial changes its class. An enrolled person's
/// model would be genuine for some probes and not for others. If the facet is itself a side's name, the other
/// side names the trial, unless both draw on one pool of samples.
bool trials_recur(const TrialTable& trials, const FewValues& facet) {
  const bool is_a_side = trials.names.name(trials.models.front()) == facet.text(0);
  std::unordered_map<std::uint64_t, std::size_t> first_rows;
  std::array<std::size_t, 2> genuine{};  // Those under the first value that they have, and under a later one.
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const std::uint64_t name =
        (std::uint64_t{is_a_side ? 0 : trials.models[trial]} << 32U) | trials.probes[trial];
    const auto [found, is_new] = first_rows.try_emplace(name, trial);
    if (trials.genuine[found->second] != trials.genuine[trial]) return false;
    if (is_new && is_a_side && facet.values().find(trials.names.name(trials.probes[trial]))) return false;
    genuine[facet.code(found->second) != facet.code(trial) ? 1 : 0] += trials.genuine[trial];
  }
  return 2 * genuine[1] > genuine[0];
}

/// Which values mark attacks. If all seem to, those beside genuine trials do not.
std::vector<bool> attack_values(const NameIndex& values, const std::vector<Classes>& spreads) {
  std::vector<bool> marks(values.size());
  for (std::uint32_t code = 0; code < values.size(); ++code)
    marks[code] = marks_attack(canonical(values.name(code)));
  const bool all_seem_to = !holds(marks, false);
  for (std::uint32_t code = 0; code < values.size() && all_seem_to; ++code)
    marks[code] = spreads[code][1].trials == 0;
  return marks;
}

/// What the facet's values tell apart, as the question's argument. Empty if nothing.
std::string_view what_is_mixed(const TrialTable& trials, const FewValues& facet, Mixing mixing) {
  const NameIndex& values = facet.values();
  if (values.size() < 2 || mixing == Mixing::kRanks) return "";
  const std::vector<Classes> spreads = spreads_of(trials, facet);
  std::size_t splits = 0;
  std::array<bool, 2> has{};  // An unmarked impostor trial, and a marked trial.
  const std::vector<bool> marks = attack_values(values, spreads);
  for (std::uint32_t code = 0; code < values.size(); ++code) {
    splits += static_cast<std::size_t>(is_just(values.name(code), Sense::kSplitName));
    has[marks[code] ? 1 : 0] |= marks[code] || spreads[code][0].trials > 0;
  }
  if (mixing == Mixing::kAttacks) return has[0] && has[1] ? "attacks" : "";
  if (mixing == Mixing::kSplits || splits > 1) return "splits";
  if (mixing == Mixing::kSystems) return "systems";
  if (mixing == Mixing::kModels) return !trials.names_pairs() || trials_recur(trials, facet) ? "systems" : "";
  // More values than that are people, whose scores may well differ.
  return values.size() <= tuning::kMostChoices && differ_in_scale(spreads) ? "scales" : "";
}

Status audit_facet(const Audited& audited, const std::vector<const Part*>& parts, const Facet& column,
                   const FewValues& facet) {
  const std::string_view why = what_is_mixed(*audited.trials, facet, column.mixing);
  if (why.empty()) return {};
  const auto answer = [&](const char* option, const std::string& more, auto wanted) {
    std::vector<Setting> settings;
    for (const Part* part : parts) {
      const Table& table = audited.tables[part->file];
      Setting own = table.setting(option, table.reference(column.column) + more);
      if (!table.survey->is_shard && !holds(settings, own)) settings.push_back(std::move(own));
    }
    return audited.answer(std::move(settings), [&](std::size_t trial) { return wanted(facet.code(trial)); });
  };
  std::vector<Choice> choices;
  Words values;
  for (std::uint32_t code = 0; code < std::min<std::size_t>(facet.values().size(), tuning::kMostChoices);
       ++code) {
    values.emplace_back(facet.values().name(code));
    Choice one = answer("where", "=" + values.back(), [code](std::uint32_t own) { return own == code; });
    if (why != "attacks" && (why != "scales" || values.back().empty()) && one.genuine != 0 &&
        one.impostor != 0)
      choices.push_back(std::move(one));
  }
  // The rows that were held out are the ones to report.
  std::ranges::stable_partition(choices, [](const Choice& one) {
    const std::string value = lowercase(one.settings.front().value);
    return value.contains("=test") || value.contains("=eval");
  });
  const std::vector<Classes> spreads = spreads_of(*audited.trials, facet);
  const std::vector<bool> marks = attack_values(facet.values(), spreads);
  Choice apart = answer(why == "attacks" ? "attack" : "system", "",
                        [&marks](std::uint32_t code) { return !marks[code]; });
  if (why != "attacks") apart.genuine = apart.impostor = std::nullopt;
  choices.insert(why == "systems" ? choices.begin() : choices.end(), std::move(apart));
  const auto has_both = [](const Classes& classes) { return classes[0].trials > 0 && classes[1].trials > 0; };
  if (why != "attacks" && audited.may_have_sets && !facet.values().find("") &&
      std::ranges::all_of(spreads, has_both))
    choices.insert(why == "splits" ? choices.begin() : choices.end(),
                   {answer("set", "", [](std::uint32_t) { return true; }).settings});
  choices.push_back(answer("ignore", "", [](std::uint32_t) { return true; }));
  const Table& table = audited.tables[parts.front()->file];
  std::erase(values, "");
  const std::string listed =
      shortened(joined(values, ", ")) + (facet.values().size() > tuning::kMostChoices ? " …" : "");
  return in_file(
      refuse(Cause::kAskMixed, {table.reference(column.column), std::string(why), listed}, std::move(choices))
          .error(),
      table.survey->file);
}

}  // namespace

Status audit_mixed_rows(const Audited& audited) {
  const Source& source = *audited.source;
  std::vector<const Part*> own = parts_of(source);
  own.resize(source.parts.size());
  auto facet = audited.trials->facets.begin();
  for (const auto& parts : {own, source.key ? std::vector{&source.key->part} : std::vector<const Part*>{}}) {
    for (const Facet& column : parts.empty() ? std::vector<Facet>{} : parts.front()->facets) {
      if (facet == audited.trials->facets.end()) return {};
      if (Status status = audit_facet(audited, parts, column, *facet++); !status) return status;
    }
  }
  return {};
}

}  // namespace eerlab
