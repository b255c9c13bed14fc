#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "session/people.h"

namespace eerlab {

/// Finds the people of one source in one or two passes over its trials, and keeps only what grows with the
/// names.
///
/// Two names are one person if the labels show that a part of the name is the person, or else if genuine
/// trials link them. With one name a trial, `name_is_person` decides. Where that finds no people, names
/// that recur take their place.
class Census {
 public:
  /// `is_one_batch` promises that each pass brings all the trials at once.
  Census(Totals totals, bool name_is_person, bool is_one_batch);

  void add(const TrialTable& batch);
  /// None if it takes another pass.
  [[nodiscard]] std::optional<Roster> end_pass(const TrialTable& table);

 private:
  /// One way to tell who owns each slot, and the impostor and genuine trials whose labels it contradicts.
  struct Guess {
    std::vector<std::uint32_t> owners;
    std::array<Count, 2> wrong{};
  };
  struct PartGuess : Guess {
    NamePart part{};
    NameIndex people;
  };

  [[nodiscard]] bool holds(const Guess& guess) const;
  /// Whether the guess still holds after this trial.
  bool test(Guess& guess, const TrialTable& batch, std::size_t trial) const;
  void test_part(PartGuess& guess, const TrialTable& batch) const;
  void count_appearances(const TrialTable& batch);
  void link(const TrialTable& batch);
  [[nodiscard]] Roster people_from(std::vector<std::uint32_t> owners, bool are_only_names = false) const;
  [[nodiscard]] std::vector<std::uint32_t> each_name_alone(const TrialTable& table) const;
  [[nodiscard]] std::uint32_t names_on_shorter_side() const;

  Totals totals_;
  bool name_is_person_;
  bool is_one_batch_;
  bool is_second_pass_ = false;
  std::vector<PartGuess> parts_;
  /// With a name as the same person on both sides, and then as two.
  std::array<Guess, 2> links_;
  struct Seen {
    std::uint8_t trials = 0;  // Up to two.
    bool genuine = false;
    bool is_used = false;
    std::uint32_t impostor_trials = 0;  // Up to the most that it can hold.
  };
  std::vector<Seen> seen_;  // By slot.
};

}  // namespace eerlab
