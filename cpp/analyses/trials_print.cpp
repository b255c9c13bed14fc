#include "analyses/trials_print.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/blocks.h"
#include "base/text.h"
#include "base/words.h"

namespace eerlab {
namespace {

/// FNV-1a. `NameIndex` has a quicker hash, which is free to change.
std::uint64_t print_of_name(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : without_extension(name))
    hash = (hash ^ static_cast<std::uint8_t>(to_lower(letter))) * 0x100000001b3;
  return mixed(hash);
}

}  // namespace

std::uint64_t trials_print(const TrialTable& table, std::size_t system) {
  const std::vector<double>& scores = table.scores[system];
  const auto unscored = std::ranges::count_if(scores, [](double score) { return std::isnan(score); });
  const bool is_piece = std::cmp_greater(3 * unscored, scores.size());
  std::vector<std::uint64_t> of_name(table.names.size());
  for_each_row(of_name.size(), [&](std::size_t name) {
    of_name[name] = print_of_name(table.names.name(static_cast<std::uint32_t>(name)));
  });
  std::uint64_t sum = 0;
  std::array<std::uint64_t, 2> least = {UINT64_MAX, UINT64_MAX};
  for_each_row(table.size(), [&](std::size_t trial) {
    if (is_piece && std::isnan(scores[trial])) return;
    const std::uint64_t hash =
        mixed(of_name[table.probes[trial]] + of_name[table.models[trial]] + table.genuine[trial]);
    sum += table.count(trial) * hash;
    std::uint64_t& half = least.at(hash & 1U);
    half = std::min(half, hash);
  });
  const auto sample = [](std::uint64_t hash) { return (hash >> 1U) & 0xfffU; };
  const std::uint64_t is_of_single_names = table.names_pairs() ? 0 : 1;
  return (is_of_single_names << 52U) | ((sum >> 36U) << 24U) | (sample(least[0]) << 12U) | sample(least[1]);
}

}  // namespace eerlab
