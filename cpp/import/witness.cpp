#include "import/witness.h"

#include <bit>
#include <cmath>

#include "base/words.h"
#include "infer/tuning.h"
#include "metrics/figures.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

bool is_close(const SortedScores& lower, const SortedScores& upper) {
  std::size_t below = lower.size() - 1;
  std::size_t above = 0;
  for (int step = 1; step < tuning::kNeighbours; ++step) {
    below = lower.first_at_least(lower.value(below));
    above = upper.first_above(upper.value(above));
    if (below-- == 0 || above == upper.size()) return false;
  }
  return upper.value(above) - lower.value(below) <
         tuning::kCloseShare * (upper.at_rank(upper.total() / 2) - lower.at_rank(lower.total() / 2));
}

}  // namespace

void Witness::Side::add(std::span<const double> scores, Count count) {
  trials += count * scores.size();
  std::uint64_t sum = 0;
  for (const double score : scores) sum += mixed(std::bit_cast<std::uint64_t>(score));
  digest += sum * count;
  for (; skip < scores.size(); skip += stride) {
    sample.emplace_back(scores[skip], count);
    if (sample.size() <= tuning::kSampledScores) continue;
    for (std::size_t k = 0; 2 * k < sample.size(); ++k) sample[k] = sample[2 * k];
    sample.resize((sample.size() + 1) / 2);
    stride *= 2;
  }
  skip -= scores.size();
}

Status Witness::add(const Trial& trial) {
  for (std::size_t system = 0; system < sides_.size() && trial.count > 0; ++system) {
    if (!std::isnan(trial.scores[system]))
      sides_[system][trial.genuine ? 1 : 0].add(trial.scores.subspan(system, 1), trial.count);
  }
  if (Status status = piles_ != nullptr ? piles_->add(trial) : Status{}; !status) return status;
  return next_ != nullptr ? next_->add(trial) : Status{};
}

Status Witness::add_class(std::size_t system, bool genuine, std::span<const double> scores) {
  sides_[system][genuine ? 1 : 0].add(scores, 1);
  return piles_ != nullptr ? piles_->add(system, genuine, scores) : Status{};
}

Status Witness::add_both_classes(std::size_t system, std::span<const double> scores,
                                 std::span<const std::uint8_t> genuine) {
  for (std::vector<double>& side : classes_) side.resize(std::max(side.size(), scores.size()));
  double* impostors = classes_[0].data();
  double* genuines = classes_[1].data();
  for (std::size_t k = 0; k < scores.size(); ++k) {
    // Written to both and kept by one, since the class may be a coin toss to the branch predictor.
    *impostors = *genuines = scores[k];
    const int is_score = static_cast<int>(!std::isnan(scores[k]));
    genuines += is_score & genuine[k];
    impostors += is_score & (1 - genuine[k]);
  }
  return add_class(system, false, {classes_[0].data(), impostors}).and_then([&] {
    return add_class(system, true, {classes_[1].data(), genuines});
  });
}

Status Witness::add_run(const Run& run) {
  return add_both_classes(0, run.scores(), run.genuine()).and_then([&] {
    return next_ != nullptr ? next_->add_run(run) : Status{};
  });
}

Status Witness::add_batch(const Batch& batch) {
  for (std::size_t system = 0; system < sides_.size(); ++system) {
    if (Status status = add_both_classes(system, batch.scores[system], batch.genuine); !status) return status;
  }
  return next_ != nullptr ? next_->add_batch(batch) : Status{};
}

SystemEvidence Witness::evidence(std::size_t system) const {
  const auto& [impostor, genuine] = sides_[system];
  SystemEvidence found{.genuine = genuine.trials, .impostor = impostor.trials, .hash = hash(system)};
  if (found.genuine == 0 || found.impostor == 0) return found;
  const auto sorted = [](const Side& side) {
    ScorePile pile;
    for (const auto& [score, count] : side.sample) pile.add(score, count);
    return std::move(pile).sorted();
  };
  const Curve curve({.genuine = sorted(genuine), .impostor = sorted(impostor)}, true);
  const double area = auc(curve);
  const auto scores = curve.genuine().values();
  found.lean = area - 0.5;
  found.is_clear = separation(area, curve.totals()) != Separation::kUnclear;
  found.is_beyond_chance = is_beyond_chance(area, curve.totals());
  found.is_cut =
      scores.front() > curve.impostor().values().back() || scores.back() < curve.impostor().values().front();
  found.is_close_cut = found.is_cut && (area > 0.5 ? is_close(curve.impostor(), curve.genuine())
                                                   : is_close(curve.genuine(), curve.impostor()));
  found.genuine_is_constant =
      found.genuine > 2 &&
      scores.back() - scores.front() <=
          kFloatError * std::max(std::abs(scores.front()),
                                 std::abs(curve.impostor().at_rank(curve.impostor().total() / 2)));
  return found;
}

std::uint64_t Witness::hash(std::size_t system) const {
  std::uint64_t all = 0;
  for (const Side& side : sides_[system]) all = mixed(mixed(all + side.trials) ^ side.digest);
  return all;
}

}  // namespace eerlab
