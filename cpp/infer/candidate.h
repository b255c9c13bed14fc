#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

/// What says that a reading's truth is the truth, from the weakest up.
enum class Backing : std::uint8_t {
  kGuess,   // Nothing. It is offered if the scores bear it out.
  kOpen,    // There are two classes, and nothing says which is which.
  kScores,  // An unknown heading, or none. It stands if the scores bear it out.
  kNames,   // A matrix's names, or a key of pairs, on the same terms.
  kPeople,  // Ids headed as people.
  kWords,   // Label words, or a class in a heading or a file's name.
  kHeaded,  // A column headed as the label.
  kTold,
};

/// What else a truth may be, if the scores split exactly by it.
enum class Suspicion : std::uint8_t { kNone, kDecision, kSelfComparison };

struct Grounds {
  Backing backing = Backing::kGuess;
  bool is_fallback = false;      // It comes after the others with its backing.
  bool needs_answer = false;     // It is never read unasked.
  bool challenges = false;       // It raises a question if it fits the scores better than a stronger reading.
  bool may_stand_alone = false;  // A guess that is read if it is the only one, and parts the scores well.
  bool is_bare = false;          // The file has no header, so nothing could back it better.
  bool needs_whole_survey = false;
  Suspicion suspicion = Suspicion::kNone;
  Count line = 0;                 // Of a value that leaves it open.
  std::vector<Setting> settings;  // The options that choose it.
};

/// How one system's scores fall under a reading.
struct SystemEvidence {
  Count genuine = 0;
  Count impostor = 0;
  double lean = 0;  // The AUC less one half.
  bool is_clear = false;
  bool is_cut = false;        // One threshold parts the classes.
  bool is_close_cut = false;  // And the scores crowd on both sides of it, as no two classes' tails do.
  bool genuine_is_constant = false;
};

/// What reading the files in this way gave.
struct Evidence {
  std::optional<Problem> failure;
  std::vector<SystemEvidence> systems;
  std::uint64_t fingerprint = 0;  // The same for the same scores in the same classes.
};

/// One way to read some of the files. With no sources, it only says why a way that suggests itself fails.
struct Candidate : Grounds {
  std::vector<std::size_t> files;
  std::vector<Source> sources;
  bool is_ruled_out = false;  // By an option.
  std::optional<Evidence> evidence;
};

struct Proposals {
  std::vector<Candidate> candidates;
  std::vector<Problem> if_unread;  // For each file, what to say if no reading of it stands.
  std::vector<bool> is_optional;
};

}  // namespace eerlab
