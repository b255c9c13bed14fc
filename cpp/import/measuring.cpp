#include "import/measuring.h"

#include <algorithm>

#include "layout/uses.h"

namespace eerlab {
namespace {

/// Bare scores and classes are all in their piles, and are quicker to read without a table.
bool needs_table(const Source& source) {
  return std::ranges::any_of(parts_of(source), [](const Part* part) {
    const auto* list = std::get_if<OneClass>(&part->truth);
    return part->probe || part->model || !part->group.empty() || part->fold || !part->facets.empty() ||
           (list != nullptr && list->is_column) || std::holds_alternative<ByNames>(part->truth) ||
           std::holds_alternative<ByVectors>(part->truth);
  });
}

}  // namespace

Measuring::Measuring(Layout layout, std::optional<Room> room)
    : layout_(std::move(layout)), stored_before_(room ? room->stored : 0), stored_(stored_before_) {
  const bool keeps_tables = room && std::ranges::any_of(layout_.sources, needs_table);
  Count all_systems = 0;
  for (const Source& source : layout_.sources) all_systems += source.systems.size();
  const Count most_rows = keeps_tables ? room->most_kept / all_systems : 0;
  std::vector<TrialSink*> sinks;
  for (const Source& source : layout_.sources) {
    const std::size_t systems = source.systems.size();
    TrialSink* const table =
        keeps_tables ? &table_sinks_.emplace_back(tables_.emplace_back(), source, most_rows) : nullptr;
    sinks.push_back(
        &witnesses_.emplace_back(systems, room ? &piles_.emplace_back(systems, stored_) : nullptr, table));
  }
  reader_ = std::make_unique<Reader>(layout_, std::move(sinks));
}

Problem Measuring::lack_of_a_class(std::size_t source, std::size_t place, const SystemEvidence& found) const {
  const Source& own = layout_.sources[source];
  Count left_out = 0;
  for (const LeftOut& entry : reader_->ledger(source).of(place)) left_out += entry.count;
  return {.code = found.genuine == 0 ? Cause::kNoGenuine : Cause::kNoImpostor,
          .file = layout_.files[own.parts.front().file].file,
          .args = {std::to_string(found.genuine + found.impostor), std::to_string(left_out),
                   own.systems.size() > 1 || own.parts.front().system ? own.systems[place].name : "",
                   own.set.value_or("")}};
}

bool Measuring::scored_nothing(std::size_t source, std::size_t place) const {
  return std::ranges::all_of(reader_->ledger(source).of(place), [](const LeftOut& entry) {
    return entry.reason == LeftOutReason::kMissingScore || entry.reason == LeftOutReason::kNoScoreForKey ||
           entry.reason == LeftOutReason::kNotInKey || entry.reason == LeftOutReason::kSpoof;
  });
}

Evidence Measuring::evidence() const {
  Evidence evidence;
  for (std::size_t source = 0; source < layout_.sources.size(); ++source) {
    const auto& systems = layout_.sources[source].systems;
    for (std::size_t place = 0; place < systems.size(); ++place) {
      SystemEvidence& found = evidence.systems.emplace_back(witnesses_[source].evidence(place));
      found.is_absent =
          layout_.sources[source].set && found.genuine + found.impostor == 0 && scored_nothing(source, place);
      if (!evidence.failure && !found.is_absent && !systems[place].is_optional &&
          (found.genuine == 0 || found.impostor == 0))
        evidence.failure = lack_of_a_class(source, place, found);
    }
  }
  const bool has_no_system = std::ranges::none_of(
      evidence.systems, [](const SystemEvidence& own) { return own.genuine > 0 && own.impostor > 0; });
  if (!evidence.failure && has_no_system) evidence.failure = lack_of_a_class(0, 0, evidence.systems.front());
  return evidence;
}

Rereading::Rereading(const Layout& layout, const std::vector<TrialSink*>& sinks,
                     std::vector<std::uint64_t> hashes)
    : layout_(&layout), hashes_(std::move(hashes)) {
  std::vector<TrialSink*> watched;
  watched.reserve(sinks.size());
  for (std::size_t source = 0; source < sinks.size(); ++source)
    watched.push_back(
        &witnesses_.emplace_back(layout.sources[source].systems.size(), nullptr, sinks[source]));
  reader_ = std::make_unique<Reader>(layout, std::move(watched));
}

Status Rereading::end_file() {
  if (Status status = reader_->end_file(); !status || reader_->wanted_file()) return status;
  auto hash = hashes_.begin();
  for (std::size_t source = 0; source < witnesses_.size(); ++source) {
    const Source& own = layout_->sources[source];
    for (std::size_t system = 0; system < own.systems.size(); ++system) {
      if (witnesses_[source].hash(system) != *hash++)
        return in_file(refuse(Cause::kFileChanged).error(), layout_->files[own.parts.front().file].file);
    }
  }
  return {};
}

}  // namespace eerlab
