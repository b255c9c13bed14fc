// Whether a file holds curves, as rates with no scores.

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

struct RateFound {
  RateColumn own;
  NamedRate named;
};

using RatesFound = std::vector<RateFound>;

bool is_ignored(const Table& table, std::size_t column) {
  return holds(table.told_uses, Use{Role::kIgnore, column});
}

/// An option for all files leaves alone those that have trials of their own.
void take_told_rates(Table& table, bool is_alone) {
  const bool has_trials = table.has_truth(Basis::kAlone) || table.list != Basis::kNone;
  for (const ColumnChoice& choice : table.options.columns) {
    const Column column = is_rate(choice.role) ? table.find(choice.column) : std::nullopt;
    if (column && (is_alone || choice.names_file || (!has_trials && table[*column].is_numeric())))
      table.told_uses.push_back({choice.role, *column});
  }
}

/// The columns of one axis: those that the user names, or else those that are headed so most plainly.
RatesFound axis_of(const Table& table, bool of_impostors) {
  RatesFound told;
  RatesFound headed;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const auto named = rate_in_name(table[column].name);
    const auto use = std::ranges::find_if(
        table.told_uses, [column](const Use& own) { return own.column == column && is_rate(own.role); });
    if (use != table.told_uses.end()) {
      const auto rate = static_cast<Rate>(std::to_underlying(use->role) - std::to_underlying(Role::kFar));
      if (is_of_impostors(rate) == of_impostors)
        told.push_back({{column, rate}, named.value_or(NamedRate{.rest = table[column].name})});
    } else if (named && is_of_impostors(named->rate) == of_impostors && !is_ignored(table, column) &&
               (named->may_be_count ? table[column].is_fractional() : table[column].is_numeric())) {
      headed.push_back({{column, named->rate}, *named});
    }
  }
  // Beside FRR, the same curve's TAR adds nothing.
  const auto merit = [](const RateFound& rate) {
    return std::pair(!rate.named.may_be_count, is_error(rate.own.rate));
  };
  RatesFound best;
  std::ranges::copy_if(headed, std::back_inserter(best), [&](const RateFound& rate) {
    return std::ranges::none_of(headed, [&](const RateFound& other) {
      return equal_ignoring_case(other.named.rest, rate.named.rest) && merit(other) > merit(rate);
    });
  });
  return told.empty() ? best : told;
}

/// Columns go together by the rest of their headings; or else one serves all of the other axis, or they
/// stand in the same order.
std::vector<CurveLayout::Axes> paired(const RatesFound& fars, const RatesFound& frrs) {
  std::vector<CurveLayout::Axes> curves;
  if (fars.empty() || frrs.empty()) return curves;
  if (fars.size() == 1 || frrs.size() == 1) {
    const RatesFound& many = fars.size() == 1 ? frrs : fars;
    const bool has_partner = fars.size() > 1 && std::ranges::any_of(fars, [&](const RateFound& far) {
                               return far.named.rest == frrs.front().named.rest;
                             });
    for (std::size_t k = 0; k < many.size() && !has_partner; ++k)
      curves.push_back({fars[k % fars.size()].own, frrs[k % frrs.size()].own, many[k].named.rest});
    if (!has_partner) return curves;
  }
  RatesFound open = fars;
  for (const RateFound& frr : frrs) {
    const auto far = std::ranges::find_if(open, [&frr](const RateFound& other) {
      return equal_ignoring_case(other.named.rest, frr.named.rest);
    });
    if (far == open.end()) continue;
    curves.push_back({far->own, frr.own, frr.named.rest});
    open.erase(far);
  }
  for (std::size_t k = 0; open.size() == frrs.size() && curves.size() == k && k < open.size(); ++k)
    curves.push_back({fars[k].own, frrs[k].own, frrs[k].named.rest});
  return curves;
}

/// The columns whose values tell curves apart.
Columns naming_curves(const Table& table) {
  Columns names = table.told(Role::kSystem);
  const bool is_told = !names.empty();
  std::ranges::copy(table.told(Role::kSet), std::back_inserter(names));
  for (std::size_t column = 0; column < table.width() && !is_told; ++column) {
    const Profile& own = table[column];
    const Senses senses(own.name);
    const bool is_headed = senses.has_any({Sense::kSystem, Sense::kSplit, Sense::kPerson}) ||
                           equal_ignoring_case(own.name, "fold");
    const bool is_full = own.texts == table.survey->rows;
    if (!is_spoken_for(table, column) && !own.is_fractional() && !own.is_blank() &&
        (is_headed || (is_full && (own.has_repeats || !senses.has(Sense::kAttribute)))))
      names.push_back(column);
  }
  return names;
}

