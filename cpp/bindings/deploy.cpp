#include "analyses/deploy.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(deploy) {
  SessionClass& session = session_class();
  enumeration(Verdict::kSample, "unmeasurable fewPeople people trials sample");
  // clang-format off
  Record<Deployment>("Deployment").point_fields().field<&Deployment::verdict>("verdict");
  // clang-format on
  session.function("startDeploy", plain([](HostedSession& self, const Settings& settings) {
                     self.start_pass(self.keep<DeployPass>(self, settings));
                   }));
  session.function("deploy", plain([](HostedSession& self) { return self.kept<DeployPass>().finish(); }));
}

}  // namespace eerlab
