// Rows that may be no trials, and trials that may be missing.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/blocks.h"
#include "base/text.h"
#include "import/audits/audits.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

constexpr auto kEveryTrial = [](std::size_t) { return true; };

/// Where equal names are what makes a trial genuine, they are people and not samples.
bool sides_are_people(const Source& source) {
  const Part& part = source.parts.front();
  if (const auto* matrix = std::get_if<ByNames>(&part.truth))
    return matrix->rule == NameRule{} || matrix->rule.first == NamePart::kPosition;
  const auto* ids = std::get_if<ByIds>(&part.truth);
  return ids != nullptr && ids->pairs.front().rule == NameRule{};
}

/// The most trials that one query has, if each query's come together, the best first. Otherwise 0.
std::size_t most_in_order(const std::vector<std::uint32_t>& queries, const std::vector<double>& scores) {
  std::array<bool, 2> steps{};  // Down, and up.
  std::size_t runs = 1;
  std::size_t longest = 1;
  const auto may_be_in_order = [&] {
    return !(steps[0] && steps[1]) && queries.size() >= tuning::kLeastRun * runs;
  };
  for (std::size_t trial = 1, start = 0; trial < queries.size() && may_be_in_order(); ++trial) {
    if (queries[trial] != queries[start]) std::tie(start, runs) = std::pair(trial, runs + 1);
    if (start < trial && scores[trial] != scores[trial - 1])
      steps[scores[trial] > scores[trial - 1] ? 1 : 0] = true;
    longest = std::max(longest, trial - start + 1);
  }
  return may_be_in_order() && (steps[0] || steps[1]) && runs >= tuning::kTellingRows ? longest : 0;
}

/// One class's scores in the file's order, with their lines.
struct ClassRows {
  std::vector<double> scores;
  std::vector<Count> lines;
};

/// The line from which the last rows hold the mean or the sum of those before them, or 0.
Count summary_line(const ClassRows& rows) {
  const std::size_t size = rows.scores.size();
  for (std::size_t start = std::max(size, tuning::kTellingRows + tuning::kSummaryRows) - tuning::kSummaryRows;
       start < size; ++start) {
    const auto before = std::span(rows.scores).first(start);
    const double sum = std::accumulate(before.begin(), before.end(), 0.0);
    const double mean = sum / static_cast<double>(start);
    double squares = 0;
    for (const double score : before) squares += (score - mean) * (score - mean);
    const double error = tuning::kSummaryError * std::sqrt(squares / static_cast<double>(start));
    const auto sums_up = [&](double score) {
      return std::abs(score - mean) < error || std::abs(score - sum) < error;
    };
    if (std::ranges::any_of(std::span(rows.scores).subspan(start), sums_up)) return rows.lines[start];
  }
  return 0;
}

bool ends_in_zeros(const ClassRows& rows) {
  const auto zeros = std::ranges::subrange(std::ranges::find(rows.scores, 0.0), rows.scores.end());
  return zeros.size() >= tuning::kTellingRows && std::ranges::count(zeros, 0.0) == std::ssize(zeros) &&
         !std::ranges::is_sorted(rows.scores, std::greater{}) && !std::ranges::all_of(rows.scores, is_whole);
}

}  // namespace

Status audit_self(const Audited& audited) {
  const TrialTable& trials = *audited.trials;
  if (!trials.names_pairs() || audited.table().options.keeps_self || sides_are_people(*audited.source))
    return {};
  const auto is_self = [&trials](std::size_t trial) { return trials.probes[trial] == trials.models[trial]; };
  const auto has_none = [&is_self](std::size_t first, std::size_t end) {
    std::size_t found = 0;
    for (std::size_t trial = first; trial < end; ++trial) found += static_cast<std::size_t>(is_self(trial));
    return found == 0;
  };
  if (all_blocks(trials.size(), has_none)) return {};
  std::optional<std::size_t> first;
  bool has_others = false;
  const bool are_all_genuine = all_rows(trials.size(), [&](std::size_t trial) {
    if (!is_self(trial)) has_others |= trials.genuine[trial] != 0;
    if (!is_self(trial) || trials.names.name(trials.probes[trial]).empty()) return true;
    first = first.value_or(trial);
    return trials.genuine[trial] != 0;
  });
  // If some are not, the two sides are numbered each on its own.
  if (!are_all_genuine || !first || !has_others) return {};
  const Table& table = audited.table();
  return audited.ask(Cause::kAskSelf, {std::string(trials.names.name(trials.probes[*first]))},
                     {audited.answer({table.setting("self", "skip")}, std::not_fn(is_self)),
                      audited.answer({table.setting("self", "keep")}, kEveryTrial)},
                     audited.source->key ? 0 : trials.lines[*first]);
}

