#include "metrics/ranks.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

struct Identification : Ranks {
  std::optional<OpenSetRates> open;
};

// clang-format off
template <class Struct>
Record<Struct>& open_set_fields(Record<Struct>&& record) {  // NOLINT(*-rvalue-reference-param-not-moved)
  return record.template field<&OpenSetPoint::threshold>("threshold")
      .template field<&OpenSetPoint::false_positives>("falsePositives").template field<&OpenSetPoint::fpir>("fpir")
      .template field<&OpenSetPoint::found>("found").template field<&OpenSetPoint::tpir>("tpir");
}
// clang-format on

}  // namespace

EMSCRIPTEN_BINDINGS(ranks) {
  SessionClass& session = session_class();
  // clang-format off
  Record<OpenSet>("OpenSetCounts").field<&OpenSet::mated>("mated").field<&OpenSet::non_mated>("nonMated")
      .field<&OpenSet::targets>("targets").field<&OpenSet::best>("best").field<&OpenSet::curve>("curve");
  open_set_fields(Record<OpenSetPoint>("OpenSetPoint"));
  open_set_fields(Record<FpirTarget>("FpirTarget")).field<&FpirTarget::target>("target")
      .field<&FpirTarget::measurable>("measurable").field<&FpirTarget::rough>("rough");
  Record<OpenSetRates>("OpenSet").field<&OpenSetRates::mated>("mated").field<&OpenSetRates::non_mated>("nonMated")
      .field<&OpenSetRates::at_fpir>("atFpir").field<&OpenSetRates::curve>("curve");
  Record<Identification>("Ranks").field<&Ranks::probes>("probes").field<&Ranks::gallery>("gallery")
      .field<&Ranks::rates>("rates").field<&Identification::open>("openSet");
  // clang-format on
  emscripten::function("openSet", plain([](const OpenSet& counts) { return open_set_rates(counts); }));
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
                     auto open = open_set(*found).transform(open_set_rates);
                     return Identification{std::move(*found), std::move(open)};
                   }));
}

}  // namespace eerlab
