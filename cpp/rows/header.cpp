#include "rows/header.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.h"
#include "base/vocabulary.h"

namespace eerlab {
namespace {

constexpr std::size_t kColumnsTyped = 64;

/// A row that starts with a comment's mark, unless it has the table's width and a number or label in it.
template <class Cell>
bool is_remark(const std::vector<Cell>& cells, std::size_t width) {
  const std::string_view first = cells.empty() ? std::string_view() : cells.front();
  if (!may_start_remark(first)) return false;
  if (first == "#" || first == "%" || first == "//" || first.starts_with("```")) return true;
  if (!first.starts_with('#') && !first.starts_with('%') && !first.starts_with("// ")) return false;
  const auto is_value = [](std::string_view cell) {
    return !is_missing(cell) && (parse_number(cell, {}) || label_word(lowercase(cell)));
  };
  return !is_missing(first) && (cells.size() != width || std::ranges::none_of(cells, is_value));
}

enum class Kind : std::uint8_t { kMissing, kWhole, kFraction, kLabelWord, kText };

bool is_number(Kind kind) { return kind == Kind::kWhole || kind == Kind::kFraction; }

/// Judges rows by how well they fit the kinds of cell lower in the file.
class Body {
 public:
  Body(std::span<const KeptRow> rows, NumberStyle style) : style_(style), width_(usual_width(rows)) {
    for (std::size_t column = 0; column < std::min(width_, kColumnsTyped); ++column) {
      std::map<Kind, std::size_t> seen;
      for (const KeptRow& row : rows) {
        const Kind kind = kind_of(row.text(column));
        ++seen[kind];
        if (kind == Kind::kLabelWord) words_.insert(lowercase(row.text(column)));
      }
      const std::size_t numbers = seen[Kind::kWhole] + seen[Kind::kFraction];
      Kind kind = seen[Kind::kLabelWord] > seen[Kind::kText] ? Kind::kLabelWord : Kind::kText;
      if (seen[kind] == 0) kind = Kind::kMissing;
      if (numbers > 0 && numbers >= seen[Kind::kLabelWord] + seen[Kind::kText]) {
        kind = seen[Kind::kFraction] > 0 ? Kind::kFraction : Kind::kWhole;
      }
      kinds_.push_back(kind);
    }
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] bool has(Kind kind) const { return holds(kinds_, kind); }

  /// Whether every cell is of its column's kind.
  [[nodiscard]] bool fits(const KeptRow& row) const {
    const Fit fit = judge(row);
    if (!has(Kind::kWhole) && !has(Kind::kFraction) && has_headings(row)) return false;
    return row.width >= width_ && fit.misfits == 0 &&
           (fit.numbers > 0 || fit.words > 0 || row.filled == width_);
  }

  /// Whether the row is a trial with something wrong in it, which must be reported and not skipped.
  [[nodiscard]] bool partly_fits(const KeptRow& row) const {
    const Fit fit = judge(row);
    // `same` may head a column of True and False.
    const auto is_used = [this](const std::string& cell) {
      return words_.contains(lowercase(cell)) ||
             words_.contains(std::string(usual_opposite(lowercase(cell))));
    };
    return row.width == width_ &&
           (fit.numbers > 0 || (fit.words > 0 && std::ranges::any_of(row.cells, is_used))) &&
           !has_headings(row);
  }

  /// Whether the row names the columns by number, as `probe,1,2,3` and pandas' `,0,1` do.
  [[nodiscard]] bool is_numbering(const KeptRow& row, std::span<const KeptRow> below) const {
    if (row.width + 1 < width_ || row.filled < 1 || below.empty()) return false;
    const bool has_corner = kind_of(row.cells.front()) != Kind::kWhole;
    std::set<std::string_view> names;
    bool has_words = false;
    for (const std::string& cell : std::span(row.cells).subspan(has_corner ? 1 : 0)) {
      const Kind kind = kind_of(cell);
      has_words = has_words || kind == Kind::kText;
      if (!cell.empty() && kind != Kind::kText && (kind != Kind::kWhole || !names.insert(cell).second))
        return false;
    }
    const auto fractions = static_cast<std::size_t>(std::ranges::count(kinds_, Kind::kFraction));
    if (has_words) return names.size() > 2 && fractions >= std::min(names.size(), kColumnsTyped - 2);
    if (names.empty() || kind_of(row.cells.front()) == Kind::kFraction) return false;
    if (row.cells.front().empty() &&
        std::ranges::none_of(below, [](const KeptRow& other) { return other.text(0).empty(); })) {
      return names.size() > 1 || names.contains("0");
    }
    if (names.size() > 2 && fractions + 2 >= kinds_.size() && fractions > 2) return true;
    if (names.size() == 2 && fractions == 2 && has_corner) return true;
    return has_corner ? names.size() > 2 && is_just(row.cells.front(), Sense::kProbe)
                      : counts_from_zero(row) && row.width > 2;
  }

