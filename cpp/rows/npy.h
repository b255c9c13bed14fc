#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rows/row.h"

namespace eerlab {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

/// Reads a NumPy vector as one column and a matrix as rows. A matrix of one or two long rows is turned
/// into columns. Takes floats, integers and booleans in either byte order.
class NpyReader final : public ByteSink {
 public:
  explicit NpyReader(RowSink& sink) : sink_(&sink) {}

  [[nodiscard]] Status push(std::string_view bytes) override;
  [[nodiscard]] Status finish() override;

  struct Array {
    char kind = 'f';
    std::size_t item_bytes = 8;
    bool big_endian = false;
    std::size_t rows = 0;
    std::size_t columns = 0;
    bool by_column = false;  // A row's items are scattered, so the whole array must arrive first.
  };

 private:
  [[nodiscard]] Status read_header();
  [[nodiscard]] Status read_rows(const Array& array);

  RowSink* sink_;
  std::string pending_;
  std::optional<Array> array_;
  Row row_;
};

}  // namespace eerlab
