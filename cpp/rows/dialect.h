#pragma once

#include <memory>
#include <string_view>

#include "base/number.h"

#include "rows/row.h"

namespace eerlab {

/// How a file's bytes make rows.
struct Dialect {
  bool npy = false;
  char separator = ',';       // A space stands for any run of spaces and tabs, and a line end for none.
  bool wide_commas = false;   // The Chinese full-width comma separates too.
  bool is_printed = false;    // Punctuation separates as spaces do: `score=0.5, label=1`.
  bool crlf = false;          // A hint for the fast path. Any line end is read.
  bool sideways = false;      // Each line of the file is a column.
  bool is_pair_list = false;  // As LFW's `pairs.txt`.
  Count first_line = 1;
  NumberStyle style;
};

/// How much the host already knows of a file's bytes.
enum class Form : std::uint8_t {
  kStored,  // Nothing: text of any dialect, or a .npy array.
  kCells,   // A container wrote them, with tabs and decimal points.
  kTable,   // The same, under a header that counts as line 0.
};

/// A file, or one table or array out of a container.
struct InputFile {
  std::string name;
  Form form = Form::kStored;
  bool is_optional = false;  // It came with others in a container, and need not hold trials.
};

enum class Shape : std::uint8_t {
  kTable,
  kMatrix,
  kCells,    // Every cell is a trial.
  kClasses,  // A column of scores for each class.
  kPairs,    // Vectors that meet row by row.
  kPerson,   // One person's vectors.
  kVectors,
};

/// As options spell them, in the enumerators' order.
inline constexpr std::string_view kShapeWords = "table matrix cells classes pairs person vectors";

/// What the user has settled about how a file is written.
struct Spelling {
  std::optional<char> separator;
  std::optional<char> decimal_mark;
  std::optional<bool> has_header;
  std::optional<Shape> shape;
};

/// The first bytes of a file.
struct Head {
  std::string file;
  Form form = Form::kStored;
  std::string bytes;
  bool is_whole_file = false;
};

[[nodiscard]] Result<Dialect> infer_dialect(const Head& head, const Spelling& told);

/// What turns this dialect's bytes into rows for `rows`, which must outlive it.
[[nodiscard]] std::unique_ptr<ByteSink> open_rows(const Dialect& dialect, RowSink& rows);

}  // namespace eerlab
