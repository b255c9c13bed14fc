#include "analyses/trials_print.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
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

/// The length of the folders that every name starts with, which differ from one machine to the next.
std::size_t common_folders(const NameIndex& names) {
  std::optional<std::string_view> common;
  for (std::uint32_t number = 0; number < names.size() && common != ""; ++number) {
    const std::string_view name = names.name(number);
    if (name.empty() || (common && name.starts_with(*common))) continue;
    const std::string_view shared(name.begin(), std::ranges::mismatch(name, common.value_or(name)).in1);
    common = shared.substr(0, shared.find_last_of("/\\") + 1);
  }
  return common.value_or("").size();
}

}  // namespace

std::uint64_t trials_print(const TrialTable& table, std::size_t system) {
  const std::vector<double>& scores = table.scores[system];
  const auto unscored = std::ranges::count_if(scores, [](double score) { return std::isnan(score); });
  const bool is_piece = std::cmp_greater(3 * unscored, scores.size());
  std::vector<std::uint64_t> of_name(table.names.size());
  const std::size_t folders = common_folders(table.names);
  for_each_row(of_name.size(), [&](std::size_t number) {
    const std::string_view name = table.names.name(static_cast<std::uint32_t>(number));
    of_name[number] = print_of_name(name.substr(std::min(folders, name.size())));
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
