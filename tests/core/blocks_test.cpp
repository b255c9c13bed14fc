// Rows and trials that come in blocks, against those that come one at a time. A block needs room to look
// ahead, so chunks of a few bytes never make one.
#include <gtest/gtest.h>

#include <bit>
#include <format>

#include "host.h"
#include "rows/tokenizer.h"

namespace eerlab::testing {
namespace {

constexpr std::size_t kTooFewForABlock = 3;

class BlockRecorder final : public RowSink {
 public:
  std::vector<std::string> rows;
  std::size_t in_blocks = 0;

  Status add(const Row& row) override {
    std::string& text = rows.emplace_back(std::to_string(row.line));
    for (const std::string_view cell : row.cells) text += std::format("<{}>", cell);
    return {};
  }
  Status add_block(const RowBlock& block) override {
    in_blocks += block.size;
    return RowSink::add_block(block);
  }
  Status finish() override { return {}; }

  void read(std::string_view text, char separator, std::size_t chunk_bytes) {
    Tokenizer tokenizer({.separator = separator}, *this);
    for (std::size_t start = 0; start < text.size(); start += chunk_bytes)
      ASSERT_TRUE(tokenizer.push(text.substr(start, chunk_bytes)));
    ASSERT_TRUE(tokenizer.finish());
  }
};

template <std::size_t Size>
const char* mostly_first(const std::array<const char*, Size>& choices, std::mt19937_64& random) {
  return choices.at(random() % 12 == 0 ? random() % Size : 0);
}

TEST(Blocks, HoldTheRowsThatTheTokenizerGives) {
  constexpr std::array kCells{"a/1.wav", "",          " ",      " b ",    "\"c\"",  "\"\"", "\" d \"",
                              "\"e,f\"", R"("g""h")", "\"i\" ", "j\"k\"", "\"l\"m", "张三", "\u3000n",
                              "\u00a0",  "\ufeffo",   "\ufeff", "p\tq",   "r s",    "\x01", "#"};
  constexpr std::array kLineEnds{"\n", "\r\n", "\r", " \n", "\n\n", ",\n", "\r\r\n"};
  for (const char separator : {',', ' ', '\t', ';'}) {
    std::mt19937_64 random(separator);
    std::string text;
    for (int cell = 1; cell <= 9000; ++cell) {
      text += mostly_first(kCells, random);
      text += cell % 3 == 0 ? mostly_first(kLineEnds, random) : std::string(1, separator);
    }
    BlockRecorder fast;
    BlockRecorder plain;
    fast.read(text, separator, 5000);
    plain.read(text, separator, kTooFewForABlock);
    EXPECT_EQ(fast.rows, plain.rows);
    EXPECT_GT(2 * fast.in_blocks, fast.rows.size());
    EXPECT_EQ(plain.in_blocks, 0);
  }
}

/// Every kept trial, and what was left out.
std::vector<std::string> all_of_a_reading(const File& file, std::size_t chunk_bytes) {
  const Options options = with_roles({{Role::kGroup, "site"}});
  const auto session = read({file}, options, chunk_bytes);
  if (session->problem()) return {};
  session->start_details();
  feed(*session, {file}, chunk_bytes);
  const TrialTable& table = session->trials(0);
  std::vector<std::string> lines;
  lines.reserve(table.size());
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    lines.push_back(std::format("{} {} {} {} {} {} {} {}", table.lines[trial], table.probes[trial],
                                table.names.name(table.probes[trial]), table.names.name(table.models[trial]),
                                table.group_names.name(table.groups[trial]), table.genuine[trial],
                                std::bit_cast<std::uint64_t>(table.scores.at(0)[trial]),
                                std::bit_cast<std::uint64_t>(table.scores.at(1)[trial])));
  }
  for (const System& system : session->systems()) {
    lines.push_back(std::format("{} {}", system.curve.totals().genuine, system.auc));
    for (const LeftOut& entry : system.left_out)
      lines.push_back(std::format("{} {} {}", entry.count, entry.genuine, entry.lines.back()));
  }
  return lines;
}

TEST(Blocks, GiveTheTrialsThatSingleRowsDo) {
  constexpr std::array kOddScores{
      "", "NaN", "1e-3", "+0.5", "50%", "-0.0", "12", "0.12345678901234567", "\"0.25\""};
  constexpr std::array kOddLabels{"Target", "", "spoof", "\"nontarget\""};
  const std::string header = "model,probe,score_a,score_b,label,site\n";
  std::mt19937_64 random(1);
  std::string text = header;
  for (int row = 0; row < 4000; ++row) {
    const bool genuine = random() % 2 == 0;
    const auto score = [&] {
      return random() % 50 == 0 ? kOddScores.at(random() % kOddScores.size())
                                : std::format("{:.{}f}", normal(random) + (genuine ? 3 : 0), 2 + (row % 9));
    };
    const std::uint64_t person = random() % 300;
    const char* const label = genuine ? "target" : "nontarget";
    text += csv_line({std::format("p{}/enrol.wav", person),
                      std::format("p{}/{}.wav", person + (genuine ? 0 : 1), row % 7), score(), score(),
                      row % 61 == 60 ? kOddLabels.at(random() % kOddLabels.size()) : label,
                      row % 3 == 0 ? "north" : "south"});
    if (row % 1500 == 700) text += header + "#,a remark,0.5,0.5,target,north\n";
  }
  const std::vector<std::string> plain = all_of_a_reading({"a.csv", text}, kTooFewForABlock);
  EXPECT_GT(plain.size(), 3900);
  EXPECT_EQ(all_of_a_reading({"a.csv", text}, 1 << 16), plain);
}

}  // namespace
}  // namespace eerlab::testing
