#include "analyses/deploy.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(deploy) {
  SessionClass& session = session_class();
  enumeration(Verdict::kResampled, "unmeasurable fewPeople likeThese people trials sample resampled");
  // clang-format off
  Record<Deployment>("Deployment").point_fields().field<&Deployment::verdict>("verdict")
      .field<&Deployment::has_margin>("hasMargin");
  Record<AdvisedTarget>("AdvisedTarget").field<&AdvisedTarget::target>("target")
      .field<&AdvisedTarget::deploy>("deploy");
  // clang-format on

  emscripten::function("suggestedTarget", plain([](const std::vector<AdvisedTarget>& advice, Totals totals) {
                         return suggested_target(advice, totals);
                       }));
  emscripten::function("advised",
                       plain([](const OperatingPoint& point, Verdict verdict, const OperatingPoint& best) {
                         return advised(point, verdict, best);
                       }));
  session.function("startDeploy", plain([](HostedSession& self, const Settings& settings) {
                     self.start_pass(self.keep<DeployPass>(self, settings));
                   }));
  session.function("deploy", plain([](HostedSession& self) { return self.kept<DeployPass>().finish(); }));
}

}  // namespace eerlab
