#pragma once

// The whole decision about a set of files. The readers follow it and never guess.

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/names.h"
#include "base/rate_words.h"
#include "base/vocabulary.h"
#include "layout/purpose.h"
#include "rows/grid.h"

namespace eerlab {

/// Why a part of a reading is believed, from the weakest up.
enum class Basis : std::uint8_t {
  kNone,
  kOffered,  // It is possible, and never taken unasked.
  kGuessed,  // From values or position. The scores must support it.
  kAlone,    // The file has no header, and nothing else in it could play the part.
  kStated,   // By a known heading, label word or file name.
  kTold,     // By an option or an answer.
};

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
  std::size_t run = 1;     // By position, so many neighbours on the longer side are one person.

  friend bool operator==(const NameRule&, const NameRule&) = default;
};

/// The rule as an option's value.
[[nodiscard]] std::string text_of(const NameRule& rule);
[[nodiscard]] std::string text_of(NamePart part);

/// The people behind a matrix's names.
[[nodiscard]] People people_by(const NameRule& rule, std::span<const std::string> rows,
                               std::span<const std::string> columns);

// Where a trial gets its class.

struct ByLabel {
  std::size_t column = 0;
  std::vector<LabelValue> values;
  NamePart part = NamePart::kWhole;  // Of the cell, as in `real/1.wav`.

  friend bool operator==(const ByLabel&, const ByLabel&) = default;
};

struct IdPair {
  std::size_t first = 0;
  std::size_t second = 0;
  NameRule rule;
  NameForm form;

  /// Whether these cells of the two columns name one person.
  [[nodiscard]] bool agrees(std::string_view first_name, std::string_view second_name) const;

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
  kLowerPairs,    // The same, from the scores below the diagonal.
  kOrderedPairs,  // Each pair both ways.
  kGallery,       // Each probe against each of the gallery.
  kListed,        // The trials of the source's key.
  kRowByRow,      // Row k of the key pairs the two sets' rows k, or one set's rows 2k and 2k + 1.
  kColumns,       // Each sample against each person.
};

/// By the people that embeddings belong to. A part holds the vectors, or their names, or both.
struct ByVectors {
  Columns cells;
  Column sample;
  Column person;
  NamePart part = NamePart::kWhole;  // Of the person's column.
  std::string owner;                 // Of all the file's vectors, if they are one person's.
  std::vector<std::string>
      classes;  // Of the cells, if their headings say. If not, they are in the labels' order.
  bool is_gallery = false;
  bool is_turned = false;    // Given scores have a row for each of the gallery, and a column for each probe.
  bool enrols_mean = false;  // Each person's vectors in the gallery are averaged into one model.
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

/// What a column's heading says that its few values may tell apart.
enum class Mixing : std::uint8_t { kUnknown, kModels, kSystems, kSplits, kAttacks, kRanks };

/// A column with few values and no part in the reading. The audits see whether it should have one.
struct Facet {
  std::size_t column = 0;
  Mixing mixing = Mixing::kUnknown;

  friend bool operator==(const Facet&, const Facet&) = default;
};

/// One pass over a file.
struct Part {
  std::size_t file = 0;
  Truth truth;
  Column first_cell;                   // If it has one, the cells from it on are read as one column.
  Columns scores;                      // One for each of the source's systems. A matrix and a key have none.
  Column attack;                       // Overrules the truth with the spoof class.
  std::vector<std::string> no_attack;  // What that column says of other rows, besides the usual words.
  Column count;
  Column probe;
  Column model;
  bool probe_is_certain = false;  // Ranks need to know which of the two names is the probe.
  Columns group;                  // Their cells together name it.
  Column fold;
  Columns per;  // Rows that agree in these are one trial, with the mean of their scores.
  std::vector<Filter> filters;
  std::optional<Filter> system;  // Where one column of scores holds several systems.
  std::optional<Filter> set;     // Where the rows are of several sets.
  std::vector<Facet> facets;

  friend bool operator==(const Part&, const Part&) = default;
};

/// The truth from a file of its own. If all its rows are genuine, every trial that it lacks is an impostor.
struct KeyLayout {
  Part part;
  std::vector<NameColumn> names;
  std::optional<bool> is_either_order;  // Whether `a b` matches `b a`, once the user has said.

  friend bool operator==(const KeyLayout&, const KeyLayout&) = default;
};

struct SystemLayout {
  std::string name;
  std::string heading;
  Basis basis = Basis::kStated;
  bool is_optional =
      false;  // One guess among several columns: it is a system only if it tells the classes apart.
};

/// One set of trials, and the systems that scored it.
struct Source {
  std::vector<Part> parts;
  std::optional<KeyLayout> key;
  std::vector<SystemLayout> systems;
  std::string name;  // Of its system, if only one of several turns out to be one.
  std::optional<std::string> set;
  bool meaning_is_fixed = true;  // Something besides bare 1/0 says which class is genuine.
  bool leaves_out_self = false;  // A trial with one name on both sides is none.

  [[nodiscard]] const Part& truth_part() const { return key ? key->part : parts.front(); }
  [[nodiscard]] bool has_groups() const {
    return !parts.front().group.empty() || !truth_part().group.empty();
  }
  [[nodiscard]] bool averages_rows() const { return !parts.front().per.empty() || !truth_part().per.empty(); }
  [[nodiscard]] bool unlisted_are_impostors() const {
    return key && std::holds_alternative<OneClass>(key->part.truth);
  }
};

/// How rates are written, where neither a heading nor a cell has a per cent sign.
enum class RateUnit : std::uint8_t {
  kFraction,
  kPercent,
  kMixed,  // A column is in per cent only if it passes 1.
};

struct RateColumn {
  std::size_t column = 0;
  Rate rate{};
};

/// A file of curves that come as rates, with no scores.
struct CurveLayout {
  struct Axes {
    RateColumn far;
    RateColumn frr;
    std::string name;
  };

  std::size_t file = 0;
  std::vector<Axes> curves;
  Columns names;  // Each of `curves` is one for each of their values.
  std::vector<Filter> filters;
  std::optional<RateUnit> unit;
  /// Where each rate is a file of its own: the two, which stand for columns 0 and 1.
  std::optional<std::array<std::size_t, 2>> lists;
};

struct Layout {
  std::vector<FileFormat> files;
  std::vector<Source> sources;
  Purpose purpose = Purpose::kFigures;
};

}  // namespace eerlab
