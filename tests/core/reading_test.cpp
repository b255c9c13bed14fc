// The reader's own guarantees. Each format and spelling is tested through the real WebAssembly, in
// tests/engine.
#include <gtest/gtest.h>

#include <format>

#include "base/limits.h"
#include "rows/tokenizer.h"
#include "support.h"
#include "trials/key_lookahead.h"

namespace eerlab::testing {
namespace {

class Recorder final : public RowSink {
 public:
  std::string rows;

  Status add(const Row& row) override {
    rows += std::to_string(row.line) + ":";
    for (const std::string_view cell : row.cells) rows += std::format("<{}>", cell);
    return {};
  }
  Status finish() override { return {}; }
};

std::string rows_of(std::string_view text, char separator, std::size_t chunk_bytes) {
  Recorder recorder;
  Tokenizer tokenizer({.separator = separator}, recorder);
  for (std::size_t start = 0; start < text.size(); start += chunk_bytes)
    EXPECT_TRUE(tokenizer.push(text.substr(start, chunk_bytes)));
  return tokenizer.finish() ? recorder.rows : "refused";
}

TEST(Tokenizer, ReadsQuotesPaddingAndLineEndsInChunksOfAnySize) {
  for (std::size_t chunk = 1; chunk < 40; ++chunk) {
    EXPECT_EQ(rows_of("\ufeff\"a,\"\"b\" , c\r\n\r\n,\n\"two\nlines\",5\" disk\rx,", ',', chunk),
              "1:<a,\"b><c>4:<two\nlines><5\" disk>6:<x><>");
    EXPECT_EQ(rows_of("  a \t b  \n\"c d\" e", ' ', chunk), "1:<a><b>2:<c d><e>");
    EXPECT_EQ(rows_of("a,\"b\nc,d\n", ',', chunk), "refused");
  }
}

TEST(KeyLookahead, PassesOnTheSameRowsInOrder) {
  std::mt19937_64 random(8);
  Key key;
  std::string text;
  for (std::size_t row = 0; row < 500; ++row) {
    const std::string name = std::to_string(row) + std::string(random() % 20, 'x');
    text += name + (row % 90 == 0 ? ",\"a\"\"b\",c\n" : ",a\n");
    if (row % 2 == 0) continue;
    Row listed;
    listed.cells = {name};
    key.entries.emplace_back();
    key.name_last(TrialName().read(listed, {{.column = 0}}));
  }
  auto recorder = std::make_unique<Recorder>();
  const std::string& rows = recorder->rows;
  const std::vector<NameColumn> join{{.column = 0}};
  KeyLookahead lookahead(std::move(recorder), key, join);
  Tokenizer tokenizer({.separator = ','}, lookahead);
  for (std::size_t start = 0; start < text.size(); start += 3000)
    ASSERT_TRUE(tokenizer.push(text.substr(start, 3000)));
  ASSERT_TRUE(tokenizer.finish());
  EXPECT_EQ(rows, rows_of(text, ',', 1));
}

TEST(Numbers, ReadAsPeopleWriteThem) {
  for (const char* cell : {"0.5", "+.5", "5e-1", "0,5", "50%", "０．５", "[0.5]", "tensor(0.5)"})
    EXPECT_EQ(parse_number(cell, {}), 0.5) << cell;
  for (const char* cell : {"", "NaN", "N/A", "null", "#DIV/0!"})
    EXPECT_TRUE(std::isnan(parse_number(cell, {}).value_or(0))) << cell;
  for (const char* cell : {"1,234", "0.5x", "1.2.3", "0x10", "1 2", "see note"})
    EXPECT_EQ(parse_number(cell, {}), std::nullopt) << cell;
  EXPECT_EQ(parse_number("−1,234.5", {}), -1234.5);
  EXPECT_EQ(parse_number("1.234,5", {.decimal_mark = ','}), 1234.5);
  EXPECT_EQ(parse_number("1,234", {.grouped = true}), 1234);
}

TEST(Reading, NeitherRowOrderNorChunkSizeChangesAPoint) {
  std::mt19937_64 random(6);
  for (int round = 0; round < 60; ++round) {
    const Scores scores = tie_heavy_scores(random);
    std::vector<std::string> lines;
    lines.reserve(scores.genuine.size() + scores.impostor.size());
    for (const double score : scores.genuine) lines.push_back(std::format("{},1\r\n", score));
    for (const double score : scores.impostor) lines.push_back(std::format("{},0\r\n", score));
    for (std::size_t k = lines.size(); k > 1; --k) std::swap(lines[k - 1], lines[random() % k]);
    std::string text = "score,label\r\n";
    for (const std::string& line : lines) text += line;
    const auto session =
        read({{"scores.csv", text}}, {.direction = {Direction::kHigher}}, 1 + (random() % 90));
    ASSERT_FALSE(session->problem()) << text;
    EXPECT_EQ(all_points(session->systems().front().curve), naive_sweep(scores));
  }
}

std::string repeated(std::string_view line, int times) {
  std::string text;
  for (int k = 0; k < times; ++k) text += line;
  return text;
}

TEST(Reading, LabelsFirstSeenFarDownAreNotGuessed) {
  const std::string head = "score,label\n" + repeated("0.1234567,0\n", 15'000);
  EXPECT_EQ(read({{"a.csv", head + "0.9,1\n"}})->systems().at(0).curve.totals().genuine, 1);
  const auto surprised = read({{"a.csv", head + "0.9,1\n0.5,2\n"}});
  ASSERT_TRUE(surprised->problem());
  EXPECT_EQ(surprised->problem()->code, Cause::kAskReading);
  EXPECT_EQ(surprised->problem()->line, 15'003);
}

TEST(Reading, SpoofsAreImpostorsOnlyUntilRealOnesAppear) {
  const std::string head = repeated("0.9123456 target\n0.5123456 spoof\n", 6000);
  EXPECT_EQ(read({{"a", head}})->systems().at(0).curve.totals().impostor, 6000);
  const auto with_real = read({{"a", head + "0.1 nontarget\n"}});
  EXPECT_EQ(with_real->systems().at(0).curve.totals().impostor, 1);
  EXPECT_EQ(with_real->systems().at(0).left_out.at(0).count, 6000);
}

TEST(Reading, RefusesALinePastTheLimit) {
  const auto session = read({{"a.csv", "score,label\n" + repeated("0.5,1\n0.2,0\n", 50) +
                                           std::string(limits::kLineBytes + 70'000, '7')}});
  ASSERT_TRUE(session->problem());
  EXPECT_EQ(session->problem()->code, Cause::kLineTooLong);
  EXPECT_EQ(session->problem()->line, 102);
}

TEST(Reading, NpyTakesHalfFloatsAndBigEndianIntegers) {
  using namespace std::string_literals;
  const auto npy = [](const std::string& type, const std::string& data) {
    const std::string header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (3,), }\n";
    return "\x93NUMPY\x01\x00"s + static_cast<char>(header.size()) + '\0' + header + data;
  };
  const File labels{"labels.npy", npy(">i2", "\x00\x01\xff\xff\x00\x01"s)};
  const auto session = read({{"scores.npy", npy("<f2", "\x00\x3e\x00\xb8\x01\x00"s)}, labels}, {}, 5);
  ASSERT_FALSE(session->problem());
  EXPECT_EQ(all_points(session->systems().front().curve),
            naive_sweep({.genuine = {1.5, 0x1p-24}, .impostor = {-0.5}}));
  EXPECT_EQ(read({{"scores.npy", npy("<f2", "\x00\x3e"s)}, labels})->problem().value_or(Problem{}).code,
            Cause::kNpyDamaged);
}

}  // namespace
}  // namespace eerlab::testing
