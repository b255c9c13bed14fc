#include "session/resampling.h"

#include "metrics/figures.h"

namespace eerlab {
namespace {

/// Labels in blocks could match by chance; labels that change this often mean the same list of trials.
constexpr std::size_t kClassChangesThatIdentify = 10;

std::size_t class_changes(const TrialTable& table) {
  std::size_t changes = 0;
  for (std::size_t trial = 1; trial < table.size(); ++trial)
    changes += static_cast<std::size_t>(table.genuine[trial] != table.genuine[trial - 1]);
  return changes;
}

bool have_same_names(const TrialTable& first, const TrialTable& second) {
  if (first.names.size() != second.names.size() || first.probes != second.probes ||
      first.models != second.models)
    return false;
  for (std::uint32_t name = 0; name < first.names.size(); ++name) {
    if (first.names.name(name) != second.names.name(name)) return false;
  }
  return true;
}

bool have_same_trials(const TrialTable& left, const TrialTable& right) {
  if (&left == &right) return true;
  return left.genuine == right.genuine && left.counts == right.counts && have_same_names(left, right) &&
         (left.names_pairs() || class_changes(left) >= kClassChangesThatIdentify);
}

Samples paired_differences(const Samples& first, const Samples& second) {
  Samples differences(std::min(first.size(), second.size()));
  for (std::size_t k = 0; k < differences.size(); ++k) differences[k] = second[k] - first[k];
  return differences;
}

std::vector<TarDifference> tar_differences(const Curve& from, const Resampled& left, const Curve& to,
                                           const Resampled& right) {
  std::vector<TarDifference> found;
  for (const auto& [far, samples] : left.targets) {
    const auto other = std::ranges::find(right.targets, far, &ResampledTarget::far);
    if (other == right.targets.end() ||
        !is_measurable(far, std::min(from.totals().impostor, to.totals().impostor)))
      continue;
    // TAR rises as FRR falls.
    const double tar =
        frr(best_within_far(from, far), from.totals()) - frr(best_within_far(to, far), to.totals());
    found.push_back(
        {.far = far,
         .tar = tar,
         .interval = left.confidence.of_difference(tar, paired_differences(other->frr, samples))});
  }
  return found;
}

}  // namespace

void Resampling::begin(Session& session, std::size_t system, const Settings& settings) {
  bootstrap_.reset();
  const System& wanted = session.systems()[system];
  session.sort_trials(wanted.source);
  system_ = system;
  bootstrap_ = std::make_unique<Bootstrap>(wanted, session.trials(wanted.source),
                                           session.people(wanted.source), settings);
}

Intervals Resampling::end() {
  const std::unique_ptr<Bootstrap> done = std::move(bootstrap_);
  resampled_[system_] = done->resampled();
  return done->intervals();
}

std::vector<Difference> Resampling::differences(const Session& session) const {
  std::vector<Difference> result;
  for (const auto& [first, left] : resampled_) {
    for (const auto& [second, right] : resampled_) {
      const System& from = session.systems()[first];
      const System& to = session.systems()[second];
      if (first >= second || !have_same_trials(session.trials(from.source), session.trials(to.source)))
        continue;
      Difference& found = result.emplace_back(first, second);
      found.eer = eer(to.curve) - eer(from.curve);
      found.eer_interval =
          left.confidence.of_difference(found.eer, paired_differences(left.eers, right.eers));
      found.auc = to.auc - from.auc;
      found.auc_interval =
          left.confidence.of_difference(found.auc, paired_differences(left.aucs, right.aucs));
      found.at_far = tar_differences(from.curve, left, to.curve, right);
    }
  }
  return result;
}

}  // namespace eerlab
