#include "rows/dialect.h"

#include <array>
#include <cmath>
#include <utility>

#include "base/name_index.h"
#include "base/rate_words.h"
#include "base/text.h"
#include "base/vocabulary.h"
#include "rows/header.h"
#include "rows/npy.h"
#include "rows/pair_list.h"
#include "rows/sideways.h"
#include "rows/tokenizer.h"

namespace eerlab {
namespace {

/// In order of preference.
constexpr std::string_view kSeparators = "\t;,| ";
constexpr std::size_t kLinesTried = 200;
constexpr std::size_t kBytesTried = 1 << 15;
constexpr std::size_t kCellsTried = 100;

class RowCollector final : public RowSink {
 public:
  std::vector<KeptRow> rows;

  Status add(const Row& row) override {
    rows.push_back(keep(row, kCellsTried));
    return {};
  }
  Status finish() override { return {}; }
};

/// The head split one way.
struct Attempt {
  Dialect dialect;
  std::vector<KeptRow> rows;
  std::size_t understood_bytes = 0;  // In cells that are numbers or label words.
  bool has_fractions = false;
  bool has_words = false;
  std::size_t width = 0;
  double regularity = 0;  // The share of rows with that width.
};

/// The first lines, each cut short if it is long.
std::string excerpt(std::string_view bytes) {
  std::string text;
  for (std::size_t lines = 0;
       lines < kLinesTried && !bytes.empty() && (lines < 12 || text.size() < kBytesTried); ++lines) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n"), bytes.size());
    std::string_view line = bytes.substr(0, end);
    if (end > kBytesTried / 8) line = line.substr(0, line.find_last_of(",;\t| ", kBytesTried / 8));
    text.append(line).append(std::ranges::count(line, '"') % 2 == 0 || line.size() == end ? "\n" : "\"\n");
    bytes.remove_prefix(std::min(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1), bytes.size()));
  }
  return text;
}

Attempt attempt(std::string_view text, const Dialect& dialect) {
  const bool has_quotes = text.contains('"');
  RowCollector collector;
  Tokenizer tokenizer(dialect, collector);
  // A failure only means that this way understands fewer rows.
  std::ignore = tokenizer.push(text).and_then([&] { return tokenizer.finish(); });

  Attempt result{.dialect = dialect, .rows = std::move(collector.rows)};
  // Titles and headings are at the top, and would vote for spaces.
  const auto body = std::span(result.rows).subspan(std::min<std::size_t>(result.rows.size() / 2, 20));
  result.width = usual_width(body);
  for (const KeptRow& row : body) {
    if (row.width == result.width) result.regularity += 1;
    for (const std::string& cell : row.cells) {
      // Left whole, `1,35` would pass for one number.
      if (row.width == 1 && cell.contains(',') && !has_quotes) continue;
      const auto number = parse_number(cell, {.grouped = true});
      const bool is_word = label_word(lowercase(cell)).has_value();
      if (number || is_word) result.understood_bytes += cell.size();
      result.has_fractions = result.has_fractions || (number && std::isfinite(*number) && !is_whole(*number));
      result.has_words = result.has_words || (is_word && cell != "-");
    }
  }
  result.regularity /= static_cast<double>(std::max<std::size_t>(body.size(), 1));
  return result;
}

bool is_better(const Attempt& challenger, const Attempt& holder) {
  if (challenger.dialect.separator == ' ' && holder.width > 1 && holder.regularity > 0.9) {
    // Names may hold spaces, so spaces beat a regular separator only where it understands nothing, or
    // where they are mixed with tabs throughout.
    if (holder.understood_bytes == 0) return challenger.understood_bytes > 0;
    return holder.dialect.separator == '\t' && challenger.width > holder.width &&
           std::ranges::all_of(challenger.rows,
                               [&](const KeptRow& row) { return row.width == challenger.width; });
  }
  if (challenger.understood_bytes != holder.understood_bytes)
    return challenger.understood_bytes > holder.understood_bytes;
  return challenger.width > 1 && (holder.width <= 1 || challenger.regularity > holder.regularity);
}

