#include "metrics/curve.h"

#include <limits>
#include <utility>

namespace eerlab {

Curve::Curve(ClassScores scores, bool higher_is_genuine) : oriented_(std::move(scores)) {
  if (!higher_is_genuine) turn_round();
}

void Curve::replace_class(bool genuine, SortedScores scores) {
  if (!higher_is_genuine_) scores.negate();
  (genuine ? oriented_.genuine : oriented_.impostor) = std::move(scores);
}

void Curve::turn_round() {
  oriented_.genuine.negate();
  oriented_.impostor.negate();
  higher_is_genuine_ = !higher_is_genuine_;
}

OperatingPoint Curve::at(std::optional<double> threshold) const {
  if (!threshold) return reject_all();
  const double oriented = orient(*threshold);
  return {.threshold = threshold,
          .false_accepts = impostor().total() - impostor().trials_below(oriented),
          .false_rejects = genuine().trials_below(oriented)};
}

OperatingPoint Curve::accept_all() const {
  double lowest = std::numeric_limits<double>::infinity();
  for (const SortedScores* scores : {&genuine(), &impostor()}) {
    if (scores->size() > 0) lowest = std::min(lowest, scores->value(0));
  }
  return at(orient(lowest));
}

OperatingPoint Curve::stricter_than(std::optional<double> threshold) const {
  if (!threshold) return reject_all();
  std::optional<double> next;
  for (const SortedScores* scores : {&genuine(), &impostor()}) {
    const std::size_t index = scores->first_above(orient(*threshold));
    if (index < scores->size() && (!next || scores->value(index) < *next)) next = scores->value(index);
  }
  return next ? at(orient(*next)) : reject_all();
}

std::optional<OperatingPoint> Curve::more_lenient_than(std::optional<double> threshold) const {
  std::optional<double> next;
  for (const SortedScores* scores : {&genuine(), &impostor()}) {
    const std::size_t end = threshold ? scores->first_at_least(orient(*threshold)) : scores->size();
    if (end > 0 && (!next || scores->value(end - 1) > *next)) next = scores->value(end - 1);
  }
  if (!next) return std::nullopt;
  return at(orient(*next));
}

void Curve::assign_reweighted(const Curve& base, std::span<const Count> genuine_weights,
                              std::span<const Count> impostor_weights) {
  oriented_.genuine.assign_reweighted(base.genuine(), genuine_weights);
  oriented_.impostor.assign_reweighted(base.impostor(), impostor_weights);
  higher_is_genuine_ = base.higher_is_genuine_;
}

}  // namespace eerlab
