#include "rows/npy.h"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace eerlab {
namespace {

/// Each row's cells with a comma after each, and a space after the row.
class SpelledRows final : public RowSink {
 public:
  std::string text;

  [[nodiscard]] Status add(const Row& row) override {
    for (std::size_t column = 0; column < row.size(); ++column) text += std::string(row.text(column)) + ",";
    text += ' ';
    return {};
  }
  [[nodiscard]] Status finish() override { return {}; }
};

std::string npy_rows(const std::string& type, const std::string& shape,
                     const std::vector<std::uint64_t>& items) {
  using namespace std::string_literals;
  const std::string header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + shape + "}\n";
  std::string bytes = "\x93NUMPY\x01\x00"s + static_cast<char>(header.size()) + '\0' + header;
  for (const std::uint64_t item : items) bytes.append(std::bit_cast<std::array<char, 8>>(item).data(), 8);
  SpelledRows rows;
  NpyReader reader(rows);
  EXPECT_TRUE(reader.push(bytes).and_then([&reader] { return reader.finish(); }));
  return rows.text;
}

TEST(NpyReader, TurnsLongRowsIntoColumnsUnlessToldToKeepThem) {
  EXPECT_EQ(npy_rows("<i8", "(1, 4)", {1, 2, 3, 4}), "1, 2, 3, 4, ");
  EXPECT_EQ(npy_rows("<i8", "(1, 4), 'keep_rows': True", {1, 2, 3, 4}), "1,2,3,4, ");
  EXPECT_EQ(npy_rows("<i8", "(2, 4)", {1, 2, 3, 4, 5, 6, 7, 8}), "1,5, 2,6, 3,7, 4,8, ");
  EXPECT_EQ(npy_rows("<i8", "(2, 4), 'keep_rows': True", {1, 2, 3, 4, 5, 6, 7, 8}), "1,2,3,4, 5,6,7,8, ");
}

TEST(NpyReader, KeepsEveryDigitOfLongIntegers) {
  EXPECT_EQ(npy_rows("<i8", "(3,)", {7, 9'007'199'254'740'993, ~std::uint64_t{9'007'199'254'740'992}}),
            "7, 9007199254740993, -9007199254740993, ");
  EXPECT_EQ(npy_rows("<u8", "(1,)", {~std::uint64_t{0}}), "18446744073709551615, ");
}

TEST(NpyReader, ReadsNotAvailableAsAnEmptyCell) {
  const auto half = std::bit_cast<std::uint64_t>(0.5);
  EXPECT_EQ(npy_rows("<f8", "(2, 2)", {half, half, 0x7FF8'0000'0000'07A2, half}), "0.5,0.5, ,0.5, ");
}

}  // namespace
}  // namespace eerlab
