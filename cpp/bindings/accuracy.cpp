#include "metrics/accuracy.h"
#include "analyses/folds.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(accuracy) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Fold>("Fold").field<&Fold::name>("name").field<&Fold::genuine>("genuine")
      .field<&Fold::impostor>("impostor").point_fields();
  Record<FoldAccuracies>("FoldAccuracies").field<&FoldAccuracies::accuracies>("accuracies")
      .field<&FoldAccuracies::mean>("mean").field<&FoldAccuracies::deviation>("std")
      .field<&FoldAccuracies::standard_error>("standardError");
  // clang-format on
  emscripten::function("accuracy", plain([](const CountedPoint& point) { return accuracy(point); }));
  emscripten::function("overFolds",
                       plain([](const std::vector<CountedPoint>& folds) { return over_folds(folds); }));
  session.function("fewestErrors", plain([](HostedSession& self, Index system) {
                     return fewest_errors(self.curve(system));
                   }));
  session.function("startFolds", plain([](HostedSession& self, Index runs) {
                     self.keep<FoldReading>().start(self, runs);
                   }));
  session.function("folds", plain([](HostedSession& self) { return self.kept<FoldReading>().finish(); }));
}

}  // namespace eerlab
