#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

/// How one system's scores fall under a reading.
struct SystemEvidence {
  Count genuine = 0;
  Count impostor = 0;
  double lean = 0;                // The AUC less one half.
  bool is_clear = false;          // By the test for direction.
  bool is_beyond_chance = false;  // By its standard errors alone.
  bool is_cut = false;            // One threshold parts the classes.
  bool is_close_cut = false;      // And the scores crowd on both sides of it, as no two classes' tails do.
  bool genuine_is_constant = false;
  bool is_absent = false;  // It did not score this set.
  std::uint64_t hash = 0;  // The same for the same scores in the same classes.
};

/// What reading the files in this way gave.
struct Evidence {
  std::optional<Problem> failure;
  std::vector<SystemEvidence> systems;
};

/// One way to read some of the files. With no sources, it only says why a way that suggests itself fails.
struct Candidate {
  Basis truth = Basis::kOffered;
  std::vector<Source> sources;
  bool may_be_decision = false;
  std::vector<std::size_t> files;  // Those of its sources, once it is proposed.
  std::optional<Evidence> evidence;
};

/// A candidate that only explains why these files do not go together.
[[nodiscard]] inline Candidate obstacle(std::vector<std::size_t> files, const std::unexpected<Problem>& why,
                                        const std::string& file) {
  return {.files = std::move(files), .evidence = Evidence{.failure = in_file(why.error(), file).error()}};
}

}  // namespace eerlab
