#include "metrics/score_pile.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "metrics/bucket_sort.h"

namespace eerlab {
namespace {

constexpr std::size_t kBlockSize = 1 << 15;
/// A tally costs megabytes, which a small class does not repay.
constexpr std::size_t kBlocksBeforeTally = 4;

}  // namespace

void ScorePile::add(double score, Count trials) {
  if (trials == 1) {
    open_.push_back(score);
    if (open_.size() == kBlockSize) close_block();
  } else if (trials > 0) {
    weighted_.push_back({.score = score + 0.0, .trials = trials});
  }
}

void ScorePile::add(std::span<const double> scores) {
  while (!scores.empty()) {
    const auto fitting = scores.first(std::min(scores.size(), kBlockSize - open_.size()));
    open_.insert(open_.end(), fitting.begin(), fitting.end());
    scores = scores.subspan(fitting.size());
    if (open_.size() == kBlockSize) close_block();
  }
}

void ScorePile::close_block() {
  std::vector<std::vector<double>> closing;
  if (++closed_blocks_ == kBlocksBeforeTally) {
    tally_ = DecimalTally::suited_to(open_);
    if (tally_) closing = std::exchange(blocks_, {});
  }
  if (tally_) {
    std::vector<double> rest;
    for (const auto& block : closing) tally_->add(block, rest);
    tally_->add(open_, rest);
    if (!rest.empty()) blocks_.emplace_back(rest.begin(), rest.end());
  } else {
    blocks_.push_back(std::exchange(open_, {}));
    open_.reserve(blocks_.back().size());
  }
  open_.clear();
}

SortedScores ScorePile::sorted() && {
  close_block();
  std::vector<double> singles = bucket_sort(std::move(blocks_));
  for (auto zero = std::ranges::lower_bound(singles, 0.0); zero != singles.end() && *zero == 0; ++zero)
    *zero = 0;

  SortedScores result;
  if (!tally_ && weighted_.empty()) {
    result.values_ = std::move(singles);
    return result;
  }

  std::ranges::sort(weighted_, {}, &WeightedScore::score);
  std::size_t most_entries = weighted_.size();
  for (std::size_t k = 0; k < singles.size(); ++k) {
    most_entries += static_cast<std::size_t>(k == 0 || singles[k] != singles[k - 1]);
  }
  if (tally_) tally_->for_each([&](double, Count) { ++most_entries; });
  result.values_.reserve(most_entries);
  result.running_total_.reserve(most_entries + 1);
  result.running_total_.push_back(0);

  const auto append = [&result](double score, Count trials) {
    if (result.values_.empty() || result.values_.back() != score) {
      result.values_.push_back(score);
      result.running_total_.push_back(result.running_total_.back());
    }
    result.running_total_.back() += trials;
  };
  auto single = singles.begin();
  auto weighted = weighted_.begin();
  const auto append_up_to = [&](double limit) {
    for (; weighted != weighted_.end() && weighted->score <= limit; ++weighted) {
      for (; single != singles.end() && *single <= weighted->score; ++single) append(*single, 1);
      append(weighted->score, weighted->trials);
    }
    for (; single != singles.end() && *single <= limit; ++single) append(*single, 1);
  };
  if (tally_) {
    tally_->for_each([&](double score, Count trials) {
      append_up_to(score);
      append(score, trials);
    });
  }
  append_up_to(std::numeric_limits<double>::infinity());
  tally_.reset();
  return result;
}

}  // namespace eerlab
