#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/vocabulary.h"
#include "rows/dialect.h"
#include "rows/header.h"

namespace eerlab {

/// A column's index from 0, if the file has such a column.
using Column = std::optional<std::size_t>;

/// Where a file's trials get their class.
enum class Truth : std::uint8_t {
  kUnknown,
  kLabel,         // A column of labels.
  kIds,           // Two columns that agree.
  kClassColumns,  // A column of scores for each class.
  kFileName,      // The file is a list of one class.
  kNames,         // A matrix's row and column names.
  kKey,           // Another file, joined by name.
  kPairsKey,      // Another file, which lists only the genuine pairs.
  kLabelList,     // Another file of labels alone, in the same order.
};

struct LabelValue {
  std::string value;  // Canonical.
  TrialClass meaning = TrialClass::kOther;
};

struct ClassColumn {
  std::size_t column = 0;
  NamedClass named;
};

/// How to read one file.
struct FileLayout {
  std::string file;
  Dialect dialect;
  Header header;
  Truth truth = Truth::kUnknown;
  bool is_key = false;

  std::vector<std::size_t> scores;  // A system each, or in a matrix a model each.
  std::vector<ClassColumn> class_columns;
  Column label;
  std::vector<LabelValue> labels;
  std::vector<std::size_t> ids;  // None, or two.
  Column count;
  Column attack;
  Column group;
  Column where;

  Column probe;
  Column model;
  bool probe_is_certain = false;  // Ranks need to know which of the two names is the probe.
  std::vector<std::size_t> join;  // Matched, in order, with the key's.

  Column row_names;  // Of a matrix.

  /// Something besides bare 1/0 says which label is genuine.
  bool meaning_is_fixed = true;
  /// Nothing names the label column as the truth, so it may be the system's own decision.
  bool may_be_decision = false;

  /// The class that a cell of the label column stands for, if it is one of `labels`.
  [[nodiscard]] std::optional<TrialClass> meaning_of(std::string_view cell) const {
    const auto found = std::ranges::find(labels, canonical(cell), &LabelValue::value);
    return found == labels.end() ? std::nullopt : std::optional(found->meaning);
  }
};

/// One pass over a file.
struct Part {
  std::size_t file = 0;
  std::vector<std::size_t> scores;  // One column for each of the source's systems.
  std::optional<TrialClass> fixed_class;
};

struct SystemLayout {
  std::string name;
  std::string column_name;
};

/// One set of trials, and the systems that scored it.
struct Source {
  std::vector<Part> parts;
  std::vector<SystemLayout> systems;
};

/// How to read all the files. The reader follows it and never guesses.
struct Layout {
  std::vector<FileLayout> files;
  std::vector<Source> sources;
  std::optional<std::size_t> key;
};

}  // namespace eerlab
