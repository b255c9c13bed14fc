#include "session/people.h"

#include <array>
#include <optional>
#include <string>

#include "layout/name_rule.h"

namespace eerlab {
namespace {

constexpr int kPartsTried = 9;

/// A person for each name as a model, then for each name as a probe.
struct Owners {
  std::vector<std::uint32_t> of_slot;
  std::uint32_t names = 0;

  [[nodiscard]] Participants of(const TrialTable& table, std::size_t trial) const {
    return {.first = of_slot[table.models[trial]], .second = of_slot[names + table.probes[trial]]};
  }
};

/// Allows one wrong label in a hundred of each class.
bool agrees_with_labels(const Owners& owners, const TrialTable& table) {
  std::array<std::size_t, 2> trials{};
  std::array<std::size_t, 2> wrong{};
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    const auto [first, second] = owners.of(table, trial);
    const std::uint8_t genuine = table.genuine[trial];
    ++trials[genuine];
    wrong[genuine] += static_cast<std::size_t>((first == second) != (genuine != 0));
  }
  return wrong[0] <= trials[0] / 100 && wrong[1] <= trials[1] / 100;
}

Owners by_name_part(const TrialTable& table, const std::string& part) {
  const std::uint32_t names = table.names.size();
  Owners owners{.of_slot = std::vector<std::uint32_t>(2 * std::size_t{names}), .names = names};
  NameIndex people;
  for (std::uint32_t name = 0; name < names; ++name) {
    owners.of_slot[name] = owners.of_slot[names + name] = people.add(name_part(table.names.name(name), part));
  }
  return owners;
}

/// `one_pool` says that the same name is the same thing as a model and as a probe.
Owners by_genuine_links(const TrialTable& table, bool one_pool) {
  const std::uint32_t names = table.names.size();
  std::vector<std::uint32_t> parent(2 * std::size_t{names});
  for (std::uint32_t slot = 0; slot < parent.size(); ++slot) parent[slot] = one_pool ? slot % names : slot;
  const auto root = [&parent](std::uint32_t slot) {
    while (parent[slot] != slot) slot = parent[slot] = parent[parent[slot]];
    return slot;
  };
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (table.genuine[trial] == 0) continue;
    const std::uint32_t model = root(table.models[trial]);
    const std::uint32_t probe = root(names + table.probes[trial]);
    parent[std::max(model, probe)] = std::min(model, probe);
  }
  for (std::uint32_t slot = 0; slot < parent.size(); ++slot) parent[slot] = root(slot);
  return {.of_slot = std::move(parent), .names = names};
}

std::optional<Owners> find_owners(const TrialTable& table) {
  for (int attempt = 1; attempt <= kPartsTried + 2; ++attempt) {
    Owners owners = attempt <= kPartsTried ? by_name_part(table, std::to_string(attempt))
                                           : by_genuine_links(table, attempt == kPartsTried + 1);
    if (agrees_with_labels(owners, table)) return owners;
  }
  return std::nullopt;
}

/// Numbers the people from 0. Someone seen once, beside someone else, adds no dependence and is dropped.
Cast compact(std::vector<Participants> participants, const TrialTable& table) {
  std::vector<std::uint32_t> appearances(2 * std::size_t{table.names.size()});
  for (const auto [first, second] : participants) {
    ++appearances[first];
    if (second != kNobody) ++appearances[second];
  }
  if (std::ranges::max(appearances) < 2) return {};

  Cast cast;
  std::vector<std::uint32_t> number(appearances.size(), kNobody);
  std::vector<bool> is_enrolled(appearances.size());
  for (std::size_t trial = 0; trial < participants.size(); ++trial) {
    auto& [first, second] = participants[trial];
    if (second != kNobody && appearances[first] == 1) std::swap(first, second);
    if (second != kNobody && appearances[second] == 1) second = kNobody;
    if (table.genuine[trial] != 0 && !is_enrolled[first]) {
      is_enrolled[first] = true;
      ++cast.enrolled;
    }
    for (std::uint32_t* person : {&first, &second}) {
      if (*person == kNobody) continue;
      if (number[*person] == kNobody) number[*person] = cast.size++;
      *person = number[*person];
    }
  }
  if (cast.enrolled < 2) return {};
  cast.participants = std::move(participants);
  return cast;
}

}  // namespace

Cast find_people(const TrialTable& table, bool name_is_person) {
  std::vector<Participants> participants(table.size());
  if (const auto owners = table.names_pairs() ? find_owners(table) : std::nullopt) {
    for (std::size_t trial = 0; trial < table.size(); ++trial) {
      participants[trial] = owners->of(table, trial);
      if (table.genuine[trial] != 0 || participants[trial].first == participants[trial].second)
        participants[trial].second = kNobody;
    }
  } else if (name_is_person) {
    const auto& names = table.names.name(table.models.front()).empty() ? table.probes : table.models;
    for (std::size_t trial = 0; trial < table.size(); ++trial) participants[trial].first = names[trial];
  } else {
    return {};
  }
  return compact(std::move(participants), table);
}

}  // namespace eerlab
