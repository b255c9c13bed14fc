#include "metrics/calibration.h"
#include "analyses/fusion.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(calibration) {
  SessionClass& session = session_class();
  enumeration(FusionOutcome::kTooFewTrials, "fused fusingDifferentTrials tooFewToFuse");
  // clang-format off
  Record<LinearLlr>("LinearLlr").field<&LinearLlr::offset>("offset").field<&LinearLlr::weights>("weights")
      .field<&LinearLlr::penalised>("penalised");
  Record<Recipe>("Recipe").field<&Recipe::offset>("offset").field<&Recipe::weights>("weights")
      .field<&Recipe::penalised>("penalised").field<&Recipe::parts>("parts").field<&Recipe::by_person>("byPerson");
  Record<ReliabilityBin>("ReliabilityBin").field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor")
      .field<&ReliabilityBin::predicted>("predicted").field<&ReliabilityBin::observed>("observed");
  // clang-format on
  emscripten::function("observedChance",
                       plain([](Totals bin, Totals all) { return observed_chance(bin, all); }));
  session.function("calibrate",
                   plain([](HostedSession& self, Index system) { return calibrate(self.curve(system)); }));
  session.function("reliability", plain([](HostedSession& self, Index system, const LinearLlr& llr) {
                     return reliability(self.curve(system), llr);
                   }));
  session.function("fuse", plain([](HostedSession& self, const std::string& name,
                                    const std::vector<std::size_t>& candidates) {
                     return self.keep<Fusion>().fit(self, name, candidates);
                   }));
  session.function("fuseBy", plain([](HostedSession& self, const std::string& name, const Recipe& recipe) {
                     return self.keep<Fusion>().apply(self, name, recipe);
                   }));
  session.function("recipe", plain([](HostedSession& self) { return self.kept<Fusion>().recipe(); }));
}

}  // namespace eerlab