Status audit_best_few(const Audited& audited) {
  const TrialTable& trials = *audited.trials;
  if (!trials.names_pairs() || audited.table().options.keeps_best_few) return {};
  const auto& facets = audited.source->parts.front().facets;
  const auto ranked =
      static_cast<std::size_t>(std::ranges::find(facets, Mixing::kRanks, &Facet::mixing) - facets.begin());
  const std::size_t ranks =
      ranked < std::min(facets.size(), trials.facets.size()) ? trials.facets[ranked].values().size() : 0;
  // A query may meet all but itself.
  const auto misses_some = [&trials](const std::vector<std::uint32_t>& others, std::size_t most) {
    std::vector<bool> is_met(most > 0 ? trials.names.size() : 0);
    for (const std::uint32_t name : most > 0 ? std::span(others) : std::span<const std::uint32_t>())
      is_met[name] = true;
    return std::cmp_greater(std::ranges::count(is_met, true), most + 1) ? most : 0;
  };
  const std::size_t most =
      std::max({misses_some(trials.models, most_in_order(trials.probes, trials.scores.front())),
                misses_some(trials.probes, most_in_order(trials.models, trials.scores.front())),
                std::min(misses_some(trials.models, ranks), misses_some(trials.probes, ranks))});
  if (most > 0)
    return audited.ask(Cause::kAskBestFew, {std::to_string(most)},
                       {audited.answer({audited.table().setting("bestFew", "keep")}, kEveryTrial)});
  return {};
}

Status audit_last_rows(const Audited& audited) {
  const TrialTable& trials = *audited.trials;
  const Table& table = audited.table();
  const Part& part = audited.source->parts.front();
  const auto* list = std::get_if<OneClass>(&part.truth);
  if (list == nullptr || !list->is_column || part.count || trials.is_cut_short) return {};
  std::array<ClassRows, 2> classes;
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    if (std::isnan(trials.scores.front()[trial])) continue;
    classes[trials.genuine[trial]].scores.push_back(trials.scores.front()[trial]);
    classes[trials.genuine[trial]].lines.push_back(trials.lines[trial]);
  }
  if (!table.options.is_missing_settled && std::ranges::any_of(classes, ends_in_zeros)) {
    return audited.ask(
        Cause::kAskFailureValue, {"0", "padding"},
        {audited.answer({table.setting("missing", "0")},
                        [&trials](std::size_t trial) { return trials.scores.front()[trial] != 0; }),
         audited.answer({table.setting("missing", "none")}, kEveryTrial)});
  }
  const Count line = std::min(summary_line(classes[0]), summary_line(classes[1]));
  const Count other = std::max(summary_line(classes[0]), summary_line(classes[1]));
  if (table.options.summary_from || line == 0) return {};
  std::vector<Choice> choices{audited.answer({table.setting("summaryFrom", "none")}, kEveryTrial)};
  // Under columns of two lengths, no one line parts the trials from the summaries.
  if (line == other)
    choices.insert(choices.begin(),
                   audited.answer({table.setting("summaryFrom", std::to_string(line))},
                                  [&](std::size_t trial) { return trials.lines[trial] < line; }));
  return audited.ask(Cause::kAskSummary, {line == other ? "" : std::to_string(other)}, std::move(choices),
                     line);
}

}  // namespace eerlab