  [[nodiscard]] static bool counts_from_zero(const KeptRow& row) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column] != std::to_string(column)) return false;
    }
    return true;
  }

 private:
  struct Fit {
    std::size_t numbers = 0;
    std::size_t words = 0;
    std::size_t misfits = 0;
  };

  [[nodiscard]] Kind kind_of(std::string_view cell) const {
    const auto number = parse_number(cell, style_);
    if (!number) return label_word(lowercase(cell)) ? Kind::kLabelWord : Kind::kText;
    if (std::isnan(*number)) return Kind::kMissing;
    return is_whole(*number) ? Kind::kWhole : Kind::kFraction;
  }

  [[nodiscard]] Fit judge(const KeptRow& row) const {
    Fit fit;
    for (std::size_t column = 0; column < kinds_.size(); ++column) {
      const Kind kind = kind_of(row.text(column));
      if (kind == Kind::kMissing) continue;
      if (kinds_[column] == Kind::kMissing && is_number(kind)) ++fit.numbers;
      if (is_number(kinds_[column])) ++(is_number(kind) ? fit.numbers : fit.misfits);
      if (kinds_[column] == Kind::kLabelWord) ++(kind == Kind::kLabelWord ? fit.words : fit.misfits);
    }
    return fit;
  }

  /// `speaker` may also be a value, such as a device, so these words head columns only if they fill the row.
  [[nodiscard]] bool heads_a_list_of_people(const KeptRow& row) const {
    return std::ranges::all_of(row.cells, [this](const std::string& cell) {
      return kind_of(cell) == Kind::kText &&
             (is_just(cell, Sense::kPerson) || is_just(cell, Sense::kLabel) || is_just(cell, Sense::kSample));
    });
  }

  /// A known heading where the body has numbers or labels; or, over names, a known heading with no digit.
  [[nodiscard]] bool has_headings(const KeptRow& row) const {
    if (heads_a_list_of_people(row)) return true;
    for (std::size_t column = 0; column < kinds_.size(); ++column) {
      const std::string_view cell = row.text(column);
      if (kind_of(cell) != Kind::kText) continue;
      const bool names_trial =
          suggests(cell, Sense::kProbe) || suggests(cell, Sense::kModel) || suggests(cell, Sense::kId);
      if (kinds_[column] == Kind::kText ? names_trial && std::ranges::none_of(cell, is_digit) &&
                                              !cell.contains('.') && !cell.contains('/')
                                        : names_a_score(cell) || suggests(cell, Sense::kLabel)) {
        return true;
      }
    }
    return false;
  }

  NumberStyle style_;
  std::size_t width_;
  std::vector<Kind> kinds_;
  std::set<std::string> words_;
};

/// A commented heading loses its mark: `# label score`, as numpy.savetxt writes it.
KeptRow uncommented(KeptRow row, std::size_t width) {
  std::string& first = row.cells.front();
  if (!first.starts_with('#') && !first.starts_with('%')) return row;
  first = std::string(trimmed(std::string_view(first).substr(1)));
  if (first.empty() && row.width > width) {
    row.cells.erase(row.cells.begin());
    --row.width;
    --row.filled;
  }
  return row;
}

/// Among the rows above the data, the one that names the most columns in known words; else the last.
std::optional<std::size_t> pick_heading_row(std::span<const KeptRow> above, const Body& body) {
  std::optional<std::size_t> best;
  std::ptrdiff_t most_known = 0;
  for (std::size_t index = 0; index < above.size(); ++index) {
    const KeptRow row = uncommented(above[index], body.width());
    const auto last_filled = static_cast<std::size_t>(
        std::ranges::find_if_not(row.cells.rbegin(), row.cells.rend(), &std::string::empty).base() -
        row.cells.begin());
    const bool is_title = row.filled == 1 && body.width() > 1 && !row.cells.front().empty() &&
                          !is_just(row.cells.front(), Sense::kScore);
    const bool too_wide =
        last_filled > body.width() && !std::ranges::any_of(row.cells, [](const std::string& name) {
          return class_in_name(name).has_value();
        });
    if (row.filled == 0 || is_title || too_wide || row.width + 1 < body.width() || body.partly_fits(row) ||
        row.cells.front().starts_with("```"))
      continue;
    const auto known =
        std::ranges::count_if(std::span(row.cells).first(std::min(row.cells.size(), kColumnsTyped)),
                              is_known_heading) +
        static_cast<std::ptrdiff_t>(std::min(row.filled, kColumnsTyped));
    if (known >= most_known) {
      best = index;
      most_known = known;
    }
  }
  return best;
}

