#include "import/measuring.h"

#include <bit>

namespace eerlab {

Measuring::Measuring(Layout layout, std::optional<Count> stored)
    : layout_(std::move(layout)), stored_before_(stored.value_or(0)), stored_(stored_before_) {
  std::vector<TrialSink*> sinks;
  for (const Source& source : layout_.sources) {
    const std::size_t systems = source.systems.size();
    sinks.push_back(
        &witnesses_.emplace_back(systems, stored ? &piles_.emplace_back(systems, stored_) : nullptr));
  }
  reader_ = std::make_unique<Reader>(layout_, std::move(sinks));
}

Evidence Measuring::evidence() const {
  Evidence evidence;
  for (std::size_t source = 0; source < layout_.sources.size(); ++source) {
    const auto& systems = layout_.sources[source].systems;
    evidence.fingerprint = std::rotl(evidence.fingerprint, 1) ^ fingerprint(source);
    for (std::size_t place = 0; place < systems.size(); ++place) {
      const SystemEvidence& found = evidence.systems.emplace_back(witnesses_[source].evidence(place));
      if (evidence.failure || systems[place].needs_backing || (found.genuine > 0 && found.impostor > 0))
        continue;
      Count left_out = 0;
      for (const LeftOut& entry : reader_->ledger(source).of(place)) left_out += entry.count;
      const auto problem = refuse(found.genuine == 0 ? Cause::kNoGenuine : Cause::kNoImpostor,
                                  {std::to_string(found.genuine + found.impostor), std::to_string(left_out),
                                   systems.size() > 1 ? systems[place].name : ""});
      evidence.failure =
          in_file(problem.error(), layout_.files[layout_.sources[source].parts.front().file].file).error();
    }
  }
  return evidence;
}

Rereading::Rereading(const Layout& layout, const std::vector<TrialSink*>& sinks,
                     std::vector<std::uint64_t> fingerprints)
    : layout_(&layout), fingerprints_(std::move(fingerprints)) {
  std::vector<TrialSink*> watched;
  watched.reserve(sinks.size());
  for (std::size_t source = 0; source < sinks.size(); ++source)
    watched.push_back(&witnesses_.emplace_back(layout.sources[source].systems.size(), sinks[source]));
  reader_ = std::make_unique<Reader>(layout, std::move(watched));
}

Status Rereading::end_file() {
  if (Status status = reader_->end_file(); !status || reader_->wanted_file()) return status;
  for (std::size_t source = 0; source < witnesses_.size(); ++source) {
    if (witnesses_[source].fingerprint() != fingerprints_[source])
      return in_file(refuse(Cause::kFileChanged).error(),
                     layout_->files[layout_->sources[source].parts.front().file].file);
  }
  return {};
}

}  // namespace eerlab
