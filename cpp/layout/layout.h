#pragma once

// The whole decision about a set of files. The readers follow it and never guess.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/names.h"
#include "base/vocabulary.h"
#include "rows/grid.h"

namespace eerlab {

struct LabelValue {
  std::string value;  // Canonical.
  TrialClass meaning = TrialClass::kOther;

  friend bool operator==(const LabelValue&, const LabelValue&) = default;
};

/// Which part of each of a trial's two names is the person.
struct NameRule {
  NamePart first = NamePart::kWhole;  // In a matrix, the row's.
  NamePart second = NamePart::kWhole;
  bool all_pairs = false;  // Samples are compared with each other, so a sample against itself is no trial.

  friend bool operator==(const NameRule&, const NameRule&) = default;
};

// Where a trial gets its class.

struct ByLabel {
  std::size_t column = 0;
  std::vector<LabelValue> values;

  friend bool operator==(const ByLabel&, const ByLabel&) = default;
};

struct IdPair {
  std::size_t first = 0;
  std::size_t second = 0;
  NameRule rule;
  NameForm form;

  friend bool operator==(const IdPair&, const IdPair&) = default;
};

/// Genuine where every pair agrees.
struct ByIds {
  std::vector<IdPair> pairs;

  friend bool operator==(const ByIds&, const ByIds&) = default;
};

/// A whole file, or a whole column, is of one class.
struct OneClass {
  TrialClass meaning = TrialClass::kGenuine;
  bool is_column = false;  // Beside a longer one, it ends in empty cells.

  friend bool operator==(const OneClass&, const OneClass&) = default;
};

enum class Triangle : std::uint8_t { kNeither, kLower, kUpper };

/// By a matrix's row and column names.
struct ByNames {
  GridShape shape;
  NameRule rule;
  Columns models;                        // Places in `shape.cells`.
  Columns summaries;                     // The same, for totals and means.
  Triangle filler = Triangle::kNeither;  // Its zeros are no scores.
  bool is_mirrored = false;              // Each pair counts once.
  bool columns_are_probes = false;

  friend bool operator==(const ByNames&, const ByNames&) = default;
};

struct NameColumn {
  std::size_t column = 0;
  NameForm form;

  friend bool operator==(const NameColumn&, const NameColumn&) = default;
};

/// By the source's key.
struct ByKey {
  std::vector<NameColumn> names;  // Matched, in order, with the key's. With none, rows meet by position.

  friend bool operator==(const ByKey&, const ByKey&) = default;
};

/// With `kGiven`, a row is no vector: it already holds its sample's scores.
enum class Metric : std::uint8_t { kCosine, kEuclidean, kGiven };

enum class Pairing : std::uint8_t {
  kAllPairs,      // Each pair once.
  kOrderedPairs,  // Each pair both ways.
  kGallery,       // Each probe against each of the gallery.
  kListed,        // The trials of the source's key.
  kColumns,       // Each sample against each person.
};

/// By the people that embeddings belong to. A part holds the vectors, or their names, or both.
struct ByVectors {
  Columns cells;
  Column sample;
  Column person;
  NamePart part = NamePart::kWhole;  // Of the person's column.
  bool is_gallery = false;
  Metric metric = Metric::kCosine;
  Pairing pairing = Pairing::kAllPairs;

  friend bool operator==(const ByVectors&, const ByVectors&) = default;
};

using Truth = std::variant<OneClass, ByLabel, ByIds, ByNames, ByKey, ByVectors>;

/// A row passes if its cell is one of the values.
struct Filter {
  std::size_t column = 0;
  std::vector<std::string> values;  // Canonical.

  friend bool operator==(const Filter&, const Filter&) = default;
};

/// One pass over a file.
struct Part {
  std::size_t file = 0;
  Truth truth;
  Columns scores;                      // One for each of the source's systems. A matrix and a key have none.
  Column attack;                       // Overrules the truth with the spoof class.
  std::vector<std::string> no_attack;  // What that column says of other rows, besides the usual words.
  Column count;
  Column probe;
  Column model;
  bool probe_is_certain = false;  // Ranks need to know which of the two names is the probe.
  Column group;
  Column fold;
  std::vector<Filter> filters;
  std::optional<Filter> system;  // Where one column of scores holds several systems.

  friend bool operator==(const Part&, const Part&) = default;
};

/// The truth from a file of its own. If all its rows are genuine, every trial that it lacks is an impostor.
struct KeyLayout {
  Part part;
  std::vector<NameColumn> names;

  friend bool operator==(const KeyLayout&, const KeyLayout&) = default;
};

struct SystemLayout {
  std::string name;
  std::string heading;
  bool needs_backing = false;  // It is a system only if it tells the classes apart.
};

/// One set of trials, and the systems that scored it.
struct Source {
  std::vector<Part> parts;
  std::optional<KeyLayout> key;
  std::vector<SystemLayout> systems;
  bool meaning_is_fixed = true;  // Something besides bare 1/0 says which class is genuine.

  [[nodiscard]] const Part& truth_part() const { return key ? key->part : parts.front(); }
  [[nodiscard]] bool unlisted_are_impostors() const {
    return key && std::holds_alternative<OneClass>(key->part.truth);
  }
};

struct Layout {
  std::vector<FileFormat> files;
  std::vector<Source> sources;
};

}  // namespace eerlab
