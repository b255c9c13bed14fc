// However a file is shuffled, grown or padded, it gives the same curve or a question, and never another
// curve.
#include <gtest/gtest.h>

#include <format>

#include "support.h"

namespace eerlab::testing {
namespace {

struct Comparison {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  std::uint64_t take = 0;
  double score = 0;

  [[nodiscard]] bool is_genuine() const { return first == second; }
};

struct Writer {
  std::string header;
  std::string (*row)(const Comparison&);
};

std::vector<Writer> writers() {
  using C = const Comparison&;
  return {
      {"score,label", [](C c) { return std::format("{},{:d}", c.score, c.is_genuine()); }},
      {"", [](C c) { return std::format("{:d},{}", c.is_genuine(), c.score); }},
      {"score,ok", [](C c) { return std::format("{},{}", c.score, c.is_genuine()); }},
      {"", [](C c) { return std::format("p{},p{},{}", c.first, c.second, c.score); }},
      {"probe_id,model_id,score", [](C c) { return std::format("{:02},{},{}", c.first, c.second, c.score); }},
      {"subject1,sample1,subject2,sample2,score",
       [](C c) { return std::format("{},{},{},{},{}", c.first, c.take % 4, c.second, c.take / 4, c.score); }},
      {"",
       [](C c) {
         return std::format("p{}/{}.wav,p{}/x.wav,{},{}", c.first, c.take, c.second, c.score,
                            c.is_genuine() ? "target" : "nontarget");
       }},
  };
}

std::vector<Comparison> comparisons(std::size_t size, std::mt19937_64& random) {
  std::vector<Comparison> all(size);
  for (Comparison& one : all) {
    one = {.first = 2 + (random() % 12), .second = 2 + (random() % 12), .take = random() % 16};
    one.score = (std::round(20 * normal(random)) + (one.is_genuine() ? 50 : 0)) / 128;
  }
  return all;
}

/// Whether it was read unasked.
bool expect_same_curve_or_question(const Writer& writer, const std::vector<Comparison>& all, int padding,
                                   std::mt19937_64& random) {
  const std::array<std::string, 4> headings{"", ",masked", ",blur", ",site"};
  std::string text =
      writer.header.empty() ? "" : writer.header + headings[static_cast<std::size_t>(padding)] + "\n";
  Scores scores;
  for (const Comparison& one : all) {
    const std::array<std::string, 4> extra{"", std::format(",{}", random() % 2),
                                           std::format(",{:.3}", uniform(random)),
                                           std::format(",s{}", random() % 3)};
    text += writer.row(one) + extra[static_cast<std::size_t>(padding)] + "\n";
    (one.is_genuine() ? scores.genuine : scores.impostor).push_back(one.score);
  }
  const auto session = read({{"a.csv", text}});
  if (session->problem()) {
    EXPECT_EQ(session->problem()->code, Cause::kAskReading) << text.substr(0, 200);
    return false;
  }
  EXPECT_EQ(all_points(session->systems().front().curve), naive_sweep(scores)) << text.substr(0, 200);
  return true;
}

TEST(Invariance, ShuffledOrGivenAnIrrelevantColumn) {
  std::mt19937_64 random(10);
  for (const Writer& writer : writers()) {
    for (int padding = 0; padding < 4; ++padding) {
      const bool is_read = expect_same_curve_or_question(writer, comparisons(300, random), padding, random);
      EXPECT_TRUE(is_read || padding > 0) << writer.header;
    }
  }
}

TEST(Invariance, GrownPastItsHeadWithTheGenuineRowsLast) {
  std::mt19937_64 random(11);
  int padding = 0;
  for (const Writer& writer : writers()) {
    auto all = comparisons(13'000, random);
    std::ranges::stable_sort(all, {}, &Comparison::is_genuine);
    EXPECT_TRUE(expect_same_curve_or_question(writer, all, padding++ % 2, random)) << writer.header;
  }
}

TEST(Reading, NoticesAFileThatChanges) {
  std::string text = "score,label\n";
  for (int k = 0; k < 9000; ++k) text += "0.75,1\n0.125,0\n";
  for (const std::size_t place : {std::size_t{14}, text.size() - 4}) {
    const auto session = read({{"a.csv", text}});
    std::string changed = text;
    changed[place] = '9';
    session->start_details();
    feed(*session, {{"a.csv", changed}});
    EXPECT_EQ(session->problem().value_or(Problem{}).code, Cause::kFileChanged);
  }
}

}  // namespace
}  // namespace eerlab::testing
