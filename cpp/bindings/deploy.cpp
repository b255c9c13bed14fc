#include "analyses/deploy.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(deploy) {
  SessionClass& session = session_class();
  enumeration(Verdict::kResampled, "unmeasurable fewPeople people trials sample resampled");
  // clang-format off
  Record<Deployment>("Deployment").point_fields().field<&Deployment::verdict>("verdict")
      .field<&Deployment::has_margin>("hasMargin");
  // clang-format on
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
