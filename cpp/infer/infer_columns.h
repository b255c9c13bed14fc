#pragma once

// Inference within one file. `infer_layout.h` puts the files together.

#include <optional>
#include <string>
#include <vector>

#include "layout/layout.h"
#include "rows/survey.h"

namespace eerlab {

/// A file's layout as far as the file alone shows it.
struct Draft {
  const Survey* survey = nullptr;
  const Options* options = nullptr;
  FileLayout layout;
  /// The truth is named as such. If not, a key or a file's name outranks it.
  bool truth_is_firm = false;
  /// Why the truth is unknown. It is asked only if no other file settles it.
  std::optional<Problem> question;
  /// The rest of the file might change the choice.
  bool wants_whole_file = false;

  [[nodiscard]] std::size_t width() const { return survey->columns.size(); }
  [[nodiscard]] const Profile& operator[](std::size_t column) const { return survey->columns[column]; }

  /// The columns that the user gave this role.
  [[nodiscard]] std::vector<std::size_t> chosen(Role role) const;
  [[nodiscard]] Column chosen_one(Role role) const;
  /// Neither the user nor inference has given the column a part in the scores or the truth.
  [[nodiscard]] bool is_free(std::size_t column) const;
  /// The column as an option's value: its heading if that is unique, else its number.
  [[nodiscard]] std::string reference(std::size_t column) const;

  template <class Predicate>
  [[nodiscard]] std::vector<std::size_t> free_columns(Predicate wanted) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < width(); ++column) {
      if (is_free(column) && wanted((*this)[column])) found.push_back(column);
    }
    return found;
  }

  /// One choice for each column.
  [[nodiscard]] std::vector<Choice> choices(const std::string& option,
                                            const std::vector<std::size_t>& columns) const;
  [[nodiscard]] Choice choice_of_ids(std::size_t first, std::size_t second) const;
};

/// The column that an option's value names in this file.
[[nodiscard]] Column resolve_column(const Survey& survey, std::string_view reference);

/// `beside_key` says that another file holds the truth, so this one is a table of scores.
[[nodiscard]] Result<Draft> draft_file(const Survey& survey, const Options& options, bool beside_key);

}  // namespace eerlab
