#pragma once

#include <string>
#include <vector>

#include "infer/candidate.h"
#include "layout/options.h"
#include "rows/survey.h"

namespace eerlab {

/// A file as the recognisers see it: its survey, and what the user has settled about it.
struct Table {
  std::size_t file = 0;
  const Survey* survey = nullptr;
  FileOptions options;

  [[nodiscard]] std::size_t width() const { return survey->columns.size(); }
  [[nodiscard]] const Profile& operator[](std::size_t column) const { return survey->columns[column]; }
  [[nodiscard]] bool has_header() const { return survey->header.exists(); }

  /// The column that an option's value names.
  [[nodiscard]] Column find(std::string_view reference) const;
  [[nodiscard]] Columns told(Role role) const;
  [[nodiscard]] Column told_one(Role role) const;
  /// Without the choices of these roles that are not for this file alone, since another file has them.
  [[nodiscard]] Table without(std::initializer_list<Role> roles) const;

  /// The columns that are `wanted`, less those `taken` or that the user gave a part in the scores or truth.
  template <class Predicate>
  [[nodiscard]] Columns free_columns(Predicate wanted, const Columns& taken = {}) const {
    Columns found = untaken(taken);
    std::erase_if(found, [&](std::size_t column) { return !wanted((*this)[column]); });
    return found;
  }

  [[nodiscard]] Setting setting(std::string option, std::string value) const;
  /// The column as an option's value: its heading if that is unique, else its number.
  [[nodiscard]] std::string reference(std::size_t column) const;
  /// One column of the survey's sample.
  [[nodiscard]] std::vector<std::string> sampled(std::size_t column) const;
  [[nodiscard]] double number(const KeptRow& row, std::size_t column) const;

 private:
  [[nodiscard]] Columns untaken(const Columns& taken) const;
};

/// Whether every value in the column is a label word, or 0, 1 or -1.
[[nodiscard]] bool holds_only_labels(const Profile& column);
[[nodiscard]] bool suggests_any(std::string_view name, std::initializer_list<Sense> senses);

/// How many words the two files' names have in common.
[[nodiscard]] std::ptrdiff_t shared_words(const Table& first, const Table& second);

/// The roles that a part gives a column.
[[nodiscard]] std::vector<Role> roles_of(std::size_t column, const Part& part);

/// A candidate that only explains why these files do not go together.
[[nodiscard]] Candidate obstacle(std::vector<std::size_t> files, const std::unexpected<Problem>& why,
                                 const std::string& file);

}  // namespace eerlab
