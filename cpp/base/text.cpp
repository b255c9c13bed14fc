#include "base/text.h"

#include <array>
#include <utility>

namespace eerlab {
namespace {

constexpr std::array<std::string_view, 5> kPadding{" ", "\t", "\u00a0", "\u3000", "\ufeff"};

/// Orders as the text should, byte by byte: each run of digits has its length before it.
std::string natural_key(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::string_view number =
        text.substr(0, digits).substr(std::min(text.find_first_not_of('0'), digits));
    if (digits > 0) ((key += '0') += static_cast<char>(number.size())) += number;
    if (digits == 0) key += to_lower(text.front());
    text.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

}  // namespace

bool naturally_before(std::string_view left, std::string_view right) {
  return std::pair(natural_key(left), left) < std::pair(natural_key(right), right);
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && !(is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) {
    const std::size_t before = text.size();
    for (const std::string_view padding : kPadding) {
      if (text.starts_with(padding)) text.remove_prefix(padding.size());
      if (text.ends_with(padding)) text.remove_suffix(padding.size());
    }
    if (text.size() == before) break;
  }
  return text;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
  std::string result;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) result += separator;
    result += piece;
  }
  return result;
}

std::string shortened(std::string_view text) {
  std::size_t end = 160;
  if (text.size() <= end) return std::string(text);
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  return std::string(text.substr(0, end)) + "…";
}

std::string file_stem(std::string_view path) {
  std::string_view name = file_name(path);
  for (const std::string_view extension :
       {".gz", ".csv", ".tsv", ".txt", ".dat", ".npy", ".npz", ".xlsx", ".json", ".jsonl", ".parquet", ".mat",
        ".zip", ".score", ".scores"}) {
    if (name.size() > extension.size() && lowercase(name).ends_with(extension))
      name.remove_suffix(extension.size());
  }
  return std::string(name);
}

}  // namespace eerlab
