#include "metrics/bucket_sort.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

#include "base/rounder.h"
#include "metrics/over_people.h"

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

double score_of(double score) { return score; }
double score_of(const ScoredImpostor& impostor) { return impostor.oriented_score; }
constexpr auto kByScore = [](const auto& left, const auto& right) {
  return score_of(left) < score_of(right);
};

// A browser optimises a function only for its next call, so a long loop is many calls to these.
template <class Item>
[[gnu::noinline]] void count(const std::vector<Item>& items, const Buckets buckets,
                             std::span<std::uint32_t> sizes) {
  for (const Item& item : items) ++sizes[buckets.of(score_of(item))];
}

template <class Item>
[[gnu::noinline]] void scatter(const std::vector<Item>& items, const Buckets buckets,
                               std::span<std::uint32_t> next, Item* out) {
  for (const Item& item : items) out[next[buckets.of(score_of(item))]++] = item;
}

/// Copies the items to `out`, bucket by bucket. `ends` receives where each bucket ends.
/// Inlined, because Binaryen would undo `noinline` on a function with one caller.
template <class Item>
[[gnu::always_inline]] inline void distribute(std::span<const std::vector<Item>> blocks,
                                              const Buckets buckets, Item* out, Offsets& ends) {
  ends.assign(buckets.count(), 0);
  for (const auto& block : blocks) count(block, buckets, ends);
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
  for (const auto& block : blocks) scatter(block, buckets, ends, out);
}

template <class Item>
void insertion_sort(std::span<Item> items) {
  for (std::size_t k = 0; k < items.size(); ++k) {
    const Item item = items[k];
    std::size_t place = k;
    for (; place > 0 && kByScore(item, items[place - 1]); --place) items[place] = items[place - 1];
    items[place] = item;
  }
}

template <class Item>
struct Scratch {
  std::vector<Item> items;
  std::vector<Offsets> ends = std::vector<Offsets>(kDeepest + 1);  // One for each depth.
};

template <class Item>
void sort_run(std::span<Item> run, Scratch<Item>& scratch, int depth) {
  if (std::ranges::is_sorted(run, kByScore)) return;
  std::optional<Buckets> buckets;
  if (depth <= kDeepest && run.size() > kFitsCache) {
    buckets = wide_buckets(run.size(), [run](std::size_t index) { return score_of(run[index]); });
  } else if (depth <= kDeepest) {
    // `std::minmax` compares neighbours, which is a coin toss to the branch predictor.
    double low = score_of(run.front());
    double high = low;
    for (const Item& item : run) {
      low = std::min(low, score_of(item));
      high = std::max(high, score_of(item));
    }
    buckets = buckets_between(low, high, 2 * run.size());
  }
  if (!buckets) {
    std::ranges::sort(run, kByScore);
    return;
  }
  scratch.items.assign(run.begin(), run.end());
  Offsets& ends = scratch.ends[static_cast<std::size_t>(depth)];
  distribute<Item>({&scratch.items, 1}, *buckets, run.data(), ends);
  std::uint32_t start = 0;
  for (const std::uint32_t end : ends) {
    if (end - start > kSmallRun) sort_run(run.subspan(start, end - start), scratch, depth + 1);
    start = end;
  }
  // Only small buckets are still out of order, so no item moves far.
  insertion_sort(run);
}

}  // namespace

template <class Item>
std::vector<Item> bucket_sort(std::vector<std::vector<Item>> blocks) {
  std::vector<std::size_t> block_ends;
  block_ends.reserve(blocks.size());
  std::size_t size = 0;
  for (const auto& block : blocks) block_ends.push_back(size += block.size());
  const auto score_at = [&](std::size_t index) {
    const auto block =
        static_cast<std::size_t>(std::ranges::upper_bound(block_ends, index) - block_ends.begin());
    return score_of(blocks[block][index - (block_ends[block] - blocks[block].size())]);
  };

  std::vector<Item> sorted;
  Scratch<Item> scratch;
  if (const auto buckets = size > kFitsCache ? wide_buckets(size, score_at) : std::nullopt) {
    sorted.resize(size);
    distribute<Item>(blocks, *buckets, sorted.data(), scratch.ends[0]);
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
    sort_run(std::span(sorted), scratch, 0);
  }
  return sorted;
}

template std::vector<double> bucket_sort(std::vector<std::vector<double>> blocks);
template std::vector<ScoredImpostor> bucket_sort(std::vector<std::vector<ScoredImpostor>> blocks);

}  // namespace eerlab
