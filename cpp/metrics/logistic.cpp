#include "metrics/logistic.h"

#include <array>
#include <cmath>
#include <numeric>

namespace eerlab {
namespace {

using Vector = std::vector<double>;

constexpr double kFarOut = 1e9;
constexpr int kMostPasses = 150;

double dot(std::span<const double> left, std::span<const double> right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// The loss at some weights, and its first two derivatives.
struct Slope {
  double loss = 0;
  Vector gradient;
  Vector hessian;  // Row by row. Only the lower triangle is filled.
  bool separates = false;
};

/// Newton's step, by Gaussian elimination. None if some direction has no curvature.
std::optional<Vector> newton_step(const Slope& slope) {
  const std::size_t size = slope.gradient.size();
  Vector matrix = slope.hessian;
  Vector step = slope.gradient;
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    const double diagonal = matrix[(pivot * size) + pivot];
    if (!(diagonal > 1e-11 * slope.hessian[(pivot * size) + pivot])) return std::nullopt;
    for (std::size_t row = pivot + 1; row < size; ++row) {
      const double factor = matrix[(row * size) + pivot] / diagonal;
      for (std::size_t column = pivot + 1; column <= row; ++column)
        matrix[(row * size) + column] -= factor * matrix[(column * size) + pivot];
      step[row] -= factor * step[pivot];
    }
  }
  for (std::size_t row = size; row-- > 0;) {
    for (std::size_t later = row + 1; later < size; ++later)
      step[row] -= matrix[(later * size) + row] * step[later];
    step[row] /= matrix[(row * size) + row];
  }
  return step;
}

/// Works on scores measured in spreads from their centres. The last weight is the offset.
class Regression {
 public:
  Regression(const EachTrial& trials, std::span<const Spread> spreads) : trials_(&trials), spreads_(spreads) {
    for_each_row(
        [this](const Vector& /*row*/, bool genuine, double count) { totals_[genuine ? 1 : 0] += count; });
  }

  [[nodiscard]] double smaller_class() const { return std::min(totals_[0], totals_[1]); }

  /// None if the loss has no single least point.
  [[nodiscard]] std::optional<Vector> solve(Vector weights, double penalty) const {
    Slope slope = slope_at(weights, penalty);
    for (int passes = 0; passes < kMostPasses;) {
      auto step = penalty == 0 && slope.separates ? std::nullopt : newton_step(slope);
      if (!step) return std::nullopt;
      const bool is_last = dot(*step, slope.gradient) <= 1e-11 * slope.loss;
      for (double length = 1; passes++ < kMostPasses; length /= 2) {
        Vector next = weights;
        for (std::size_t k = 0; k < next.size(); ++k) next[k] -= length * (*step)[k];
        if (is_last) return next;
        Slope there = slope_at(next, penalty);
        if (!(there.loss <= slope.loss * (1 + 1e-10))) continue;
        weights = std::move(next);
        slope = std::move(there);
        break;
      }
    }
    return std::nullopt;
  }

 private:
  template <class Visit>
  void for_each_row(Visit visit) const {
    Vector row(spreads_.size() + 1, 1.0);
    (*trials_)([&](std::span<const double> scores, bool genuine, Count count) {
      for (std::size_t k = 0; k < scores.size(); ++k) {
        row[k] = (scores[k] - spreads_[k].centre) / spreads_[k].width;
        if (!(std::abs(row[k]) < kFarOut)) return;
      }
      visit(row, genuine, static_cast<double>(count));
    });
  }

  [[nodiscard]] Slope slope_at(const Vector& weights, double penalty) const {
    const std::size_t size = weights.size();
    Slope slope{.gradient = Vector(size), .hessian = Vector(size * size)};
    std::array least_margin{kInfinity, kInfinity};
    bool varies = false;
    for_each_row([&](const Vector& row, bool genuine, double count) {
      const std::size_t side = genuine ? 1 : 0;
      const double llr = dot(row, weights);
      const double margin = genuine ? llr : -llr;
      const double share = count / (2 * totals_[side]);
      const double odds = std::exp(-std::abs(margin));
      const double larger = 1 / (1 + odds);
      const double pull = share * (margin > 0 ? odds * larger : larger) * (genuine ? -1 : 1);
      const double curvature = share * odds * larger * larger;
      slope.loss += share * (std::max(-margin, 0.0) + std::log1p(odds));
      for (std::size_t k = 0; k < size; ++k) {
        slope.gradient[k] += pull * row[k];
        for (std::size_t j = 0; j <= k; ++j) slope.hessian[(k * size) + j] += curvature * row[k] * row[j];
      }
      least_margin[side] = std::min(least_margin[side], margin);
      varies |= llr != weights.back();
    });
    slope.separates = varies && least_margin[0] + least_margin[1] >= 0;
    for (std::size_t k = 0; k + 1 < size; ++k) {
      slope.loss += penalty * weights[k] * weights[k] / 2;
      slope.gradient[k] += penalty * weights[k];
      slope.hessian[(k * size) + k] += penalty;
    }
    return slope;
  }

  const EachTrial* trials_;
  std::span<const Spread> spreads_;
  std::array<double, 2> totals_{};  // Impostor, then genuine.
};

}  // namespace

double LinearLlr::of(std::span<const double> scores) const { return offset + dot(weights, scores); }

Spread spread_of(const Curve& curve) {
  // From the lower quartile of either class to the upper, or further out if those are one score.
  for (const double trimmed_share : {0.25, 0.01, 0.0}) {
    double low = kInfinity;
    double high = -kInfinity;
    for (const SortedScores* scores : {&curve.genuine(), &curve.impostor()}) {
      const Count first = scores->trials_below(-1e30);
      const Count end = scores->total() - scores->trials_above(1e30);
      if (first >= end) continue;
      const auto trimmed = static_cast<Count>(static_cast<double>(end - first) * trimmed_share);
      low = std::min(low, scores->at_rank(first + trimmed));
      high = std::max(high, scores->at_rank(end - 1 - trimmed));
    }
    if (low < high) return {.centre = curve.orient((low + high) / 2), .width = (high - low) / 2};
    if (low == high && trimmed_share == 0) return {.centre = curve.orient(low)};
  }
  return {};
}

std::optional<LinearLlr> fit_llr(const EachTrial& trials, std::span<const Spread> spreads,
                                 const LinearLlr* start) {
  const Regression regression(trials, spreads);
  if (regression.smaller_class() == 0) return std::nullopt;
  const Vector zero(spreads.size() + 1);
  std::optional<Vector> found;
  if (start != nullptr && !start->penalised) {
    Vector near = zero;
    near.back() = start->offset;
    for (std::size_t k = 0; k < spreads.size(); ++k) {
      near[k] = start->weights[k] * spreads[k].width;
      near.back() += start->weights[k] * spreads[k].centre;
    }
    found = regression.solve(std::move(near), 0);
  } else {
    found = regression.solve(zero, 0);
  }

  LinearLlr result{.penalised = !found};
  if (!found) found = regression.solve(zero, 1 / regression.smaller_class());
  if (!found) return std::nullopt;
  result.offset = found->back();
  for (std::size_t k = 0; k < spreads.size(); ++k) {
    result.weights.push_back((*found)[k] / spreads[k].width);
    result.offset -= result.weights[k] * spreads[k].centre;
  }
  return result;
}

}  // namespace eerlab
