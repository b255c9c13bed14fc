#include "metrics/takes.h"

#include <algorithm>
#include <cmath>

namespace eerlab {
namespace {

/// The mismatch that scores one half. It spreads the scores over the line, and keeps their order.
double halfway_mismatch(Way way) { return way == Way::kTap ? 0.2 : 0.45; }

double mean_mismatch(const Take& logs, const Take& other_logs) {
  double sum = 0;
  for (std::size_t gap = 0; gap < logs.size(); ++gap) sum += std::abs(logs[gap] - other_logs[gap]);
  return sum / static_cast<double>(logs.size());
}

}  // namespace

TakeScores::TakeScores(std::span<const Take> takes, Way way) {
  std::vector<Take> logs(takes.begin(), takes.end());
  for (Take& take : logs)
    for (double& gap : take) gap = std::log(gap);

  for (std::size_t later = 0; later < logs.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const double score = std::exp2(-mean_mismatch(logs[later], logs[earlier]) / halfway_mismatch(way));
      hundredths_.push_back(static_cast<std::uint8_t>(std::round(kTopHundredths * score)));
    }
  }
}

std::size_t TakeScores::hundredths(std::size_t one, std::size_t other) const {
  const auto [earlier, later] = std::minmax(one, other);
  return hundredths_[(later * (later - 1) / 2) + earlier];
}

std::vector<double> TakeScores::all() const {
  std::vector<double> scores(hundredths_.size());
  std::ranges::transform(hundredths_, scores.begin(), from_hundredths);
  return scores;
}

}  // namespace eerlab
