#include "metrics/spoof.h"
#include "analyses/spoof_trials.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(spoof) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Attack>("Attack").field<&Attack::name>("name").field<&Attack::count>("count")
      .field<&Attack::accepted>("accepted").field<&Attack::spf_eer>("spfEer");
  Record<SpoofFigures>("SpoofFigures").field<&Attack::count>("count").field<&Attack::accepted>("accepted")
      .field<&Attack::spf_eer>("spfEer").field<&SpoofFigures::sasv_eer>("sasvEer")
      .field<&SpoofFigures::min_a_dcf>("minADcf").field<&SpoofFigures::distribution>("distribution")
      .field<&SpoofFigures::attacks>("attacks");
  Record<Verifier>("Verifier").field<&Verifier::threshold>("threshold")
      .field<&Verifier::higher_is_genuine>("higherIsGenuine").field<&Verifier::far>("far")
      .field<&Verifier::frr>("frr").field<&Verifier::spoof_accepted>("spoofAcceptedRate");
  Record<TandemCost>("TandemCost").field<&TandemCost::c0>("c0").field<&TandemCost::c1>("c1")
      .field<&TandemCost::c2>("c2").field<&TandemCost::min_2019>("minTDcf2019")
      .field<&TandemCost::min_2021>("minTDcf2021");
  // clang-format on
  session.function("startSpoof", plain([](HostedSession& self) { self.keep<SpoofTrials>().start(self); }));
  session.function("endSpoof", plain([](HostedSession& self) { self.kept<SpoofTrials>().finish(); }));
  session.function("spoofAt", plain([](HostedSession& self, Index system, Threshold threshold) {
                     return self.kept<SpoofTrials>().at(system, threshold);
                   }));
  session.function("asVerifier", plain([](HostedSession& self, Index system) {
                     return self.kept<SpoofTrials>().as_verifier(system);
                   }));
  session.function("tandem", plain([](HostedSession& self, Index system, const Verifier& verifier) {
                     return min_t_dcf(self.curve(system), verifier);
                   }));
}

}  // namespace eerlab
