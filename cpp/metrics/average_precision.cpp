#include "metrics/average_precision.h"

namespace eerlab {

AveragePrecision average_precision(const Curve& curve) {
  const Totals totals = curve.totals();
  AveragePrecision sums;
  for_each_genuine_step(curve, [&](const GenuineStep& step) {
    const Count found = totals.genuine - step.genuine_below;
    sums.genuine += static_cast<double>(step.genuine_tied) *
                    quotient(found, found + totals.impostor - step.impostor_below);
  });
  const auto genuine = curve.genuine().values();
  const auto impostor = curve.impostor().values();
  for (std::size_t first = 0, last = 0, passed = 0; first < impostor.size(); first = last) {
    while (last < impostor.size() && impostor[last] == impostor[first]) ++last;
    while (passed < genuine.size() && genuine[passed] <= impostor[first]) ++passed;
    const Count found = curve.impostor().trials_before(last);
    sums.impostor += static_cast<double>(found - curve.impostor().trials_before(first)) *
                     quotient(found, found + curve.genuine().trials_before(passed));
  }
  return {.genuine = sums.genuine / static_cast<double>(totals.genuine),
          .impostor = sums.impostor / static_cast<double>(totals.impostor)};
}

}  // namespace eerlab