bool is_table_heading(const KeptRow& row, std::size_t width) {
  return width > 1 && row.filled == width &&
         std::ranges::all_of(std::span(row.cells).first(std::min(row.cells.size(), kColumnsTyped)),
                             is_known_heading);
}

/// `(dB)`, `[0-1]`, `-` or a line of dashes.
bool is_unit_or_rule(std::string_view cell) {
  return cell.find_first_not_of("-=_:+") == std::string_view::npos || cell.starts_with('(') ||
         cell.starts_with("（") || cell.starts_with('[');
}

/// Some programs write a list's length above it: exactly that, or a whole number far above every score.
bool is_a_count_of(const KeptRow& row, std::span<const KeptRow> below, NumberStyle style) {
  const double count = row.width == 1 && std::ranges::all_of(row.text(0), is_digit)
                           ? parse_number(row.text(0), {}).value_or(0)
                           : 0;
  const auto is_fraction = [&](const KeptRow& other) {
    return other.text(0).contains(style.decimal_mark) &&
           (count == static_cast<double>(below.size()) ||
            2 * std::abs(parse_number(other.text(0), style).value_or(count)) < count);
  };
  return count >= static_cast<double>(below.size()) && std::ranges::all_of(below, is_fraction);
}

bool has_distinct_first_cells(std::span<const KeptRow> rows) {
  std::set<std::string_view> seen;
  return std::ranges::all_of(rows, [&seen](const KeptRow& row) { return seen.insert(row.text(0)).second; });
}

/// Where headings repeat, the row above tells them apart, as in a table with two levels. A merged cell of
/// that row holds for the empty ones after it.
void add_upper_level(std::vector<std::string>& names, const KeptRow& upper) {
  const std::set<std::string_view> distinct(names.begin(), names.end());
  const auto blanks = static_cast<std::size_t>(std::ranges::count(names, ""));
  if (upper.filled < 2 || distinct.size() + std::max<std::size_t>(blanks, 1) > names.size()) return;
  std::string_view above;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (!upper.text(column).empty()) above = upper.text(column);
    if (!above.empty() && !names[column].empty()) names[column] = std::string(above) + " " + names[column];
  }
}

/// `heading` is one of `rows`, and the data starts at `data`.
Result<Header> with_names(Header header, std::span<const KeptRow> rows, std::size_t heading) {
  const auto data = rows.subspan(header.rows_above_data);
  header.names = uncommented(rows[heading], header.width).cells;
  if (heading > 0 && rows[heading - 1].width <= header.names.size())
    add_upper_level(header.names, rows[heading - 1]);
  if (header.names.size() + 1 == header.width &&
      !std::ranges::all_of(data, [](const KeptRow& row) { return row.cells.back().empty(); })) {
    // R writes no heading over its row names, nor can a matrix split by spaces show its empty corner.
    if (has_distinct_first_cells(data)) {
      header.names.insert(header.names.begin(), "");
    } else if (std::ranges::any_of(header.names, is_known_heading)) {
      return refuse_at(data.front().line, Cause::kRowWidth,
                       {std::to_string(header.width), std::to_string(header.names.size())});
    } else {
      header.names.clear();
      return header;
    }
  }
  while (header.names.size() > header.width && header.names.back().empty()) header.names.pop_back();
  header.width = std::max(header.width, header.names.size());
  header.names.resize(header.width);
  return header;
}

}  // namespace

KeptRow keep(const Row& row, std::size_t most_cells) {
  KeptRow kept{.line = row.line, .width = row.size()};
  for (std::size_t column = 0; column < std::min(row.size(), most_cells); ++column) {
    if (!kept.cells.emplace_back(row.text(column)).empty()) ++kept.filled;
  }
  return kept;
}

std::size_t usual_width(std::span<const KeptRow> rows) {
  std::map<std::size_t, std::size_t> rows_with_width{{0, 0}};
  for (const KeptRow& row : rows) ++rows_with_width[row.width];
  return std::ranges::max_element(rows_with_width, {},
                                  [](const auto& entry) { return std::pair(entry.second, entry.first); })
      ->first;
}

