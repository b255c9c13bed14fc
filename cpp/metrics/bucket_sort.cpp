#include "metrics/bucket_sort.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

#include "base/rounder.h"

namespace eerlab {
namespace {

using Offsets = std::vector<std::uint32_t>;

constexpr std::size_t kSmallRun = 24;
constexpr std::size_t kFitsCache = 1 << 15;
constexpr std::size_t kMostWideBuckets = 2048;
constexpr std::size_t kProbes = 1024;
constexpr int kDeepest = 5;

/// Maps scores to buckets of equal width. Rounding is monotone, so order is kept.
struct Buckets {
  double low;
  double per_unit;
  double last;

  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(last) + 1; }
  [[nodiscard]] std::uint32_t of(double score) const {
    const double position = std::min(std::max((score - low) * per_unit, 0.0), last);
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(position + kRounder));
  }
};

std::optional<Buckets> buckets_between(double low, double high, std::size_t count) {
  const double per_unit = static_cast<double>(count) / (high - low);
  if (!std::isfinite(per_unit) || per_unit <= 0) return std::nullopt;
  return Buckets{.low = low, .per_unit = per_unit, .last = static_cast<double>(count - 1)};
}

/// Few enough buckets to stay in cache, over a range that ignores outliers.
template <class ScoreAt>
std::optional<Buckets> wide_buckets(std::size_t size, ScoreAt score_at) {
  std::vector<double> probes(kProbes);
  for (std::size_t k = 0; k < kProbes; ++k) probes[k] = score_at(k * (size / kProbes));
  std::ranges::sort(probes);
  return buckets_between(probes[1], probes[kProbes - 2], std::min(size / 2048, kMostWideBuckets));
}

// A browser optimises a function only for its next call, so a long loop is many calls to these.
[[gnu::noinline]] void count(std::span<const double> scores, const Buckets buckets, std::uint32_t* sizes) {
  for (const double score : scores) ++sizes[buckets.of(score)];
}

[[gnu::noinline]] void scatter(std::span<const double> scores, const Buckets buckets, std::uint32_t* next,
                               double* out) {
  for (const double score : scores) out[next[buckets.of(score)]++] = score;
}

/// Copies the scores to `out`, bucket by bucket. `ends` receives where each bucket ends.
/// Inlined, because Binaryen would undo `noinline` on a function with one caller.
[[gnu::always_inline]] inline void distribute(std::span<const std::vector<double>> blocks,
                                              const Buckets buckets, double* out, Offsets& ends) {
  ends.assign(buckets.count(), 0);
  for (const auto& block : blocks) count(block, buckets, ends.data());
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
  for (const auto& block : blocks) scatter(block, buckets, ends.data(), out);
}

void insertion_sort(std::span<const double> from, double* out) {
  for (std::size_t k = 0; k < from.size(); ++k) {
    const double score = from[k];
    std::size_t place = k;
    for (; place > 0 && out[place - 1] > score; --place) out[place] = out[place - 1];
    out[place] = score;
  }
}

struct Scratch {
  std::vector<double> scores;
  std::vector<Offsets> ends = std::vector<Offsets>(kDeepest + 1);  // One for each depth.
};

void sort_run(std::span<double> run, Scratch& scratch, int depth);

void sort_buckets(std::span<double> scores, Scratch& scratch, int depth) {
  std::uint32_t start = 0;
  for (const std::uint32_t end : scratch.ends[static_cast<std::size_t>(depth)]) {
    if (end - start > kSmallRun) sort_run(scores.subspan(start, end - start), scratch, depth + 1);
    start = end;
  }
}

void sort_run(std::span<double> run, Scratch& scratch, int depth) {
  if (std::ranges::is_sorted(run)) return;
  std::optional<Buckets> buckets;
  if (depth <= kDeepest && run.size() > kFitsCache) {
    buckets = wide_buckets(run.size(), [run](std::size_t index) { return run[index]; });
  } else if (depth <= kDeepest) {
    // `std::minmax` compares neighbours, which is a coin toss to the branch predictor.
    double low = run.front();
    double high = low;
    for (const double score : run) {
      low = std::min(low, score);
      high = std::max(high, score);
    }
    buckets = buckets_between(low, high, 2 * run.size());
  }
  if (!buckets) {
    std::ranges::sort(run);
    return;
  }
  scratch.scores.assign(run.begin(), run.end());
  distribute(std::span(&scratch.scores, 1), *buckets, run.data(),
             scratch.ends[static_cast<std::size_t>(depth)]);
  sort_buckets(run, scratch, depth);
  // Only small buckets are still out of order, so no score moves far.
  insertion_sort(run, run.data());
}

}  // namespace

std::vector<double> bucket_sort(std::vector<std::vector<double>> blocks) {
  std::vector<std::size_t> block_ends;
  block_ends.reserve(blocks.size());
  std::size_t size = 0;
  for (const auto& block : blocks) block_ends.push_back(size += block.size());
  const auto score_at = [&](std::size_t index) {
    const auto block =
        static_cast<std::size_t>(std::ranges::upper_bound(block_ends, index) - block_ends.begin());
    return blocks[block][index - (block_ends[block] - blocks[block].size())];
  };

  std::vector<double> sorted;
  Scratch scratch;
  if (const auto buckets = size > kFitsCache ? wide_buckets(size, score_at) : std::nullopt) {
    sorted.resize(size);
    distribute(blocks, *buckets, sorted.data(), scratch.ends[0]);
    blocks.clear();
    std::uint32_t start = 0;
    for (const std::uint32_t end : scratch.ends[0]) {
      sort_run(std::span(sorted).subspan(start, end - start), scratch, 1);
      start = end;
    }
  } else {
    sorted.reserve(size);
    for (const auto& block : blocks) sorted.insert(sorted.end(), block.begin(), block.end());
    blocks.clear();
    sort_run(sorted, scratch, 0);
  }
  return sorted;
}

}  // namespace eerlab