Result<NumberStyle> infer_style(const Attempt& split, const Spelling& told) {
  if (told.decimal_mark) return NumberStyle{.decimal_mark = *told.decimal_mark, .grouped = true};

  std::size_t commas = 0;
  std::size_t points = 0;
  bool grouped = false;
  std::optional<std::pair<Count, std::string>> doubtful;
  for (const KeptRow& row : std::span(split.rows).subspan(std::min<std::size_t>(split.rows.size() / 4, 10))) {
    for (const std::string& cell : row.cells) {
      const std::size_t mark = cell.find_last_of(".,");
      if (mark == std::string::npos || !parse_number(cell, {.grouped = true})) continue;
      grouped = grouped || (cell.contains('.') && cell.contains(','));
      if (!could_group_thousands(cell, cell[mark])) {
        ++(cell[mark] == ',' ? commas : points);
      } else if (cell[mark] == ',' || split.dialect.separator == ';') {
        doubtful = doubtful.value_or(std::pair(row.line, cell));
      }
    }
  }
  if (doubtful && commas + points == 0) {
    return refuse_at(doubtful->first, Cause::kAskDecimal, {doubtful->second},
                     {choose("decimal", "comma"), choose("decimal", "point")});
  }
  return NumberStyle{.decimal_mark = commas > points ? ',' : '.', .grouped = grouped};
}

/// One list along a line, or two or three that start with their names or include the labels.
bool is_sideways(const Attempt& split) {
  std::vector<const KeptRow*> lines;
  for (const KeptRow& row : split.rows) {
    if (row.filled > 1 && !row.cells.front().starts_with('#')) lines.push_back(&row);
  }
  const auto is_list = [&](const KeptRow* row) {
    return std::ranges::all_of(std::span(row->cells).subspan(1), [&](const std::string& cell) {
      return parse_number(cell, split.dialect.style) || label_word(lowercase(cell));
    });
  };
  const auto is_named = [](const KeptRow* row) {
    const std::string& name = row->cells.front();
    return class_in_name(name) || names_a_score(name) || suggests(name, Sense::kLabel) ||
           rate_in_name(name) || name.starts_with("thresh");
  };
  const auto is_labels = [](const KeptRow* row) {
    return std::ranges::all_of(
        row->cells, [](const std::string& cell) { return label_word(canonical(cell)).has_value(); });
  };
  const auto is_long = [](const KeptRow* row) { return row->filled > 2; };
  if (lines.size() > 3 || !std::ranges::any_of(lines, is_long) || !std::ranges::all_of(lines, is_list))
    return false;
  return lines.size() == 1 || std::ranges::all_of(lines, is_named) ||
         (lines.size() == 2 && std::ranges::any_of(lines, is_labels));
}

/// One number a line, written with a decimal comma. `0,35` could also be a label and a score, so it takes
/// a sign: one heading, a leading zero after the comma, or a class in the file's name.
bool is_list_with_decimal_commas(const Attempt& by_comma, bool expect_list) {
  const auto body = std::span(by_comma.rows).subspan(std::min<std::size_t>(by_comma.rows.size(), 1));
  const auto is_digits = [](std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("-0123456789Ee+") == std::string::npos;
  };
  const bool splits_in_two =
      !body.empty() && by_comma.width == 2 && std::ranges::all_of(body, [&](const KeptRow& row) {
        return row.width <= 2 && std::ranges::all_of(row.cells, is_digits);
      });
  if (!splits_in_two) return false;
  const KeptRow& first = by_comma.rows.front();
  if (!is_digits(first.cells.front()))
    return first.width == 1 && (expect_list || names_a_score(first.cells.front()));
  const auto has_leading_zero = [](const KeptRow& row) {
    return row.cells.back().size() > 1 && row.cells.back().starts_with('0');
  };
  return std::ranges::any_of(body, has_leading_zero) ||
         (expect_list &&
          std::ranges::any_of(body, [](const KeptRow& row) { return row.cells.back().size() > 1; }));
}

