#pragma once

// A file as the shapes see it: its survey, and the roles that its columns and its name allow.

#include <string>
#include <vector>

#include "layout/uses.h"
#include "rows/survey.h"

namespace eerlab {

using Words = std::vector<std::string>;
using Meanings = std::vector<LabelValue>;

/// The parts that one column may play, each with its basis.
struct Roles {
  Basis score{};
  Basis label{};
  Basis count{};
  Basis list{};   // It holds one class's scores.
  Basis tally{};  // It counts one class's trials at each score.
  Basis bin{};    // It holds the scores that are counted so.
  Basis name{};   // Of a sample or a person. One that is only offered names no side of a trial.
  Basis person{};
  Basis body_part{};  // Another finger of the same person is an impostor.
  Basis take{};       // Another take of the same finger is not.
  Basis probe{};
  Basis model{};
  Basis join{};  // A row number is only offered.
  Basis facet{};

  TrialClass list_class = TrialClass::kOther;
  Mixing mixing{};
  Words words;  // Of its heading, less those of its role: `cm-score` and `cm-label` go together.
  Words kind;   // Less those of its side: `query_cam` and `gallery_cam` are alike.
};

/// What a row's own cells may say of its class.
struct RowTruth {
  Truth truth;
  Basis basis{};
  bool meaning_is_fixed = true;
  bool may_be_decision = false;  // It is, if the scores split exactly by it.
};

struct MatrixRoles {
  ByNames truth;  // Without its rule.
  std::vector<std::string> columns;
  bool has_names = false;
  bool has_same_names = false;  // On both sides, in the same order.
};

struct Table {
  std::size_t file = 0;
  const Survey* survey = nullptr;
  FileOptions options;
  std::string path;  // Without the folders that all the files share.

  std::vector<Use> told_uses;
  std::vector<Roles> roles;
  std::vector<RowTruth> truths;

  Basis list{};  // The whole file is one class's.
  TrialClass list_class = TrialClass::kOther;
  Words words;         // Of its path, less its class.
  std::string system;  // What its name says besides its class.
  Basis gallery{};
  Basis probes{};

  Columns run;  // Numbered or unheaded columns of numbers.
  Basis vectors{};

  Column first_cell;     // If every column from it on holds numbers.
  Meanings cell_labels;  // If those are all labels.
  std::optional<MatrixRoles> matrix;

  std::optional<CurveLayout> curve;       // Its headings or the user say so. It then holds no trials.
  std::vector<CurveLayout> curve_offers;  // Only its values suggest these.

  [[nodiscard]] std::size_t width() const { return survey->columns.size(); }
  [[nodiscard]] const Profile& operator[](std::size_t column) const { return survey->columns[column]; }
  [[nodiscard]] bool has_header() const { return survey->header.exists(); }

  /// Whether it takes part in finding the trials.
  [[nodiscard]] bool may_hold_trials() const { return !options.is_unused && !curve && !survey->is_shard; }

  /// The columns that have this role on at least this basis, less those `taken`.
  [[nodiscard]] Columns with(Basis Roles::* role, Basis least = Basis::kOffered,
                             const Columns& taken = {}) const;
  [[nodiscard]] bool has_truth(Basis least) const;

  /// The column that an option's value names.
  [[nodiscard]] Column find(std::string_view reference) const;
  /// The reverse: its heading if that is unique, else its number.
  [[nodiscard]] std::string reference(std::size_t column) const;
  [[nodiscard]] Columns told(Role role) const;
  [[nodiscard]] Column told_one(Role role) const;
  [[nodiscard]] std::vector<Filter> filters() const;
  [[nodiscard]] Setting setting(std::string option, std::string value) const;

  /// One column of the survey's sample.
  [[nodiscard]] std::vector<std::string> sampled(std::size_t column) const;
  [[nodiscard]] double number(const KeptRow& row, std::size_t column) const;
};

using Tables = std::span<const Table>;

/// How many words the two files' names have in common.
[[nodiscard]] std::ptrdiff_t shared_words(const Table& first, const Table& second);

}  // namespace eerlab
