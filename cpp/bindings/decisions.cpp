#include "analyses/deploy.h"
#include "analyses/matching.h"
#include "analyses/requirement.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(decisions) {
  SessionClass& session = session_class();
  enumeration(Limited::kEer, "far frr eer");
  enumeration(CheckVerdict::kMissed, "met unproven missed");
  enumeration(Backing::kPeople, "value trials fewPeople lopsided likeThese people");
  // clang-format off
  Record<Limit>("Limit").field<&Limit::figure>("figure").field<&Limit::limit>("limit");
  Record<Goal>("Goal").field<&Goal::limit>("limit").field<&Goal::expected>("expected");
  Record<TestSize>("TestSize").field<&TestSize::people>("people").field<&TestSize::trials>("trials");
  Record<Check>("Check").field<&Limit::figure>("figure").field<&Check::group>("group").field<&Limit::limit>("limit")
      .field<&Check::value>("value").field<&Check::bound>("bound").field<&Check::verdict>("verdict")
      .field<&Check::basis>("basis").field<&Check::errors>("errors").field<&Check::trials>("trials")
      .field<&Check::people>("people").field<&Check::people_needed>("peopleNeeded").field<&Check::more>("more");
  Record<Plan>("Plan").field<&Plan::people>("people").field<&Plan::genuine>("genuine")
      .field<&Plan::impostor>("impostor").field<&Plan::independent_genuine>("independentGenuine")
      .field<&Plan::independent_impostor>("independentImpostor");
  Record<Matched>("Matched").point_fields().field<&Matched::fixed>("fixed").field<&Matched::broken>("broken");
  // clang-format on

  emscripten::function("planTest",
                       plain([](std::optional<Goal> far, std::optional<Goal> frr, double confidence) {
                         return plan_test(far, frr, one_sided(confidence));
                       }));
  // Advice for a lower confidence than the usual one would be a second, looser threshold to deploy.
  session.function("startDeployFor", plain([](HostedSession& self, double far, double confidence) {
                     const Level level = std::ranges::min(one_sided(confidence), kOneSided, {}, &Level::tail);
                     self.start_pass(self.keep<DeployPass>(self, Settings{.far_targets = {far}}, level));
                   }));
  session.function(
      "startRequirement", plain([](HostedSession& self, const std::vector<Threshold>& thresholds,
                                   const std::vector<Limit>& limits, double confidence) {
        self.start_pass(self.keep<RequirementPass>(self, thresholds, limits, one_sided(confidence)));
      }));
  session.function("requirement",
                   plain([](HostedSession& self) { return self.kept<RequirementPass>().finish(); }));
  session.function("matched",
                   plain([](HostedSession& self, Index baseline, Threshold threshold, Index system) {
                     return matched_to(self, baseline, threshold, system);
                   }));
}

}  // namespace eerlab