/// Whether it has scores and their classes, whatever rates stand beside them.
bool holds_trials(const Table& table, const std::vector<Use>& rates, bool is_alone) {
  Columns taken(rates.size());
  std::ranges::transform(rates, taken.begin(), &Use::column);
  const bool is_told = std::ranges::any_of(table.options.columns, [is_alone](const ColumnChoice& choice) {
    return (is_alone || choice.names_file) && (choice.role == Role::kScore || choice.role == Role::kGenuine);
  });
  const bool has_scores = !table.with(&Roles::score, Basis::kGuessed, taken).empty();
  const auto has_both = [&](Basis Roles::* role) {
    const Columns columns = table.with(role, Basis::kStated, taken);
    return std::ranges::any_of(columns, [&](std::size_t column) {
      return table.roles[column].list_class != table.roles[columns.front()].list_class &&
             only_names_a_class(table[column].name);
    });
  };
  return is_told || table.options.spelling.shape || table.options.is_key || table.options.list_class ||
         has_both(&Roles::list) ||
         (has_scores &&
          (table.has_truth(Basis::kAlone) || !table.with(&Roles::label, Basis::kGuessed).empty() ||
           table.with(&Roles::name, Basis::kGuessed).size() > 1));
}

/// FRR if the second column falls as the first rises, TAR if it rises too, and otherwise none.
std::optional<Rate> rate_against(const Table& table, std::size_t far, std::size_t other) {
  for (const double sign : {-1.0, 1.0}) {
    std::vector<std::pair<double, double>> points;
    for (const KeptRow& row : table.survey->sample) {
      const std::pair point(table.number(row, far), sign * table.number(row, other));
      if (!std::isnan(point.first + point.second)) points.push_back(point);
    }
    std::ranges::sort(points);
    if (points.size() >= tuning::kLeastRun &&
        std::ranges::is_sorted(points, {}, &std::pair<double, double>::second))
      return sign < 0 ? Rate::kFrr : Rate::kTar;
  }
  return std::nullopt;
}

/// Those whose values could be rates, and whose headings say nothing else.
Columns unnamed_rates(const Table& table, bool is_beside_a_rate) {
  Columns columns;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const bool is_in_range = std::ranges::none_of(table.survey->sample, [&](const KeptRow& row) {
      return table.number(row, column) < 0 || table.number(row, column) > 100;
    });
    const Profile& own = table[column];
    // Beside a rate, a heading such as `CosFace` is a system's name.
    const bool says_else = is_beside_a_rate
                               ? Senses(own.name).has_any({Sense::kAttribute, Sense::kRate, Sense::kCount}) ||
                                     is_just(own.name, Sense::kScore) || is_just(own.name, Sense::kDistance)
                               : own.name != "y" && is_known_heading(own.name);
    if (own.is_numeric() && is_in_range && !own.has_at_most(2) && !own.is_row_number() &&
        std::ranges::count(table.told_uses, column, &Use::column) == 0 && !says_else &&
        !rate_in_name(own.name))
      columns.push_back(column);
  }
  return columns;
}

/// As a sweep's thresholds do.
bool steps_evenly(const Table& table, std::size_t column) {
  std::vector<double> values;
  for (const KeptRow& row : std::span(table.survey->sample).first(table.survey->unbroken_rows))
    values.push_back(table.number(row, column));
  if (values.size() < tuning::kLeastRun) return false;
  const double step = values[1] - values[0];
  return std::ranges::adjacent_find(values, [step](double before, double after) {
           return std::abs(after - before - step) > tuning::kRounding * std::abs(step);
         }) == values.end();
}

/// No ROC lies wholly below its diagonal.
bool lies_below(const Table& table, std::size_t far, std::size_t tar) {
  return std::ranges::none_of(table.survey->sample, [&](const KeptRow& row) {
    return table.number(row, tar) > table.number(row, far);
  });
}

