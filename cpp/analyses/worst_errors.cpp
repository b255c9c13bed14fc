#include "analyses/worst_errors.h"

#include <cmath>

#include "base/text.h"

namespace eerlab {

Status WorstErrorSink::add(const Trial& trial) {
  constexpr std::size_t kListed = 10;
  for (std::size_t place = 0; place < systems_.size() && trial.count > 0; ++place) {
    const double score = trial.scores[place];
    const bool higher_is_worse = systems_[place].curve.higher_is_genuine() != trial.genuine;
    const auto is_worse_than = [&](const NamedTrial& other) {
      return higher_is_worse ? score > other.score : score < other.score;
    };
    std::vector<NamedTrial>& list = trial.genuine ? found_[place].genuines : found_[place].impostors;
    if (std::isnan(score) || (list.size() == kListed && !is_worse_than(list.back()))) continue;
    list.insert(std::ranges::find_if(list, is_worse_than), {.score = score,
                                                            .probe = shortened(trial.probe),
                                                            .model = shortened(trial.model),
                                                            .file = importer_->file_name(trial.file),
                                                            .line = trial.line});
    if (list.size() > kListed) list.pop_back();
  }
  return {};
}

WorstErrorSearch::WorstErrorSearch(const Importer& importer) {
  std::span<const System> rest = importer.systems();
  for (const SourceFacts& source : importer.sources()) {
    sinks_.emplace_back(rest.first(source.systems), importer);
    rest = rest.subspan(source.systems);
  }
}

std::vector<TrialSink*> WorstErrorSearch::sinks() {
  std::vector<TrialSink*> sinks;
  sinks.reserve(sinks_.size());
  for (WorstErrorSink& sink : sinks_) sinks.push_back(&sink);
  return sinks;
}

std::vector<WorstErrors> WorstErrorSearch::found() const {
  std::vector<WorstErrors> all;
  for (const WorstErrorSink& sink : sinks_) all.insert(all.end(), sink.found().begin(), sink.found().end());
  return all;
}

}  // namespace eerlab
