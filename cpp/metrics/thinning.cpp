#include "metrics/thinning.h"

#include <array>
#include <cmath>
#include <queue>

namespace eerlab {
namespace {

constexpr Count kTailSteps = 16;
constexpr Count kEvenSteps = 256;

/// Adds oriented scores of one class at ranks that crowd towards both ends.
void add_ladder(const Curve& curve, const SortedScores& scores, std::vector<double>& chosen) {
  const Count total = scores.total();
  for (Count rank = 0; rank < total;) {
    const double score = scores.at_rank(rank);
    chosen.push_back(score);
    const Count step =
        std::max<Count>(1, std::min(std::min(rank, total - 1 - rank) / kTailSteps, total / kEvenSteps));
    const Count past_tie = total - scores.trials_above(score);
    if (past_tie >= rank + step) {
      // The curve jumps a whole step here, so the far side of the jump stays too.
      if (const auto next = curve.stricter_than(curve.orient(score)).threshold)
        chosen.push_back(curve.orient(*next));
    }
    rank = std::max(rank + step, past_tie);
  }
}

/// Where a point falls on the charts' axes, each from 0 to 1.
struct Position {
  double threshold, far, frr, far_tail, frr_tail;
};

double tail_position(Count errors, Count total) {
  // Log-odds stretch the tails much as the DET and the log ROC do.
  const double half = 0.5;
  const auto all = static_cast<double>(total);
  const auto some = static_cast<double>(errors);
  return std::log((some + half) / (all - some + half)) / (1.2 * std::log((all + half) / half));
}

using Axis = double Position::*;
constexpr std::array<std::array<Axis, 2>, 5> kCharts{{{&Position::threshold, &Position::far},
                                                      {&Position::threshold, &Position::frr},
                                                      {&Position::far, &Position::frr},
                                                      {&Position::far_tail, &Position::frr},
                                                      {&Position::far_tail, &Position::frr_tail}}};

/// How far a point lies from the line between two others, on the chart where that is most.
double visibility(const Position& point, const Position& from, const Position& to) {
  double worst = 0;
  for (const auto [x, y] : kCharts) {
    const double run = to.*x - from.*x;
    const double rise = to.*y - from.*y;
    const double length = std::sqrt((run * run) + (rise * rise));
    if (length > 0)
      worst =
          std::max(worst, std::abs((run * (point.*y - from.*y)) - (rise * (point.*x - from.*x))) / length);
  }
  // A straight stretch still needs stops for the threshold to move between.
  const auto travel = [](const Position& a, const Position& b) {
    return std::abs(a.threshold - b.threshold) + std::abs(a.far - b.far) + std::abs(a.frr - b.frr);
  };
  return worst + (0.05 * std::min(travel(from, point), travel(point, to)));
}

}  // namespace

std::vector<OperatingPoint> points_after(const Curve& curve, std::optional<double> threshold,
                                         std::size_t limit) {
  const SortedScores& genuine = curve.genuine();
  const SortedScores& impostor = curve.impostor();
  std::size_t genuine_end = threshold ? genuine.first_at_least(curve.orient(*threshold)) : genuine.size();
  std::size_t impostor_end = threshold ? impostor.first_at_least(curve.orient(*threshold)) : impostor.size();
  std::vector<OperatingPoint> points;
  while (points.size() < limit && genuine_end + impostor_end > 0) {
    const bool genuine_next = impostor_end == 0 || (genuine_end > 0 && genuine.value(genuine_end - 1) >
                                                                           impostor.value(impostor_end - 1));
    const double score = genuine_next ? genuine.value(genuine_end - 1) : impostor.value(impostor_end - 1);
    while (genuine_end > 0 && genuine.value(genuine_end - 1) == score) --genuine_end;
    while (impostor_end > 0 && impostor.value(impostor_end - 1) == score) --impostor_end;
    points.push_back({.threshold = curve.orient(score),
                      .false_accepts = impostor.total() - impostor.trials_before(impostor_end),
                      .false_rejects = genuine.trials_before(genuine_end)});
  }
  return points;
}

std::vector<CurvePoint> thinned_points(const Curve& curve, const Thinning& thinning) {
  std::vector<CurvePoint> points{{curve.reject_all()}};
  if (const auto all = points_after(curve, std::nullopt, thinning.keep_all_up_to);
      all.size() < thinning.keep_all_up_to) {
    for (const OperatingPoint& point : all) points.push_back({point});
    return points;
  }

  std::vector<double> chosen;
  add_ladder(curve, curve.genuine(), chosen);
  add_ladder(curve, curve.impostor(), chosen);
  const auto keep_point_at = [&](double threshold) {
    const auto lenient = curve.more_lenient_than(threshold);
    const auto point = lenient ? curve.stricter_than(lenient->threshold) : OperatingPoint{};
    if (point.threshold) chosen.push_back(curve.orient(*point.threshold));
  };
  std::ranges::for_each(thinning.keep, keep_point_at);
  for (Count k = 0; k <= kEvenSteps; ++k) {
    keep_point_at(std::lerp(thinning.axis_low, thinning.axis_high, quotient(k, kEvenSteps)));
  }
  std::ranges::sort(chosen);

  for (const double score : chosen | std::views::reverse) {
    const double threshold = curve.orient(score);
    if (threshold == points.back().threshold) continue;
    const bool after_gap = curve.stricter_than(threshold).threshold != points.back().threshold;
    points.push_back({curve.at(threshold), after_gap});
  }
  return points;
}

std::vector<std::uint32_t> order_by_visibility(std::span<const CurvePoint> points, Totals totals,
                                               std::span<const std::uint32_t> first, double axis_low,
                                               double axis_high) {
  std::vector<Position> positions;
  for (const CurvePoint& point : points) {
    const double threshold = point.threshold.value_or(points[1].threshold.value_or(0));
    positions.push_back({.threshold = std::clamp((threshold - axis_low) / (axis_high - axis_low), 0.0, 1.0),
                         .far = far(point, totals),
                         .frr = frr(point, totals),
                         .far_tail = tail_position(point.false_accepts, totals.impostor),
                         .frr_tail = tail_position(point.false_rejects, totals.genuine)});
  }

  struct Gap {
    double visibility;
    std::uint32_t from, best, to;
    bool operator<(const Gap& other) const { return visibility < other.visibility; }
  };
  std::priority_queue<Gap> gaps;
  const auto add_gap = [&](std::uint32_t from, std::uint32_t to) {
    Gap gap{.visibility = -1, .from = from, .best = from, .to = to};
    for (std::uint32_t k = from + 1; k < to; ++k) {
      const double seen = visibility(positions[k], positions[from], positions[to]);
      if (seen > gap.visibility) gap = {.visibility = seen, .from = from, .best = k, .to = to};
    }
    if (gap.best != from) gaps.push(gap);
  };

  std::vector<std::uint32_t> order(first.begin(), first.end());
  for (std::size_t k = 1; k < first.size(); ++k) add_gap(first[k - 1], first[k]);
  while (!gaps.empty()) {
    const Gap gap = gaps.top();
    gaps.pop();
    order.push_back(gap.best);
    add_gap(gap.from, gap.best);
    add_gap(gap.best, gap.to);
  }
  return order;
}

}  // namespace eerlab
