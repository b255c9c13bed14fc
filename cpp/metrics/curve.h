#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <ranges>

#include "metrics/sorted_scores.h"

namespace eerlab {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// How many trials each class has.
struct Totals {
  Count genuine = 0;
  Count impostor = 0;
};

struct OperatingPoint {
  std::optional<double> threshold;  // In the file's own units. None rejects everything.
  Count false_accepts = 0;
  Count false_rejects = 0;

  friend bool operator==(const OperatingPoint&, const OperatingPoint&) = default;
};

[[nodiscard]] inline double quotient(Count part, Count whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}
[[nodiscard]] inline double far(const OperatingPoint& point, Totals totals) {
  return quotient(point.false_accepts, totals.impostor);
}
[[nodiscard]] inline double frr(const OperatingPoint& point, Totals totals) {
  return quotient(point.false_rejects, totals.genuine);
}

struct ClassScores {
  SortedScores genuine;
  SortedScores impostor;
};

/// Two neighbouring operating points. `lenient` is absent past accept-all.
struct Boundary {
  OperatingPoint strict;
  std::optional<OperatingPoint> lenient;
};

/// Every operating point of one system, as a view over its sorted scores.
/// Inside, higher is always genuine: distances are stored negated, and called oriented.
class Curve {
 public:
  /// `scores` are in the file's own units.
  Curve(ClassScores scores, bool higher_is_genuine);

  [[nodiscard]] const SortedScores& genuine() const { return oriented_.genuine; }
  [[nodiscard]] const SortedScores& impostor() const { return oriented_.impostor; }
  [[nodiscard]] Totals totals() const {
    return {.genuine = genuine().total(), .impostor = impostor().total()};
  }
  [[nodiscard]] bool higher_is_genuine() const { return higher_is_genuine_; }

  /// Takes these scores, in the file's own units, in place of one class's.
  void replace_class(bool genuine, SortedScores scores);

  /// Takes the other direction.
  void turn_round();

  /// Turns a score in the file's units into an oriented one, and back.
  [[nodiscard]] double orient(double score) const { return higher_is_genuine_ ? score : 0.0 - score; }

  /// For a score and a threshold in the file's units.
  [[nodiscard]] bool accepts(double score, std::optional<double> threshold) const {
    return threshold && orient(score) >= orient(*threshold);
  }

  /// The counts at any threshold. A score equal to it is accepted.
  [[nodiscard]] OperatingPoint at(std::optional<double> threshold) const;
  [[nodiscard]] OperatingPoint reject_all() const { return {.false_rejects = genuine().total()}; }

  /// The next operating point on the strict side of a threshold. Reject-all is its own.
  [[nodiscard]] OperatingPoint stricter_than(std::optional<double> threshold) const;
  /// The next operating point on the lenient side of a threshold, if there is one.
  [[nodiscard]] std::optional<OperatingPoint> more_lenient_than(std::optional<double> threshold) const;

  /// Where `passed` turns true on the way from reject-all, where it must be false, to accept-all.
  template <class Predicate>
  [[nodiscard]] Boundary boundary(Predicate passed) const {
    std::optional<double> highest;
    for (const SortedScores* scores : {&genuine(), &impostor()}) {
      const auto values = scores->values();
      const auto end =
          std::ranges::partition_point(values, [&](double score) { return passed(at(orient(score))); });
      if (end != values.begin()) highest = std::max(highest.value_or(*(end - 1)), *(end - 1));
    }
    if (!highest) return {.strict = accept_all()};
    return {.strict = stricter_than(orient(*highest)), .lenient = at(orient(*highest))};
  }

  /// Becomes `base` with other weights, given for its entries in order.
  void assign_reweighted(const Curve& base, std::span<const Count> genuine_weights,
                         std::span<const Count> impostor_weights);

 private:
  [[nodiscard]] OperatingPoint accept_all() const;

  ClassScores oriented_;
  bool higher_is_genuine_ = true;
};

/// The trials that share one genuine score, and the impostors below it.
struct GenuineStep {
  Count genuine_below = 0;
  Count genuine_tied = 0;
  Count impostor_below = 0;
  Count impostor_tied = 0;
  double oriented_score = 0;
};

/// Visits each distinct genuine score from the lowest up. Only these can be corners of the ROC.
template <class Visit>
void for_each_genuine_step(const Curve& curve, Visit visit) {
  const SortedScores& genuine = curve.genuine();
  const SortedScores& impostor = curve.impostor();
  const auto genuines = genuine.values();
  const auto impostors = impostor.values();
  std::size_t below = 0;
  for (std::size_t first = 0, last = 0; first < genuines.size(); first = last) {
    const double score = genuines[first];
    while (last < genuines.size() && genuines[last] == score) ++last;
    while (below + 16 < impostors.size() && impostors[below + 16] < score) below += 16;
    while (below < impostors.size() && impostors[below] < score) ++below;
    std::size_t above = below;
    while (above < impostors.size() && impostors[above] == score) ++above;
    visit(GenuineStep{.genuine_below = genuine.trials_before(first),
                      .genuine_tied = genuine.trials_before(last) - genuine.trials_before(first),
                      .impostor_below = impostor.trials_before(below),
                      .impostor_tied = impostor.trials_before(above) - impostor.trials_before(below),
                      .oriented_score = score});
    below = above;
  }
}

}  // namespace eerlab
