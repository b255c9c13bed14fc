#include "analyses/who_fails.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(who_fails) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Share>("Share").field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor")
      .field<&Share::false_accepts>("falseAccepts").field<&Share::false_rejects>("falseRejects");
  Record<Person>("Person").field<&Person::name>("name").field<&Totals::genuine>("genuine")
      .field<&Totals::impostor>("impostor").field<&Share::false_accepts>("falseAccepts")
      .field<&Share::false_rejects>("falseRejects").field<&Person::mean_genuine>("meanGenuine")
      .field<&Person::mean_impostor>("meanImpostor");
  Record<WhoFails>("WhoFails").field<&WhoFails::worst>("worst").field<&WhoFails::tied>("tied").field<&WhoFails::without>("without")
      .field<&WhoFails::plotted>("plotted").field<&WhoFails::named_by_sample>("namedBySample");
  // clang-format on
  session.function("startWhoFails", plain([](HostedSession& self, const std::vector<Threshold>& thresholds) {
                     self.start_pass(self.keep<WhoFailsPass>(self, thresholds));
                   }));
  session.function("startWithoutWorst", plain([](HostedSession& self) {
                     auto& pass = self.kept<WhoFailsPass>();
                     pass.pick_worst();
                     self.start_pass(pass);
                   }));
  session.function("whoFails", plain([](HostedSession& self) { return self.kept<WhoFailsPass>().finish(); }));
}

}  // namespace eerlab
