#include "metrics/conventions.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(conventions) {
  SessionClass& session = session_class();
  // clang-format off
  Record<EerConventions>("EerConventions").field<&EerConventions::hull>("hull")
      .field<&EerConventions::nearest_mean>("nearestMean").field<&EerConventions::nearest_max>("nearestMax")
      .field<&EerConventions::fvc>("fvc").field<&EerConventions::kaldi>("kaldi").field<&EerConventions::grid>("grid");
  Record<GridHit>("GridHit").field<&GridHit::threshold>("threshold").field<&GridHit::eer>("eer");
  // clang-format on
  session.function("eerConventions", plain([](HostedSession& self, Index system) {
                     return eer_conventions(self.curve(system), convex_hull(self.curve(system)));
                   }));
  session.function("gridSearch", plain([](HostedSession& self, Index system,
                                          const std::vector<double>& thresholds, double tolerance) {
                     return grid_search(self.curve(system), thresholds, tolerance);
                   }));
}

}  // namespace eerlab
