#include "analyses/trials_print.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

/// Where a system's scores came from.
struct Origin {
  std::vector<std::string> files;
  bool is_alone = false;  // No other system has scores in those files.
};

Origin origin_of(HostedSession& session, Index index) {
  const Layout& layout = session.importer().layout();
  const std::size_t source = session.systems()[index].source;
  const std::size_t first = layout.sources[source].parts.front().file;
  Origin origin;
  for (const Part& part : layout.sources[source].parts) origin.files.push_back(layout.files[part.file].file);
  origin.is_alone = std::ranges::all_of(session.systems(), [&](const System& other) {
    return other.name == session.systems()[index].name ||
           layout.sources[other.source].parts.front().file != first;
  });
  return origin;
}

}  // namespace

EMSCRIPTEN_BINDINGS(experiments) {
  SessionClass& session = session_class();
  Record<Origin>("Origin").field<&Origin::files>("files").field<&Origin::is_alone>("isAlone");
  session.function("origin", plain([](HostedSession& self, Index system) { return origin_of(self, system); }))
      .function("trialsPrint", plain([](HostedSession& self, Index system) -> std::optional<std::uint64_t> {
                  const TrialTable& table = self.trials(self.systems()[system].source);
                  if (!table.has_probes && !table.has_models) return std::nullopt;
                  return trials_print(table, self.systems()[system].place_in_source);
                }));
}

}  // namespace eerlab