void offer_curves(Table& table, const RatesFound& fars, const RatesFound& frrs) {
  Columns open = unnamed_rates(table, !fars.empty() || !frrs.empty());
  const auto offer = [&table](std::vector<CurveLayout::Axes> curves) {
    if (!curves.empty()) table.curve_offers.push_back({.file = table.file, .curves = std::move(curves)});
  };
  std::vector<CurveLayout::Axes> beside_one;
  for (const std::size_t column : open) {
    if (const auto rate =
            fars.size() == 1 ? rate_against(table, fars.front().own.column, column) : std::nullopt)
      beside_one.push_back({fars.front().own, {column, *rate}, table[column].name});
    if (frrs.size() == 1 && rate_against(table, column, frrs.front().own.column) == frrs.front().own.rate)
      beside_one.push_back({{column, Rate::kFar}, frrs.front().own});
  }
  offer(std::move(beside_one));
  // Two rates, and at most a threshold and a row number.
  if (!fars.empty() || !frrs.empty() || open.size() > 3 || table.width() > 4 ||
      std::ranges::any_of(table.survey->columns, &Profile::is_text))
    return;
  const auto thresholds =
      std::ranges::find_if(open, [&table](std::size_t column) { return steps_evenly(table, column); });
  if (open.size() == 3 && thresholds != open.end()) open.erase(thresholds);
  for (const Rate wanted : {Rate::kFrr, Rate::kTar}) {
    for (const std::size_t far : open) {
      for (const std::size_t other : open) {
        if (other != far && rate_against(table, far, other) == wanted &&
            (wanted == Rate::kFrr || !lies_below(table, far, other)))
          offer({{{far, Rate::kFar}, {other, wanted}}});
      }
    }
  }
}

/// The rate that a list's heading names, or else its file's name.
std::optional<NamedRate> rate_of_list(const Table& table) {
  if (table.width() != 1 || !table[0].is_numeric() || table.options.is_unused || table.options.list_class ||
      table.options.is_key || is_spoken_for(table, 0))
    return std::nullopt;
  const auto in_name = rate_in_name(file_stem(table.survey->file));
  auto named = table[0].name.empty() || table[0].name == "0" ? in_name : rate_in_name(table[0].name);
  if (!named || named->may_be_count) return std::nullopt;
  named->rest = in_name ? in_name->rest : "";
  return named;
}

}  // namespace

void pair_rate_lists(std::span<Table> tables) {
  std::vector<std::pair<Table*, NamedRate>> lists;
  for (Table& table : tables) {
    if (auto named = rate_of_list(table)) lists.emplace_back(&table, std::move(*named));
  }
  std::ranges::stable_partition(lists, [](const auto& list) { return is_error(list.second.rate); });
  for (const auto& [far, across] : lists) {
    for (const auto& [frr, up] : lists) {
      if (far->curve || frr->curve || !is_of_impostors(across.rate) || is_of_impostors(up.rate) ||
          !equal_ignoring_case(across.rest, up.rest) || folder_of(far->path) != folder_of(frr->path))
        continue;
      const std::string folder = file_stem(folder_of(far->survey->file));
      const std::string both = file_stem(far->survey->file) + " + " + file_stem(frr->survey->file);
      far->curve = {.file = far->file,
                    .curves = {{{0, across.rate},
                                {1, up.rate},
                                !up.rest.empty() ? up.rest
                                : folder.empty() ? both
                                                 : folder}},
                    .unit = far->options.rate_unit ? far->options.rate_unit : frr->options.rate_unit,
                    .lists = std::array{far->file, frr->file}};
      frr->curve = far->curve;
      frr->curve->file = frr->file;
    }
  }
}

void weigh_curve(Table& table, bool is_alone) {
  take_told_rates(table, is_alone);
  const RatesFound fars = axis_of(table, true);
  const RatesFound frrs = axis_of(table, false);
  CurveLayout layout{.file = table.file, .curves = paired(fars, frrs), .unit = table.options.rate_unit};
  const bool is_told = std::ranges::any_of(table.told_uses, is_rate, &Use::role);
  if (!is_told && holds_trials(table, uses_of(layout), is_alone)) return;
  if (layout.curves.empty()) {
    offer_curves(table, fars, frrs);
    return;
  }
  layout.names = naming_curves(table);
  layout.filters = table.filters();
  table.curve = std::move(layout);
}

}  // namespace eerlab
