#pragma once

#include <span>
#include <string>
#include <vector>

#include "import/curve_reader.h"
#include "import/examples.h"

namespace eerlab {

struct ValuePreview {
  std::string text;
  Count rows = 0;
  std::optional<TrialClass> meaning;  // In the label column, once settled.
};

struct ColumnPreview {
  std::size_t number = 0;  // From 1.
  std::string name;
  Role role = Role::kIgnore;
  bool is_unused = false;  // It holds something, and plays no part.
  bool is_numeric = false;
  bool could_group = false;  // Its values repeat, though they may be too many to list.
  std::vector<std::string> cells;
  std::vector<ValuePreview> values;  // Only where they are few enough to group or filter by.
  std::vector<NamePiece> pieces;     // Of its first cell, unless that is a score.
};

/// How a matrix was read.
struct MatrixSummary {
  std::size_t rows = 0;
  std::size_t columns = 0;
  bool columns_are_probes = false;
  bool counts_pairs_once = false;
  std::vector<NamePiece> heading_pieces;
};

struct VectorSummary {
  std::size_t dimensions = 0;  // None in a file of their names.
  Metric metric{};
  Pairing pairing{};
  bool is_gallery = false;
  bool enrols_mean = false;
};

enum class TruthKind : std::uint8_t {
  kUnknown,
  kLabel,
  kIds,
  kClassColumns,
  kFileName,
  kNames,
  kKey,
  kPairsKey,
  kLabelList,
  kVectors,
  kCurve,  // It holds rates, and no trials.
};

/// How one file was read, for showing to the user.
struct FilePreview {
  std::string file;
  TruthKind truth = TruthKind::kUnknown;  // Beside a result, such a file is unused.
  std::optional<TrialClass> list_class;
  std::optional<TrialClass> named_class;  // What its name says, whether or not it was read so.
  Shape shape = Shape::kTable;
  std::string name_rule;
  NamePart label_part = NamePart::kWhole;
  std::optional<NameExample> example;

  std::vector<std::size_t> ids;  // In twos.
  bool is_key = false;
  bool is_text = true;
  bool has_header = false;
  std::string separator;
  bool decimal_comma = false;
  Count rows_surveyed = 0;
  bool surveyed_whole = false;
  std::vector<Count> lines;  // Of the cells shown.
  std::vector<ColumnPreview> columns;
  std::optional<MatrixSummary> matrix;
  std::optional<VectorSummary> vectors;
  std::optional<CurveSummary> curve;
  std::vector<std::string> shards;  // The further files of its table, which have no preview of their own.
};

[[nodiscard]] FilePreview preview(const Table& table, Form form, std::span<const Source> sources,
                                  Tables tables, std::optional<CurveSummary> curve);

}  // namespace eerlab
