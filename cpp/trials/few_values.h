#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/limits.h"
#include "base/name_index.h"

namespace eerlab {

/// A column of few values, in a byte a row. One that turns out to have many is given up, and is then empty.
class FewValues {
 public:
  void add(std::string_view value) {
    if (has_many_) return;
    const bool repeats = !codes_.empty() && values_.is_named(codes_.back(), value);
    codes_.push_back(repeats ? codes_.back() : static_cast<std::uint8_t>(values_.add(value)));
    if (values_.size() <= limits::kFacetValues) return;
    *this = {};
    has_many_ = true;
  }

  [[nodiscard]] const NameIndex& values() const { return values_; }
  [[nodiscard]] std::uint8_t code(std::size_t row) const { return codes_[row]; }
  [[nodiscard]] std::string_view text(std::size_t row) const {
    return has_many_ ? "" : values_.name(codes_[row]);
  }

 private:
  NameIndex values_;
  std::vector<std::uint8_t> codes_;
  bool has_many_ = false;
};

}  // namespace eerlab
