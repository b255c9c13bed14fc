#pragma once

// Errors that gather in one place, as those of a wrong label do.

#include <optional>
#include <string>
#include <vector>

#include "analyses/who_fails.h"

namespace eerlab {

/// A sample's trials, and their errors.
struct SuspectSample : Share {
  std::string name;
  std::string person;
  /// The one other person who is behind most of its false accepts, if it has two or more with them.
  std::string taken_for;
};

/// The impostor trials between two people.
struct SuspectPair {
  std::string first;
  std::string second;
  Count impostor = 0;
  Count false_accepts = 0;
};

/// Each list has those least likely by chance first, and at most fifty.
struct Suspects {
  std::vector<SuspectSample> samples;
  std::vector<SuspectPair> pairs;
  /// How many were found, listed or not.
  Count samples_found = 0;
  Count pairs_found = 0;
};

/// Samples in two errors or more, and pairs of people with two false accepts or more that are most of their
/// trials. Each must have more errors than the system's own rates would give any of its kind by chance.
/// `session` must have kept its trials, and found its people.
[[nodiscard]] Suspects suspects_at(const Session& session, std::size_t system,
                                   std::optional<double> threshold);

}  // namespace eerlab