/// Lines of words with no number or label among them are names with spaces, such as `Ann Lee`, if they
/// repeat, differ in length or are capitalised. The two columns of a list of pairs or of speakers do none of
/// these.
bool is_one_name_a_line(const Attempt& split) {
  if (split.dialect.separator != ' ' || split.understood_bytes > 0) return false;
  NameIndex lines;
  std::size_t capitalised = 0;
  for (const KeptRow& row : split.rows) {
    lines.add(joined(row.cells, " "));
    const bool is_word =
        std::ranges::all_of(row.text(0), [](char c) { return is_lower(to_lower(c)) || !is_ascii(c); });
    capitalised += static_cast<std::size_t>(is_word && row.width > 1 &&
                                            is_upper(row.text(1).empty() ? ' ' : row.text(1).front()));
  }
  return split.regularity < 0.9 || 4 * std::size_t{lines.size()} < 3 * split.rows.size() ||
         2 * capitalised > split.rows.size();
}

Attempt infer_separator(const std::string& text, Dialect dialect, bool expect_list, const Spelling& told) {
  if (told.separator == '\n') return attempt(text, {.separator = '\n'});
  std::optional<Attempt> best;
  const std::size_t hint_at = lowercase(text.substr(0, 12)).find("sep=");
  const char hinted = hint_at == std::string::npos ? '\0' : text[hint_at + 4];
  for (const char separator : kSeparators) {
    dialect.separator = separator;
    dialect.wide_commas = separator == ',' &&
                          std::ranges::count(text, ',') < std::ranges::count(text, '\n') / 2 &&
                          text.contains("，");
    if (separator == told.separator.value_or(hinted)) return attempt(text, dialect);
    Attempt tried = attempt(text, dialect);
    if (separator == ',' && is_list_with_decimal_commas(tried, expect_list)) continue;
    if (!best || is_better(tried, *best)) best = std::move(tried);
  }
  Attempt printed = attempt(text, {.separator = ' ', .is_printed = true, .crlf = dialect.crlf});
  const bool finds_more = best->has_fractions
                              ? best->dialect.separator == ' ' && !best->has_words && printed.has_words
                              : printed.has_fractions;
  if (finds_more && printed.has_fractions) return printed;
  return is_one_name_a_line(*best) ? attempt(text, {.separator = '\n'}) : std::move(*best);
}

}  // namespace

Result<Dialect> infer_dialect(const Head& head, const Spelling& told) {
  if (head.bytes.starts_with(kNpyMagic)) return Dialect{.npy = true};
  if (head.bytes.contains('\0')) return refuse(Cause::kNotText);

  if (head.form == Form::kTable) return Dialect{.separator = '\t', .first_line = 0};

  const std::string text = excerpt(head.bytes);
  if (!told.separator && is_pair_list(attempt(text, {.separator = ' '}).rows))
    return Dialect{.separator = ' ', .is_pair_list = true};
  const bool expect_list = told.decimal_mark == ',' || class_in_name(file_stem(head.file));
  Attempt split = head.form == Form::kCells
                      ? attempt(text, {.separator = '\t'})
                      : infer_separator(text, {.crlf = head.bytes.contains("\r\n")}, expect_list, told);
  const auto style = infer_style(split, told);
  if (!style) return std::unexpected(style.error());
  split.dialect.style = *style;
  split.dialect.sideways =
      head.is_whole_file && told.shape.value_or(Shape::kTable) == Shape::kTable && is_sideways(split);
  return split.dialect;
}

std::unique_ptr<ByteSink> open_rows(const Dialect& dialect, RowSink& rows) {
  if (dialect.npy) return std::make_unique<NpyReader>(rows);
  if (dialect.is_pair_list) return std::make_unique<PairList>(dialect, rows);
  if (dialect.sideways) return std::make_unique<SidewaysText>(dialect, rows);
  return std::make_unique<Tokenizer>(dialect, rows);
}

}  // namespace eerlab
