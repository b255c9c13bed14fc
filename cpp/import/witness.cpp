#include "import/witness.h"

#include <bit>
#include <cmath>

#include "metrics/figures.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

constexpr std::size_t kSampled = 1 << 14;
/// The five scores on each side of a close cut span under a tenth of the way between the classes' medians.
constexpr int kNeighbours = 5;
constexpr double kCloseShare = 0.1;

bool is_close(const SortedScores& lower, const SortedScores& upper) {
  std::size_t below = lower.size() - 1;
  std::size_t above = 0;
  for (int step = 1; step < kNeighbours; ++step) {
    below = lower.first_at_least(lower.value(below));
    above = upper.first_above(upper.value(above));
    if (below-- == 0 || above == upper.size()) return false;
  }
  return upper.value(above) - lower.value(below) <
         kCloseShare * (upper.at_rank(upper.total() / 2) - lower.at_rank(lower.total() / 2));
}

}  // namespace

void Witness::Side::add(std::span<const double> scores, Count count) {
  trials += count * scores.size();
  std::uint64_t sum = 0;
  for (const double score : scores) {
    const auto bits = std::bit_cast<std::uint64_t>(score);
    sum += bits ^ (bits >> 29U);
  }
  digest += sum * count;
  for (; skip < scores.size(); skip += stride) {
    sample.emplace_back(scores[skip], count);
    if (sample.size() <= kSampled) continue;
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
  return next_ != nullptr ? next_->add(trial) : Status{};
}

Status Witness::add_scores(bool genuine, std::span<const double> scores) {
  sides_.front()[genuine ? 1 : 0].add(scores, 1);
  return next_ != nullptr ? next_->add_scores(genuine, scores) : Status{};
}

SystemEvidence Witness::evidence(std::size_t system) const {
  const auto& [impostor, genuine] = sides_[system];
  SystemEvidence found{.genuine = genuine.trials, .impostor = impostor.trials};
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
  found.is_cut =
      scores.front() > curve.impostor().values().back() || scores.back() < curve.impostor().values().front();
  found.is_close_cut = found.is_cut && (area > 0.5 ? is_close(curve.impostor(), curve.genuine())
                                                   : is_close(curve.genuine(), curve.impostor()));
  found.genuine_is_constant =
      found.genuine > 2 &&
      scores.back() - scores.front() <=
          kFloatError * std::max(std::abs(scores.front()), std::abs(curve.impostor().values().back()));
  return found;
}

std::uint64_t Witness::fingerprint() const {
  std::uint64_t print = 0;
  for (const auto& system : sides_) {
    for (const Side& side : system) {
      for (const std::uint64_t part : {side.trials, side.digest})
        print = std::rotl((print ^ part) * 0x9e3779b97f4a7c15, 31);
    }
  }
  return print;
}

}  // namespace eerlab