Result<Header> infer_header(std::span<const KeptRow> rows, NumberStyle style,
                            std::optional<bool> has_header) {
  if (rows.empty()) return refuse(Cause::kEmpty);
  Header header;
  const auto is_comment = [width = usual_width(rows)](const KeptRow& row) {
    return row.text(0).starts_with("# ") || is_remark(row.cells, width);
  };
  std::vector<KeptRow> lower;
  std::ranges::remove_copy_if(rows, std::back_inserter(lower), is_comment);
  if (lower.empty() || (lower.size() == 1 && std::ranges::any_of(lower.front().cells, names_a_score)))
    return refuse(Cause::kNoRows);
  const Body body(std::span(lower).subspan(lower.size() / 2), style);
  header.width = body.width();

  // Columns of unequal length make the first rows the widest.
  const auto starts_data = [&](const KeptRow& row) { return !is_comment(row) && body.fits(row); };
  auto start = static_cast<std::size_t>(std::ranges::find_if(rows, starts_data) - rows.begin());
  if (start == rows.size()) return refuse(rows.size() == 1 ? Cause::kNoRows : Cause::kNoScores);

  for (std::size_t index = 0; index <= start && has_header != false; ++index) {
    // Below a table's heading, `,0` is a trial with no score.
    if (index > 0 && is_table_heading(rows[index - 1], body.width())) break;
    const bool forced = has_header == true && index == start && !pick_heading_row(rows.first(start), body);
    if (!forced && !body.is_numbering(rows[index], rows.subspan(std::max(start, index + 1)))) continue;
    header.rows_above_data = index + 1;
    return index + 1 < rows.size() ? with_names(header, rows, index) : refuse(Cause::kNoRows);
  }

  const auto heading = has_header == false ? std::nullopt : pick_heading_row(rows.first(start), body);
  while (start > 0 && start - 1 != heading && !is_comment(rows[start - 1]) &&
         body.partly_fits(rows[start - 1]))
    --start;
  // Below the heading, only units and rules may be passed over. Anything else is a trial gone wrong.
  for (std::size_t index = heading.value_or(start) + 1; index <= start; ++index) {
    if (!is_comment(rows[index]) && !std::ranges::all_of(rows[index].cells, is_unit_or_rule)) start = index;
  }
  if (heading && start == *heading + 1 && start + 1 < rows.size() &&
      std::ranges::all_of(rows[start].cells, is_unit_or_rule) && holds(rows[start].cells, "-"))
    ++start;
  if (start + 1 < rows.size() && is_a_count_of(rows[start], rows.subspan(start + 1), style)) ++start;
  header.rows_above_data = start;
  if (heading) return with_names(header, rows, *heading);

  const bool all_whole_spelt = std::ranges::any_of(rows.subspan(start + 1), [](const KeptRow& row) {
    return std::ranges::all_of(row.cells,
                               [](const std::string& cell) { return std::ranges::all_of(cell, is_digit); });
  });
  if (!has_header && Body::counts_from_zero(rows[start]) && body.has(Kind::kFraction) && !all_whole_spelt) {
    return refuse_at(rows[start].line, Cause::kAskHeader, {joined(rows[start].cells, ", ")},
                     {choose("header", "yes"), choose("header", "no")});
  }
  header.width = std::max(header.width, rows[start].width);
  return header;
}

std::vector<Choice> offer_to_skip() { return {choose("skipBadRows", "yes")}; }

Status check_width(const Row& row, std::size_t least, std::size_t width) {
  if (row.size() == width) return {};
  std::size_t filled = row.size();
  while (filled > width && row.text(filled - 1).empty()) --filled;
  if (filled > width ? row.text(width).starts_with('#') : filled >= least) return {};
  return refuse_at(row.line, Cause::kRowWidth, {std::to_string(filled), std::to_string(width)},
                   offer_to_skip());
}

bool DataRows::is_data(const Row& row) {
  if (!started()) {
    ++seen_;
    return false;
  }
  if (row.cells.empty()) return true;
  if (is_remark(row.cells, header_->width)) return false;
  // Files joined end to end repeat their heading.
  const bool could_repeat =
      header_->exists() && (header_->names.front() == row.cells.front()) && header_->names.front() != "0";
  return !could_repeat || !std::ranges::equal(row.cells, header_->names);
}

}  // namespace eerlab
