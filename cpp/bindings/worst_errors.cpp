#include "analyses/worst_errors.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(worst_errors) {
  SessionClass& session = session_class();
  // clang-format off
  Record<NamedTrial>("NamedTrial").field<&NamedTrial::score>("score").field<&NamedTrial::probe>("probe")
      .field<&NamedTrial::model>("model").field<&NamedTrial::file>("file").field<&NamedTrial::line>("line");
  Record<WorstErrors>("WorstErrors").field<&WorstErrors::impostors>("impostors")
      .field<&WorstErrors::genuines>("genuines");
  // clang-format on
  session.function("startWorstErrors", plain([](HostedSession& self) {
                     self.start_replay(self.keep<WorstErrorSearch>(self.importer()).sinks());
                   }));
  session.function("worstErrors",
                   plain([](HostedSession& self) { return self.kept<WorstErrorSearch>().found(); }));
}

}  // namespace eerlab
