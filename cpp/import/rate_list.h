#pragma once

#include <utility>
#include <vector>

#include "base/limits.h"
#include "base/text.h"
#include "rows/header.h"

namespace eerlab {

/// Reads one of the two files that each hold one of a curve's rates.
class RateList final : public RowSink {
 public:
  /// Both must outlive this.
  RateList(const FileFormat& format, std::vector<std::pair<double, Count>>& rates)
      : data_(format.header), rates_(&rates) {}

  [[nodiscard]] Status add(const Row& row) override {
    if (!data_.is_data(row)) return {};
    // Leaving a row out would pair every later rate with the wrong one.
    const auto rate = row.size() == 1 ? row.number(0) : std::nullopt;
    if (!rate || *rate < 0)
      return refuse_at(row.line, Cause::kBadRate, {shortened(row.text(0)), "1", "list"});
    if (rates_->size() == limits::kReferenceRows)
      return refuse_at(row.line, Cause::kTooManyCurves, {std::to_string(limits::kReferenceRows), "points"});
    rates_->emplace_back(*rate, row.line);
    return {};
  }
  [[nodiscard]] Status finish() override { return {}; }

 private:
  DataRows data_;
  std::vector<std::pair<double, Count>>* rates_;  // With their lines.
};

}  // namespace eerlab
