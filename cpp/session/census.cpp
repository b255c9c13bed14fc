#include "session/census.h"

#include <algorithm>
#include <utility>

#include "base/blocks.h"

namespace eerlab {
namespace {

std::uint32_t root(std::vector<std::uint32_t>& parent, std::uint32_t slot) {
  while (parent[slot] != slot) slot = parent[slot] = parent[parent[slot]];
  return slot;
}

void add_at_most(std::uint32_t& sum, Count more) {
  sum = static_cast<std::uint32_t>(std::min<Count>(sum + more, UINT32_MAX));
}

}  // namespace

Census::Census(Totals totals, bool name_is_person, bool is_one_batch)
    : totals_(totals), name_is_person_(name_is_person), is_one_batch_(is_one_batch) {
  for (auto part = std::to_underlying(NamePart::kFirst); part <= std::to_underlying(NamePart::kNinth); ++part)
    parts_.emplace_back().part = static_cast<NamePart>(part);
  // A person may have several parts, as in `Ann_Lee/1.wav` and `Ann_Lee_0001.jpg`.
  for (const NamePart part : {NamePart::kFolder, NamePart::kStem}) parts_.emplace_back().part = part;
}

/// Allows one wrong label in a hundred of each class.
bool Census::holds(const Guess& guess) const {
  return guess.wrong[0] <= totals_.impostor / 100 && guess.wrong[1] <= totals_.genuine / 100;
}

bool Census::test(Guess& guess, const TrialTable& batch, std::size_t trial) const {
  const bool is_one_person = guess.owners[model_slot(batch, trial)] == guess.owners[probe_slot(batch, trial)];
  if (is_one_person == (batch.genuine[trial] != 0)) return true;
  guess.wrong[batch.genuine[trial]] += batch.count(trial);
  return holds(guess);
}

void Census::test_part(PartGuess& guess, const TrialTable& batch) const {
  all_rows(batch.size(), [&](std::size_t trial) {
    // Names are split only as they come, because most guesses fail early.
    const std::uint32_t last = std::max(batch.models[trial], batch.probes[trial]);
    for (auto name = static_cast<std::uint32_t>(guess.owners.size() / 2); name <= last; ++name)
      guess.owners.insert(guess.owners.end(), 2,
                          guess.people.add(name_part(batch.names.name(name), guess.part)));
    return test(guess, batch, trial);
  });
}

void Census::count_appearances(const TrialTable& batch) {
  seen_.resize(std::size_t{2} * batch.names.size());
  for_each_row(batch.size(), [&](std::size_t trial) {
    const bool genuine = batch.genuine[trial] != 0;
    const Count count = batch.count(trial);
    Seen& model = seen_[model_slot(batch, trial)];
    Seen& probe = seen_[probe_slot(batch, trial)];
    const auto see = [&](Seen& seen) {
      seen.trials = static_cast<std::uint8_t>(std::min(2, seen.trials + 1));
      seen.genuine |= genuine;
      add_at_most(seen.impostor_trials, genuine ? 0 : count);
    };
    model.is_used = probe.is_used = true;
    // A genuine trial is one appearance, though it may name its person twice.
    if (!genuine || !batch.has_models) see(probe);
    see(model);
  });
}

void Census::link(const TrialTable& batch) {
  for (auto slot = static_cast<std::uint32_t>(links_[0].owners.size()); slot < seen_.size(); ++slot) {
    links_[0].owners.push_back(slot - (slot % 2));
    links_[1].owners.push_back(slot);
  }
  for_each_row(batch.size(), [&](std::size_t trial) {
    if (batch.genuine[trial] == 0) return;
    for (Guess& guess : links_) {
      const std::uint32_t model = root(guess.owners, model_slot(batch, trial));
      const std::uint32_t probe = root(guess.owners, probe_slot(batch, trial));
      guess.owners[std::max(model, probe)] = std::min(model, probe);
    }
  });
}

void Census::add(const TrialTable& batch) {
  if (is_second_pass_) {
    for (Guess& guess : links_)
      all_rows(batch.size(), [&](std::size_t trial) { return test(guess, batch, trial); });
    return;
  }
  count_appearances(batch);
  for (PartGuess& guess : parts_) {
    if (!holds(guess)) continue;
    test_part(guess, batch);
    // The first guess that holds to the end is the answer.
    if (holds(guess) && is_one_batch_) return;
    if (holds(guess)) continue;
    guess.owners = std::vector<std::uint32_t>();
    guess.people = {};
  }
  link(batch);
}

Roster Census::people_from(std::vector<std::uint32_t> owners, bool are_only_names) const {
  Roster people{.are_only_names = are_only_names};
  std::vector<std::uint32_t> number(seen_.size(), kNobody);
  std::vector<Seen> seen;
  for (std::size_t slot = 0; slot < owners.size(); ++slot) {
    if (owners[slot] == kNobody) continue;
    std::uint32_t& person = number[owners[slot]];
    if (person == kNobody) {
      person = static_cast<std::uint32_t>(seen.size());
      seen.emplace_back();
    }
    owners[slot] = person;
    seen[person].trials = static_cast<std::uint8_t>(std::min(2, seen[person].trials + seen_[slot].trials));
    seen[person].genuine |= seen_[slot].genuine;
    add_at_most(seen[person].impostor_trials, seen_[slot].impostor_trials);
  }
  bool someone_recurs = false;
  for (const Seen& person : seen) {
    people.recurs.push_back(person.trials > 1 ? 1 : 0);
    someone_recurs |= person.trials > 1;
    people.enrolled += person.genuine || are_only_names ? 1 : 0;
    people.is_lopsided |= is_lopsided(person.impostor_trials, totals_.impostor);
  }
  if (!someone_recurs || (are_only_names && people.enrolled < 2)) return {};
  // One person cannot be resampled.
  if (people.enrolled < 2) return {.is_lopsided = people.is_lopsided};
  people.of_slot = std::move(owners);
  return people;
}

std::vector<std::uint32_t> Census::each_name_alone(const TrialTable& table) const {
  std::vector<std::uint32_t> owners(seen_.size(), kNobody);
  for (std::uint32_t slot = 0; slot < owners.size(); ++slot) {
    const bool is_named = slot % 2 == 0 ? table.has_models : table.has_probes;
    if (is_named && seen_[slot].is_used) owners[slot] = slot - (slot % 2);
  }
  return owners;
}

std::uint32_t Census::names_on_shorter_side() const {
  std::array<std::uint32_t, 2> names{};
  for (std::size_t slot = 0; slot < seen_.size(); ++slot) names[slot % 2] += seen_[slot].is_used ? 1 : 0;
  return std::ranges::min(names);
}

std::optional<Roster> Census::end_pass(const TrialTable& table) {
  if (!table.names_pairs()) {
    const bool recurs = std::ranges::any_of(seen_, [](const Seen& seen) { return seen.trials > 1; });
    return recurs ? people_from(each_name_alone(table), !name_is_person_) : Roster{};
  }
  for (PartGuess& guess : parts_) {
    if (holds(guess)) return people_from(std::move(guess.owners));
  }
  if (!std::exchange(is_second_pass_, true)) {
    for (Guess& guess : links_) {
      for (std::uint32_t slot = 0; slot < guess.owners.size(); ++slot)
        guess.owners[slot] = root(guess.owners, slot);
    }
    return std::nullopt;
  }
  for (Guess& guess : links_) {
    if (holds(guess)) return people_from(std::move(guess.owners));
  }
  Roster names = people_from(each_name_alone(table), true);
  names.enrolled = std::min(names.enrolled, names_on_shorter_side());
  return names;
}

}  // namespace eerlab
