#pragma once

// What "the same name" means, for ids, keys and matrices alike.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/name_index.h"

namespace eerlab {

/// Names split into parts at `_`, `-`, `/` and spaces.
enum class NamePart : std::uint8_t {
  kWhole,
  kLast,
  kStem,      // All but the last part or number.
  kNumber,    // The first digits.
  kFolder,    // All before the last slash.
  kParent,    // The innermost folder alone.
  kOuter,     // The folder's folder.
  kPosition,  // Its place in the list, whatever the name.
  kFirst,
  kSecond,
  kThird,
  kFourth,
  kFifth,
  kSixth,
  kSeventh,
  kEighth,
  kNinth,
};

/// As options spell them, in the enumerators' order.
inline constexpr std::string_view kNamePartWords =
    "whole last stem number folder parent outer position 1 2 3 4 5 6 7 8 9";

/// Empty if the name has no such part.
[[nodiscard]] std::string_view name_part(std::string_view name, NamePart part);

/// The parts by number, from the first to the last that one of the names has.
[[nodiscard]] std::vector<NamePart> numbered_parts(std::span<const std::string> names);

/// The differences that do not tell two names apart.
struct NameForm {
  bool as_numbers = false;  // 04, 4 and 4.0
  bool any_case = false;
  bool any_padding = false;  // s_01 and s-1
  bool any_extension = false;
  bool any_folder = false;

  friend bool operator==(const NameForm&, const NameForm&) = default;
};

/// One spelling for all the names that `form` makes the same.
[[nodiscard]] std::string plain_name(std::string_view name, NameForm form);

/// A list of names, each cut down to one part.
class NameList {
 public:
  NameList(std::span<const std::string> names, NamePart part);

  [[nodiscard]] std::size_t size() const { return of_name_.size(); }
  [[nodiscard]] std::size_t distinct() const { return distinct_.size(); }

  /// Ignores each difference that tells no two names of either list apart.
  [[nodiscard]] NameForm form_with(const NameList& other) const;
  /// Whether `form` makes two of these names one.
  [[nodiscard]] bool merges(NameForm form) const { return in_form(form).size() < distinct(); }
  /// How many names both lists have.
  [[nodiscard]] std::size_t shared(const NameList& other, NameForm form) const;
  /// Quickly: false only if no form but `any_folder` would find a name in both.
  [[nodiscard]] bool may_share(const NameList& other) const;

  /// Each name's number in `people`. A name without the part is nobody else.
  [[nodiscard]] std::vector<std::uint32_t> numbered(NameForm form, NameIndex& people) const;

 private:
  [[nodiscard]] NameIndex in_form(NameForm form) const;

  NameIndex distinct_;
  NameIndex loosest_;
  std::vector<std::uint32_t> of_name_;
  NameForm form_;
};

/// A number for the person of each row and each column of a matrix. A cell is genuine where they agree.
struct People {
  std::vector<std::uint32_t> of_row;
  std::vector<std::uint32_t> of_column;

  friend bool operator==(const People&, const People&) = default;
};

[[nodiscard]] People people_in(const NameList& rows, const NameList& columns);

/// For each row, the column with the same name. Empty unless both sides have the same names.
[[nodiscard]] std::vector<std::size_t> mirror_columns(const People& samples);

}  // namespace eerlab
