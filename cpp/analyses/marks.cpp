#include "analyses/marks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "base/number.h"
#include "metrics/figures.h"
#include "metrics/rates.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

/// The trials with one model, probe and label.
struct Namesakes {
  Count rows = 0;
  std::uint32_t last = 0;
  /// On each line that a mark names.
  std::map<Count, std::vector<std::uint32_t>> on_line;
};

/// By any of the systems. A spreadsheet may have dropped the score's last digits.
bool has_score(const TrialTable& table, std::uint32_t trial, double score) {
  return std::ranges::any_of(table.scores, [&](const std::vector<double>& scores) {
    return scores[trial] == score || std::abs((scores[trial] / score) - 1) <= kFloatError;
  });
}

/// For each mark, its trial or `kNobody`.
std::vector<std::uint32_t> marked_trials(const TrialTable& table, const std::vector<NamedTrial>& marks) {
  std::map<std::tuple<std::uint32_t, std::uint32_t, bool>, Namesakes> by_names;
  std::vector<bool> is_marked_probe(table.names.size());
  std::vector<const Namesakes*> of_mark(marks.size());
  for (std::size_t place = 0; place < marks.size(); ++place) {
    const auto model = table.names.find(marks[place].model);
    const auto probe = table.names.find(marks[place].probe);
    if (!model || !probe) continue;
    is_marked_probe[*probe] = true;
    Namesakes& namesakes = by_names[{*model, *probe, marks[place].genuine}];
    namesakes.on_line.try_emplace(marks[place].line);
    of_mark[place] = &namesakes;
  }
  for (std::uint32_t trial = 0; trial < table.size(); ++trial) {
    if (!is_marked_probe[table.probes[trial]]) continue;
    const auto found = by_names.find({table.models[trial], table.probes[trial], table.genuine[trial] != 0});
    if (found == by_names.end()) continue;
    auto& [rows, last, on_line] = found->second;
    ++rows;
    last = trial;
    if (const auto line = on_line.find(table.lines[trial]); line != on_line.end())
      line->second.push_back(trial);
  }

  std::vector<std::uint32_t> trials(marks.size(), kNobody);
  for (std::size_t place = 0; place < marks.size(); ++place) {
    const NamedTrial& mark = marks[place];
    if (of_mark[place] == nullptr) continue;
    const auto& [rows, last, on_line] = *of_mark[place];
    const std::vector<std::uint32_t>& near = on_line.at(mark.line);
    const auto same =
        std::ranges::find_if(near, [&](std::uint32_t trial) { return has_score(table, trial, mark.score); });
    if (same != near.end()) trials[place] = *same;
    if (rows == 1 && (table.has_models || table.has_probes)) trials[place] = last;
  }
  return trials;
}

LabelledFigures labelled_figures(const Curve& curve, std::optional<double> threshold) {
  const Totals totals = curve.totals();
  const Rates at = rates(curve.at(threshold), totals);
  const bool has_both = totals.genuine > 0 && totals.impostor > 0;
  return {totals,
          at.false_accepts,
          at.false_rejects,
          at.far,
          at.frr,
          has_both ? std::optional(eer(curve)) : std::nullopt,
          has_both ? std::optional(auc(curve)) : std::nullopt};
}

}  // namespace

WithMarks with_marks(const Session& session, std::size_t system, std::optional<double> threshold,
                     const std::vector<NamedTrial>& marks) {
  const System& own = session.systems()[system];
  const TrialTable& table = session.trials(own.source);
  const std::vector<double>& scores = table.scores[own.place_in_source];
  WithMarks found{.original = labelled_figures(own.curve, threshold)};
  std::vector<bool> is_marked(table.size());
  for (const std::uint32_t trial : marked_trials(table, marks)) {
    std::optional<NamedTrial>& named = found.trials.emplace_back();
    if (trial == kNobody || std::isnan(scores[trial])) continue;
    is_marked[trial] = true;
    named = NamedTrial{.genuine = table.genuine[trial] != 0,
                       .score = scores[trial],
                       .model = std::string(table.names.name(table.models[trial])),
                       .probe = std::string(table.names.name(table.probes[trial])),
                       .file = session.importer().file_name(table.file_of(trial)),
                       .line = table.lines[trial]};
  }
  ScorePile genuine;
  ScorePile impostor;
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (std::isnan(scores[trial])) continue;
    if (is_marked[trial]) found.relabelled += table.count(trial);
    ((table.genuine[trial] != 0) != is_marked[trial] ? genuine : impostor)
        .add(scores[trial], table.count(trial));
  }
  const Curve corrected({.genuine = std::move(genuine).sorted(), .impostor = std::move(impostor).sorted()},
                        own.curve.higher_is_genuine());
  found.corrected = labelled_figures(corrected, threshold);
  return found;
}

}  // namespace eerlab
