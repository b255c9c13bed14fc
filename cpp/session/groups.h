#pragma once

#include <optional>
#include <string>
#include <vector>

#include "metrics/rates.h"
#include "session/system.h"
#include "session/trial_table.h"

namespace eerlab {

struct Group {
  std::string name;
  Count genuine = 0;
  Count impostor = 0;
  std::optional<double> eer;  // None if the group has one class.
  RatesWithIntervals at_threshold;
};

/// One system's trials, split by group. Each group keeps the system's direction.
class Groups {
 public:
  Groups(const TrialTable& table, const System& system);

  /// In order of name.
  [[nodiscard]] std::vector<Group> at(std::optional<double> threshold) const;

 private:
  struct NamedCurve {
    std::string name;
    Curve curve;
  };
  std::vector<NamedCurve> groups_;
};

/// The groups' numbers, in order of name.
[[nodiscard]] std::vector<std::uint32_t> groups_by_name(const TrialTable& table);

}  // namespace eerlab
