#include "metrics/ranks.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

struct Identification : Ranks {
  std::optional<OpenSet> open;
};

}  // namespace

EMSCRIPTEN_BINDINGS(ranks) {
  SessionClass& session = session_class();
  // clang-format off
  Record<OpenSet>("OpenSet").field<&OpenSet::mated>("mated").field<&OpenSet::non_mated>("nonMated")
      .field<&OpenSet::targets>("targets").field<&OpenSet::best>("best").field<&OpenSet::curve>("curve");
  Record<Identification>("Ranks").field<&Ranks::probes>("probes").field<&Ranks::gallery>("gallery")
      .field<&Ranks::rates>("rates").field<&Identification::open>("openSet");
  // clang-format on
  session.function("ranks", plain([](HostedSession& self, Index index) -> std::optional<Identification> {
                     const System& system = self.systems()[index];
                     const TrialTable& table = self.trials(system.source);
                     if (!table.names_pairs() || !table.counts.empty()) return std::nullopt;
                     auto found = ranks({.probes = table.probes,
                                         .models = table.models,
                                         .genuine = table.genuine,
                                         .scores = table.scores[system.place_in_source]},
                                        system.curve.higher_is_genuine());
                     if (!found) return std::nullopt;
                     auto open = open_set(*found);
                     return Identification{std::move(*found), std::move(open)};
                   }));
}

}  // namespace eerlab
