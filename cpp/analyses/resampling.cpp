#include "analyses/resampling.h"

#include "analyses/same_trials.h"
#include "base/words.h"
#include "metrics/figures.h"

namespace eerlab {
namespace {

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

/// The same for the same names, classes and counts, in any order.
std::uint64_t digest_of(const TrialTable& table) {
  std::vector<std::uint32_t> hashes(table.names.size());
  for (std::uint32_t name = 0; name < hashes.size(); ++name)
    hashes[name] = NameIndex::hash_of(table.names.name(name));
  std::uint64_t digest = 0;
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    const std::uint64_t names =
        (std::uint64_t{hashes[table.models[trial]]} << 32U) | hashes[table.probes[trial]];
    digest += mixed(mixed(names) + (2 * table.count(trial)) + table.genuine[trial]);
  }
  return digest;
}

bool have_same_trials(const TrialTable& left, const TrialTable& right) {
  if (&left == &right) return true;
  if (left.names_pairs() && right.names_pairs()) return digest_of(left) == digest_of(right);
  return left.genuine == right.genuine && left.counts == right.counts && have_same_names(left, right) &&
         class_changes(left) >= kClassChangesThatIdentify;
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
  // People are drawn by name, but trials by their place in the table.
  if (session.people(wanted.source).enrolled == 0) session.sort_trials(wanted.source);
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
      if (first >= second || from.set != to.set ||
          !have_same_trials(session.trials(from.source), session.trials(to.source)))
        continue;
      Difference& found = result.emplace_back(PairedVerdict{.first = first, .second = second});
      found.eer = eer(to.curve) - eer(from.curve);
      found.eer_interval =
          left.confidence.of_difference(found.eer, paired_differences(left.eers, right.eers));
      found.eer_verdict = eer_verdict(found.eer_interval, from.curve.totals(), to.curve.totals());
      found.auc = to.auc - from.auc;
      found.auc_interval =
          left.confidence.of_difference(found.auc, paired_differences(left.aucs, right.aucs));
      found.at_far = tar_differences(from.curve, left, to.curve, right);
    }
  }
  return result;
}

}  // namespace eerlab
