#include "analyses/resampling.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(intervals) {
  SessionClass& session = session_class();
  enumeration(EerVerdict::kHigher, "lower unclear higher");
  // clang-format off
  Record<PairedVerdict>("PairedVerdict").field<&PairedVerdict::first>("first")
      .field<&PairedVerdict::second>("second").field<&PairedVerdict::eer_verdict>("eerVerdict");
  Record<Contender>("Contender").field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor")
      .field<&Contender::eer>("eer");
  Record<TargetInterval>("TargetInterval").field<&TargetInterval::target>("target")
      .field<&TargetInterval::tar>("tar");
  Record<BandPoint>("BandPoint").field<&BandPoint::far>("far").field<&BandPoint::frr>("frr");
  Record<Intervals>("Intervals").field<&Intervals::people>("people").field<&Intervals::few_people>("fewPeople")
      .field<&Intervals::resamples>("resamples").field<&Intervals::eer>("eer").field<&Intervals::auc>("auc")
      .field<&Intervals::min_dcf>("minDcf").field<&Intervals::at_far>("atFar").field<&Intervals::det>("det");
  Record<TarDifference>("TarDifference").field<&TarDifference::far>("far").field<&TarDifference::tar>("tar")
      .field<&TarDifference::interval>("interval");
  Record<Difference>("Difference").field<&Difference::first>("first").field<&Difference::second>("second")
      .field<&Difference::eer>("eer").field<&Difference::eer_interval>("eerInterval")
      .field<&Difference::eer_verdict>("eerVerdict").field<&Difference::auc>("auc")
      .field<&Difference::auc_interval>("aucInterval").field<&Difference::at_far>("atFar");
  // clang-format on
  emscripten::function("eerVerdict", plain([](Interval difference, Totals first, Totals second) {
                         return eer_verdict(difference, first, second);
                       }));
  emscripten::function("canShowLead", plain([](Totals totals) { return can_show_lead(totals); }));
  emscripten::function(
      "clearLeads", plain([](const std::vector<Contender>& systems, const std::vector<PairedVerdict>& pairs) {
        return clear_leads(systems, pairs);
      }));
  session.function("beginBootstrap", plain([](HostedSession& self, Index system, const Settings& settings) {
                     self.kept<Resampling>().begin(self, system, settings);
                   }));
  session.function("resample", plain([](HostedSession& self, std::uint32_t times) {
                     self.kept<Resampling>().resample(times);
                   }));
  session.function("endBootstrap", plain([](HostedSession& self) { return self.kept<Resampling>().end(); }));
  session.function("differences",
                   plain([](HostedSession& self) { return self.kept<Resampling>().differences(self); }));
}

}  // namespace eerlab
