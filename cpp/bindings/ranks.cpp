#include "metrics/ranks.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(ranks) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Ranks>("Ranks").field<&Ranks::probes>("probes").field<&Ranks::gallery>("gallery")
      .field<&Ranks::rates>("rates");
  // clang-format on
  session.function("ranks", plain([](HostedSession& self, Index index) -> std::optional<Ranks> {
                     const System& system = self.systems()[index];
                     const TrialTable& table = self.trials(system.source);
                     if (!table.names_pairs() || !table.counts.empty()) return std::nullopt;
                     return ranks({.probes = table.probes,
                                   .models = table.models,
                                   .genuine = table.genuine,
                                   .scores = table.scores[system.place_in_source]},
                                  system.curve.higher_is_genuine());
                   }));
}

}  // namespace eerlab
