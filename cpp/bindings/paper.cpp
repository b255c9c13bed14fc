#include "analyses/paper.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(paper) {
  SessionClass& session = session_class();
  // clang-format off
  Record<DetectionCost>("DetectionCost").field<&CostModel::p_target>("pTarget").field<&CostModel::c_miss>("cMiss")
      .field<&CostModel::c_fa>("cFa").field<&DetectionCost::value>("value").field<&DetectionCost::point>("point")
      .field<&DetectionCost::actual>("actual");
  Record<TargetRate>("TargetRate").field<&TargetRate::target>("target").point_fields()
      .field<&TargetRate::rate>("rate").field<&TargetRate::measurable>("measurable")
      .field<&TargetRate::rough>("rough");
  Record<AveragePrecision>("AveragePrecision").field<&AveragePrecision::genuine>("genuine")
      .field<&AveragePrecision::impostor>("impostor");
  Record<PaperFigures>("PaperFigures").field<&PaperFigures::min_dcf>("minDcf")
      .field<&PaperFigures::d_prime>("dPrime").field<&PaperFigures::cllr>("cllr")
      .field<&PaperFigures::min_cllr>("minCllr").field<&PaperFigures::frr_at_far>("frrAtFar")
      .field<&PaperFigures::far_at_frr>("farAtFrr").field<&PaperFigures::average_precision>("averagePrecision");
  // clang-format on
  session.function("minDcf", plain([](HostedSession& self, Index system, const Settings& settings) {
                     return detection_costs(self.curve(system), convex_hull(self.curve(system)), settings);
                   }));
  session.function("paperFigures", plain([](HostedSession& self, Index system, const Settings& settings) {
                     return paper_figures(self.curve(system), settings);
                   }));
}

}  // namespace eerlab
