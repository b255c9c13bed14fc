#include "rows/tokenizer.h"

#include <bit>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "rows/plain_rows.h"

namespace eerlab {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
/// Wider rows are long enough to go one at a time.
constexpr std::size_t kWidestBlock = 64;

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// Sets the top bit of the first byte that is less than `bound`, and of none before it.
std::uint64_t bytes_below(std::uint64_t word, std::uint64_t bound) {
  return (word - (kEachByte * bound)) & ~word & (kEachByte * 0x80);
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t at = text.find('"', opening + 1);
  while (at != kNone && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

Count line_ends_in(std::string_view text) {
  Count count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'))) ++count;
  }
  return count;
}

}  // namespace

Tokenizer::Tokenizer(const Dialect& dialect, RowSink& sink)
    : dialect_(dialect), sink_(&sink), line_(dialect.first_line), block_(dialect.style) {
  row_.style = dialect.style;
}

Status Tokenizer::push(std::string_view bytes) {
  pending_.append(bytes);
  // Waiting for twice as much keeps a long line in small chunks linear.
  if (pending_.size() < retry_at_size_) return {};
  // A final CR may be half of a CRLF.
  const std::size_t last = std::string_view(pending_)
                               .substr(0, pending_.size() - (pending_.ends_with('\r') ? 1 : 0))
                               .find_last_of("\r\n");
  if (Status status = read_lines(last == kNone ? 0 : last + 1); !status) return status;
  if (pending_.size() > limits::kLineBytes) {
    if (pending_.find_first_of("\r\n") < limits::kLineBytes) return refuse_at(line_, Cause::kUnclosedQuote);
    return refuse_at(line_, Cause::kLineTooLong, {std::to_string(limits::kLineBytes)});
  }
  retry_at_size_ = std::min(2 * pending_.size(), limits::kLineBytes + 1);
  return {};
}

Status Tokenizer::finish() {
  pending_ += '\n';
  if (Status status = read_lines(pending_.size()); !status) return status;
  if (!pending_.empty()) return refuse_at(line_, Cause::kUnclosedQuote);
  return sink_->finish();
}

Status Tokenizer::read_lines(std::size_t end) {
  if (dialect_.is_printed) {
    for (const std::string_view mark :
         {"=", ":", ",", ";", "(", ")", "[", "]", "|", "'", "\"", "：", "，", "（", "）"}) {
      for (std::size_t at = pending_.find(mark); at < end; at = pending_.find(mark, at))
        pending_.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  if (dialect_.wide_commas) {
    for (std::size_t at = pending_.find("，"); at < end; at = pending_.find("，", at))
      pending_.replace(at, 3, "  ,");
  }
  std::string_view text = std::string_view(pending_).substr(0, end);
  while (true) {
    const Taken taken = sink_->take_plain_lines(text, line_);
    text.remove_prefix(taken.bytes);
    line_ += taken.lines;
    if (const std::size_t used = split_block(text); used > 0) {
      text.remove_prefix(used);
      if (Status status = sink_->add_block(block_); !status) return status;
      continue;
    }
    const std::size_t used = text.empty() ? 0 : split_row(text);
    if (row_.cells.size() > limits::kColumns)
      return refuse_at(line_, Cause::kTooManyColumns, {std::to_string(limits::kColumns)});
    if (used == 0) break;
    row_.line = line_;
    line_ += 1 + quoted_line_ends_;
    text.remove_prefix(used);
    if (std::ranges::all_of(row_.cells, &std::string_view::empty)) continue;
    last_width_ = row_.cells.size();
    if (Status status = sink_->add(row_); !status) return status;
  }
  pending_.erase(0, end - text.size());
  return {};
}

std::size_t Tokenizer::split_block(std::string_view text) {
  if (last_width_ < 2 || last_width_ > kWidestBlock) return 0;
  block_.cells.resize(last_width_ * RowBlock::kMostRows);
  const std::size_t used = split_plain_rows(text, dialect_.separator, block_);
  block_.first_line = std::exchange(line_, line_ + block_.size);
  return used;
}

bool Tokenizer::is_padding(char c) const { return c == ' ' || (c == '\t' && dialect_.separator != '\t'); }

std::size_t Tokenizer::cell_end(std::string_view text, std::size_t from) const {
  const char separator = dialect_.separator;
  const std::uint64_t separators = kEachByte * static_cast<unsigned char>(separator);
  for (std::size_t at = from;; ++at) {
    // Skips eight bytes at a time to the next separator or control character.
    for (; at + 8 <= text.size(); at += 8) {
      const std::uint64_t word = word_at(&text[at]);
      if (const std::uint64_t stops = bytes_below(word ^ separators, 1) | bytes_below(word, '\r' + 1);
          stops != 0) {
        at += static_cast<std::size_t>(std::countr_zero(stops)) / 8;
        break;
      }
    }
    const char c = text[at];
    if (c == separator || is_line_end(c) || (c == '\t' && separator == ' ')) return at;
  }
}

/// They are if they stand on two lines that are each a whole row.
bool Tokenizer::are_stray_quotes(std::string_view text, std::size_t opening, std::size_t closing) const {
  const std::size_t last_break = text.substr(opening, closing - opening).find_last_of("\r\n");
  if (last_break == kNone || last_width_ < 2) return false;
  const auto is_row = [this](std::string_view rest) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    return last_width_ == (dialect_.separator == ' '
                               ? split(line, " \t").size()
                               : static_cast<std::size_t>(std::ranges::count(line, dialect_.separator)) + 1);
  };
  return is_row(text) && is_row(text.substr(opening + last_break + 1));
}

std::size_t Tokenizer::split_row(std::string_view text) {
  row_.cells.clear();
  cells_with_quotes_.clear();
  quoted_line_ends_ = 0;
  std::size_t at = 0;
  while (row_.cells.size() <= limits::kColumns) {
    while (is_padding(text[at])) ++at;
    if (at == 0 && text.starts_with("\ufeff")) at = 3;
    if (dialect_.separator == ' ' && is_line_end(text[at])) break;

    std::size_t end = 0;
    if (text[at] == '"') {
      const std::size_t closing = closing_quote(text, at);
      if (closing == kNone) return 0;
      end = cell_end(text, closing + 1);
      const bool only_quoted = trimmed(text.substr(closing + 1, end - closing - 1)).empty() &&
                               !are_stray_quotes(text, at, closing);
      const std::string_view inside = text.substr(at + 1, closing - at - 1);
      // Text after the closing quote means the first was no quote, and must not swallow lines.
      if (!only_quoted) end = cell_end(text, at);
      if (only_quoted && inside.contains('"')) cells_with_quotes_.push_back(row_.cells.size());
      if (only_quoted) quoted_line_ends_ += line_ends_in(inside);
      row_.cells.push_back(trimmed(only_quoted ? inside : text.substr(at, end - at)));
    } else {
      end = cell_end(text, at);
      row_.cells.push_back(trimmed(text.substr(at, end - at)));
    }
    at = end;
    if (is_line_end(text[at])) break;
    ++at;
  }
  if (!cells_with_quotes_.empty()) undouble_quotes();
  return at + (text.substr(at).starts_with("\r\n") ? 2 : 1);
}

void Tokenizer::undouble_quotes() {
  undoubled_.assign(cells_with_quotes_.size(), {});
  for (std::size_t k = 0; k < undoubled_.size(); ++k) {
    std::string_view& cell = row_.cells[cells_with_quotes_[k]];
    for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1) undoubled_[k] += cell[at];
    cell = undoubled_[k];
  }
}

}  // namespace eerlab
