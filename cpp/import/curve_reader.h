#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "layout/layout.h"
#include "metrics/reference.h"

namespace eerlab {

/// A curve that came as rates. It has no counts, and takes no part in the trials.
struct Reference {
  std::string name;
  std::optional<double> eer;
  std::vector<RatePoint> points;  // In a curve's order.
  std::size_t file = 0;
};

/// How a file of curves was read.
struct CurveSummary {
  std::size_t curves = 0;
  Count points = 0;
  Count skipped = 0;  // Rows that gave no point.
  Columns in_percent;
  Columns names;  // Those that turned out to name a curve.
};

/// Reads one file of curves.
class CurveReader final : public RowSink {
 public:
  /// All must outlive this. It adds to `references`, and fills in `summary`.
  CurveReader(const FileFormat& format, const CurveLayout& layout, std::vector<Reference>& references,
              CurveSummary& summary);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  /// The two cells of a point, in the file's own units.
  struct Cells {
    std::array<double, 2> rates{};
    Count line = 0;
  };
  /// What one column's cells show of its unit.
  struct Scale {
    bool has_signs = false;
    double highest = 0;
    Count line_of_highest = 0;
  };

  [[nodiscard]] Result<double> rate_in(const Row& row, std::size_t column);
  [[nodiscard]] Status take_row(const Row& row);
  [[nodiscard]] std::string heading(std::size_t column) const;
  [[nodiscard]] bool is_marked_percent(std::size_t column) const;
  [[nodiscard]] Status settle_units(const CurveLayout::Axes& axes);
  [[nodiscard]] Status check_order(std::vector<Cells>& cells, const CurveLayout::Axes& axes) const;
  [[nodiscard]] double error_rate(double cell, RateColumn column) const;
  [[nodiscard]] std::string name_of(std::size_t curve) const;

  const FileFormat* format_;
  const CurveLayout* layout_;
  std::vector<Reference>* references_;
  CurveSummary* summary_;
  DataRows data_;
  std::string room_;
  NameIndex names_;
  std::vector<std::vector<std::string>> cells_of_name_;
  std::vector<Scale> scales_;
  std::vector<std::vector<Cells>> curves_;  // For each name, one for each pair of columns.
};

}  // namespace eerlab
