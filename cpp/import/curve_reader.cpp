#include "import/curve_reader.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "trials/row_judge.h"

namespace eerlab {
namespace {

/// What `1 - rate` may lose in float32, as a share of the whole.
constexpr double kRateNoise = 2e-7;

}  // namespace

CurveReader::CurveReader(const FileFormat& format, const CurveLayout& layout,
                         std::vector<Reference>& references, CurveSummary& summary)
    : format_(&format),
      layout_(&layout),
      references_(&references),
      summary_(&summary),
      data_(format.header),
      scales_(format.header.width) {}

std::string CurveReader::heading(std::size_t column) const {
  const Header& header = format_->header;
  return header.exists() && !header.names[column].empty() ? header.names[column] : std::to_string(column + 1);
}

bool CurveReader::is_marked_percent(std::size_t column) const {
  return scales_[column].has_signs || says_percent(heading(column));
}

Result<double> CurveReader::rate_in(const Row& row, std::size_t column) {
  const auto number = row.number(column);
  const std::string_view text = row.cells.empty() ? "" : row.text(column);
  // A cell's own sign has divided it by 100, as its column's will.
  const bool has_sign = text.ends_with('%') || text.ends_with("％");
  const double rate = number.value_or(-1) * (has_sign ? 100 : 1);
  if (rate < -kRateNoise || rate > 100 * (1 + kRateNoise))
    return refuse_at(row.line, Cause::kBadRate, {shortened(row.text(column)), heading(column)},
                     offer_to_skip());
  Scale& scale = scales_[column];
  scale.has_signs |= has_sign;
  if (rate > scale.highest) std::tie(scale.highest, scale.line_of_highest) = std::pair(rate, row.line);
  return rate;
}

Status CurveReader::take_row(const Row& row) {
  // Curves side by side may differ in length, but spaces cannot show which cell is empty.
  const std::size_t width = format_->header.width;
  const bool may_be_short = layout_->curves.size() > 1 && format_->dialect.separator != ' ';
  if (Status status = check_width(row, may_be_short ? 0 : width, width); !status) return status;
  std::vector<Cells> points;
  for (const CurveLayout::Axes& axes : layout_->curves) {
    const Result<double> far = rate_in(row, axes.far.column);
    const Result<double> frr = far.and_then([&](double) { return rate_in(row, axes.frr.column); });
    if (!frr) return std::unexpected(frr.error());
    points.push_back({{*far, *frr}, row.line});
  }
  const std::size_t first = names_.add(name_in(row, layout_->names, room_)) * points.size();
  if (first == curves_.size()) {
    curves_.resize(first + points.size());
    std::vector<std::string>& cells = cells_of_name_.emplace_back();
    for (const std::size_t column : layout_->names) cells.emplace_back(row.text(column));
  }
  const Count before = summary_->points;
  for (std::size_t k = 0; k < points.size(); ++k) {
    if (std::isnan(points[k].rates[0] + points[k].rates[1])) continue;
    curves_[first + k].push_back(points[k]);
    ++summary_->points;
  }
  if (summary_->points == before) ++summary_->skipped;
  return {};
}

Status CurveReader::add(const Row& row) {
  const auto passes = [&row](const Filter& filter) {
    return holds(filter.values, canonical(row.text(filter.column)));
  };
  if (!data_.is_data(row) || !std::ranges::all_of(layout_->filters, passes)) return {};
  const bool is_summary = row.line >= format_->summary_from.value_or(UINT64_MAX);
  const Status status = is_summary ? Status{} : take_row(row);
  if (!status && !format_->skip_bad_rows) return status;
  if (!status || is_summary) ++summary_->skipped;
  if (references_->size() + curves_.size() > limits::kReferences)
    return refuse_at(row.line, Cause::kTooManyCurves, {std::to_string(limits::kReferences)});
  if (summary_->points > limits::kReferenceRows)
    return refuse_at(row.line, Cause::kTooManyCurves, {std::to_string(limits::kReferenceRows), "points"});
  return {};
}

Status CurveReader::check_order(std::vector<Cells>& cells, const CurveLayout::Axes& axes) const {
  // In any unit, these rise and fall as the error rates do.
  const auto errors = [&axes](const Cells& own) {
    return RatePoint{.far = is_error(axes.far.rate) ? own.rates[0] : -own.rates[0],
                     .frr = is_error(axes.frr.rate) ? own.rates[1] : -own.rates[1]};
  };
  std::ranges::sort(cells, is_stricter, errors);
  const auto turn = std::ranges::adjacent_find(
      cells,
      [](const RatePoint& strict, const RatePoint& lenient) { return lenient.frr > strict.frr + kRateNoise; },
      errors);
  if (turn == cells.end()) return {};
  const auto [earlier, later] = std::minmax(turn[0].line, turn[1].line);
  return refuse_at(later, Cause::kCurveTurnsBack,
                   {std::to_string(earlier), heading(axes.far.column), heading(axes.frr.column)});
}

Status CurveReader::settle_units(const CurveLayout::Axes& axes) {
  const auto passes_one = [this](std::size_t column) { return scales_[column].highest > 1 + kRateNoise; };
  const auto shows_percent = [&](std::size_t column) {
    return is_marked_percent(column) || passes_one(column);
  };
  for (const auto& [column, other] :
       {std::pair(axes.far.column, axes.frr.column), std::pair(axes.frr.column, axes.far.column)}) {
    if (layout_->unit == RateUnit::kFraction && passes_one(column) && !is_marked_percent(column))
      return refuse_at(scales_[column].line_of_highest, Cause::kBadRate,
                       {spell(scales_[column].highest), heading(column), "fraction"});
    // Papers give a FAR of 0.001 beside a TAR of 95, and one of 0.1% beside it too.
    if (!layout_->unit && !shows_percent(column) && shows_percent(other) && scales_[column].highest > 0) {
      const auto answer = [this](const char* unit) {
        return Choice{.settings = {{"rates", unit, format_->file}}};
      };
      return refuse(Cause::kAskPercent, {heading(column), spell(scales_[column].highest), heading(other)},
                    {answer("mixed"), answer("percent")});
    }
    if ((layout_->unit == RateUnit::kPercent || shows_percent(column)) &&
        !holds(summary_->in_percent, column))
      summary_->in_percent.push_back(column);
  }
  return {};
}

double CurveReader::error_rate(double cell, RateColumn column) const {
  const double whole = holds(summary_->in_percent, column.column) ? 100 : 1;
  const double rate = std::clamp((is_error(column.rate) ? cell : whole - cell) / whole, 0.0, 1.0);
  // In doubles, 1 - 0.95 is 0.050000000000000044.
  return is_error(column.rate) && whole == 1 ? rate : std::round(rate * 1e15) / 1e15;
}

std::string CurveReader::name_of(std::size_t curve) const {
  const std::size_t pairs = layout_->curves.size();
  const CurveLayout::Axes& axes = layout_->curves[curve % pairs];
  std::vector<std::string> pieces;
  for (std::size_t k = 0; k < layout_->names.size(); ++k) {
    const std::string& cell = cells_of_name_[curve / pairs][k];
    const bool is_number = parse_number(cell, {}) && format_->header.exists();
    if (holds(summary_->names, layout_->names[k]))
      pieces.push_back(is_number ? heading(layout_->names[k]) + " " + cell : cell);
  }
  if (pairs > 1) pieces.push_back(axes.name);
  std::erase(pieces, "");
  const std::string name = joined(pieces, kCellJoint);
  return std::ranges::all_of(name, is_digit) ? std::string(trimmed(file_stem(format_->file) + " " + name))
                                             : name;
}

Status CurveReader::finish() {
  const auto axes_of = [this](std::size_t curve) -> const CurveLayout::Axes& {
    return layout_->curves[curve % layout_->curves.size()];
  };
  if (summary_->points == 0) return refuse(Cause::kNoRows);
  for (std::size_t k = 0; k < layout_->names.size(); ++k) {
    const auto differs = [&](const auto& cells) { return cells[k] != cells_of_name_.front()[k]; };
    if (std::ranges::any_of(cells_of_name_, differs) || suggests(heading(layout_->names[k]), Sense::kSystem))
      summary_->names.push_back(layout_->names[k]);
  }
  for (std::size_t curve = 0; curve < curves_.size(); ++curve) {
    Status status =
        check_order(curves_[curve], axes_of(curve)).and_then([&] { return settle_units(axes_of(curve)); });
    if (!status) return status;
  }
  for (std::size_t curve = 0; curve < curves_.size(); ++curve) {
    std::vector<RatePoint> points;
    for (const auto& [rates, line] : std::exchange(curves_[curve], {})) {
      const RatePoint point{
          .far = error_rate(rates[0], axes_of(curve).far),
          .frr = std::min(error_rate(rates[1], axes_of(curve).frr), points.empty() ? 1 : points.back().frr)};
      if (points.empty() || point != points.back()) points.push_back(point);
    }
    if (points.empty()) continue;
    ++summary_->curves;
    references_->push_back({.name = name_of(curve),
                            .eer = reference_eer(points),
                            .points = thinned_reference(points, limits::kReferencePoints),
                            .file = layout_->file});
  }
  return {};
}

}  // namespace eerlab
