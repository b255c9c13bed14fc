#include "base/names.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/number.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr NameForm kLoosest{.as_numbers = true, .any_case = true, .any_padding = true, .any_extension = true};

bool is_part_separator(char c) { return c == '_' || c == '-' || c == '/' || c == '\\' || c == ' '; }

/// Takes the first part off `rest`. Empty if there is none.
std::string_view take_part(std::string_view& rest) {
  rest = {std::ranges::find_if_not(rest, is_part_separator), rest.end()};
  const std::string_view part(rest.begin(), std::ranges::find_if(rest, is_part_separator));
  rest = {part.end(), rest.end()};
  return part;
}

std::size_t count_parts(std::string_view name) {
  std::size_t count = 0;
  while (!take_part(name).empty()) ++count;
  return count;
}

bool is_whole_number(std::string_view name) {
  return whole_digits(name) || (!name.empty() && !is_lower(to_lower(name.front())) &&
                                is_whole(parse_number(name, {}).value_or(0.5)));
}

std::size_t count_shared(const NameIndex& first, const NameIndex& second) {
  const NameIndex& fewer = first.size() < second.size() ? first : second;
  const NameIndex& more = &fewer == &first ? second : first;
  std::size_t count = 0;
  for (std::uint32_t k = 0; k < fewer.size(); ++k)
    count += static_cast<std::size_t>(!fewer.name(k).empty() && more.find(fewer.name(k)));
  return count;
}

}  // namespace

std::string_view name_part(std::string_view name, NamePart part) {
  if (part == NamePart::kWhole) return name;
  if (part == NamePart::kFolder) return folder_of(name);
  if (part == NamePart::kParent) return file_name(folder_of(name));
  if (part == NamePart::kOuter) return folder_of(folder_of(name));
  name = without_extension(name);
  if (part == NamePart::kStem) {
    std::size_t after = name.size();
    while (after > 0 && !is_part_separator(name[after - 1])) --after;
    return name.substr(0, after == 0 ? name.find_last_not_of(kDigits) + 1 : after - 1);
  }
  if (part == NamePart::kNumber) {
    name.remove_prefix(std::min(name.find_first_of(kDigits), name.size()));
    return name.substr(0, name.find_first_not_of(kDigits));
  }
  const std::size_t place = part == NamePart::kLast ? count_parts(name)
                                                    : std::size_t{1} + std::to_underlying(part) -
                                                          std::to_underlying(NamePart::kFirst);
  std::string_view found;
  for (std::size_t k = 0; k < place; ++k) found = take_part(name);
  return found;
}

std::vector<NamePart> numbered_parts(std::span<const std::string> names) {
  std::size_t most = 0;
  for (const std::string& name : names) most = std::max(most, count_parts(name));
  std::vector<NamePart> parts;
  for (auto part = std::to_underlying(NamePart::kFirst);
       parts.size() < most && part <= std::to_underlying(NamePart::kNinth); ++part)
    parts.push_back(static_cast<NamePart>(part));
  return parts;
}

std::string plain_name(std::string_view name, NameForm form) {
  if (form.any_folder) name = file_name(name);
  if (form.any_extension) name = without_extension(name);
  if (form.as_numbers && is_whole_number(name)) return canonical(name);
  std::string plain(name);
  if (form.any_case) std::ranges::transform(plain, plain.begin(), to_lower);
  if (!form.any_padding) return plain;
  char* const text = plain.data();
  std::size_t size = 0;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char c = text[at];
    const bool pads = c == '0' && (size == 0 || !is_digit(text[size - 1])) && is_digit(text[at + 1]);
    if (!pads) text[size++] = is_part_separator(c) ? '_' : c;
  }
  plain.resize(size);
  return plain;
}

NameList::NameList(std::span<const std::string> names, NamePart part) : form_(kLoosest) {
  of_name_.reserve(names.size());
  for (const std::string& name : names)
    of_name_.push_back(part == NamePart::kPosition ? distinct_.add(std::to_string(size()))
                                                   : distinct_.add(name_part(name, part)));
  for (std::uint32_t k = 0; k < distinct_.size() && form_.as_numbers; ++k)
    form_.as_numbers = distinct_.name(k).empty() || is_whole_number(distinct_.name(k));
  loosest_ = in_form(kLoosest);
  if (loosest_.size() == distinct()) return;
  form_.any_case = !merges({.any_case = true});
  form_.any_padding = form_.as_numbers || !merges({.any_padding = true});
  form_.any_extension = !merges({.any_extension = true});
}

NameIndex NameList::in_form(NameForm form) const {
  NameIndex index;
  for (std::uint32_t k = 0; k < distinct_.size(); ++k) index.add(plain_name(distinct_.name(k), form));
  return index;
}

NameForm NameList::form_with(const NameList& other) const {
  return {.as_numbers = form_.as_numbers && other.form_.as_numbers,
          .any_case = form_.any_case && other.form_.any_case,
          .any_padding = form_.any_padding && other.form_.any_padding,
          .any_extension = form_.any_extension && other.form_.any_extension};
}

std::size_t NameList::shared(const NameList& other, NameForm form) const {
  return count_shared(in_form(form), other.in_form(form));
}

bool NameList::may_share(const NameList& other) const { return count_shared(loosest_, other.loosest_) > 0; }

std::vector<std::uint32_t> NameList::numbered(NameForm form, NameIndex& people) const {
  std::vector<std::uint32_t> of_distinct(distinct());
  for (std::uint32_t k = 0; k < distinct_.size(); ++k)
    of_distinct[k] = people.add(plain_name(distinct_.name(k), form));
  std::vector<std::uint32_t> numbers;
  numbers.reserve(size());
  for (const std::uint32_t name : of_name_)
    numbers.push_back(distinct_.name(name).empty() ? people.add("\n" + std::to_string(people.size()))
                                                   : of_distinct[name]);
  return numbers;
}

People people_in(const NameList& rows, const NameList& columns) {
  const NameForm form = rows.form_with(columns);
  NameIndex index;
  People people{.of_row = rows.numbered(form, index)};
  people.of_column = columns.numbered(form, index);
  return people;
}

std::vector<std::size_t> mirror_columns(const People& samples) {
  const std::size_t size = samples.of_row.size();
  if (size != samples.of_column.size() || size == 0) return {};
  std::vector<std::size_t> column_of_sample(
      std::max(std::ranges::max(samples.of_row), std::ranges::max(samples.of_column)) + 1, size);
  for (std::size_t column = 0; column < size; ++column) column_of_sample[samples.of_column[column]] = column;
  // Where names repeat, only its place tells a sample from another of the same name.
  const bool in_order = samples.of_row == samples.of_column;
  std::vector<std::size_t> columns(size);
  for (std::size_t row = 0; row < size; ++row) {
    columns[row] = in_order ? row : std::exchange(column_of_sample[samples.of_row[row]], size);
    if (columns[row] == size) return {};
  }
  return columns;
}

}  // namespace eerlab
