// Each fast path against the plain one, bit for bit.
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <format>
#include <functional>
#include <numeric>

#include "base/blocks.h"
#include "metrics/bucket_sort.h"
#include "metrics/over_people.h"
#include "rows/plain_lines.h"
#include "support.h"
#include "trials/name_queue.h"

namespace eerlab::testing {
namespace {

using Draw = std::function<double(std::size_t)>;

std::vector<Draw> awkward_distributions(std::mt19937_64& random) {
  return {
      [&](std::size_t) { return normal(random); },
      [&](std::size_t) { return std::round(normal(random) * 1e4) / 1e4; },
      [&](std::size_t k) {
        return k % 1000 == 0 ? normal(random) * 1e9 : std::round(normal(random) * 100) / 100;
      },
      [&](std::size_t k) { return k < 140'000 ? std::round(normal(random)) : normal(random); },
      [&](std::size_t) { return std::exp(-700 * uniform(random)); },
      [&](std::size_t k) { return k % 3 == 0 ? HUGE_VAL * normal(random) : 1e308 * uniform(random); },
      [&](std::size_t k) { return k == 5 ? 1e300 : 5e-324 * static_cast<double>(random() % 50); },
      [](std::size_t k) { return -static_cast<double>(k) / 7; },
      [](std::size_t k) { return k % 2 == 0 ? 0.0 : -0.0; },
  };
}

std::vector<std::uint64_t> bits_of(const SortedScores& scores) {
  std::vector<std::uint64_t> bits;
  for (std::size_t k = 0; k < scores.size(); ++k)
    bits.insert(bits.end(), scores.weight(k), std::bit_cast<std::uint64_t>(scores.value(k)));
  return bits;
}

TEST(FastPaths, TallyAndBucketSortGiveWhatStdSortGives) {
  std::mt19937_64 random(3);
  for (const std::size_t size : {0, 1, 300, 40'000, 170'000}) {
    for (const Draw& draw : awkward_distributions(random)) {
      std::vector<double> scores(size);
      ScorePile pile;
      for (std::size_t k = 0; k < size; ++k) {
        pile.add(scores[k] = draw(k));
        scores[k] += 0.0;
      }
      EXPECT_TRUE(bits_of(std::move(pile).sorted()) == bits_of(SortedScores::one_entry_each(scores))) << size;
    }
  }
}

TEST(FastPaths, BucketSortKeepsEachImpostorWithItsScore) {
  std::mt19937_64 random(4);
  for (const Draw& draw : awkward_distributions(random)) {
    std::vector<double> scores(40'000);
    std::vector<std::vector<ScoredImpostor>> blocks(3);
    for (std::uint32_t k = 0; k < scores.size(); ++k)
      blocks[k % 3].push_back({.oriented_score = scores[k] = draw(k), .participants = {k}, .count = k});
    const std::vector<ScoredImpostor> sorted = bucket_sort(std::move(blocks));
    EXPECT_TRUE(std::ranges::is_sorted(sorted, {}, &ScoredImpostor::oriented_score));
    std::vector<double> found(scores.size(), std::nan(""));
    for (const ScoredImpostor& impostor : sorted)
      found.at(impostor.participants.first) = impostor.oriented_score;
    EXPECT_TRUE(found == scores);
  }
}

TEST(FastPaths, QueuedNamesGetTheNumbersThatSingleOnesDo) {
  std::mt19937_64 random(5);
  NameIndex plain;
  NameIndex queued;
  NameQueue queue(queued);
  std::vector<std::uint32_t> expected;
  std::vector<std::uint32_t> found;
  for (int left = 5000; left-- > 0;) {
    const auto drawn = static_cast<std::uint32_t>(random() % 2000);
    const std::string name = drawn == 0 ? "" : std::string(drawn % 41, 'x') + std::to_string(drawn);
    expected.push_back(plain.add(name));
    if (queue.is_empty() && random() % 2 == 0) {
      found.push_back(queue.number_of(name, drawn));
    } else {
      queue.push(name);
    }
    if (queue.is_full() || left == 0 || random() % 100 == 0)
      std::ranges::copy(queue.take_numbers(), std::back_inserter(found));
  }
  EXPECT_EQ(found, expected);
  for (std::uint32_t number = 0; number < plain.size(); ++number)
    EXPECT_EQ(queued.name(number), plain.name(number));
}

TEST(FastPaths, BlocksVisitRowsAsALoopDoes) {
  for (const std::size_t size : {0, 1, 4096, 10'000}) {
    std::size_t next = 0;
    for_each_row(size, [&next](std::size_t row) { EXPECT_EQ(row, next++); });
    EXPECT_EQ(next, size);
    next = 0;
    EXPECT_EQ(all_rows(size, [&next](std::size_t) { return ++next < 5000; }), size < 5000);
    EXPECT_EQ(next, std::min<std::size_t>(size, 5000));
  }
}

TEST(FastPaths, CountedRowsMergeWithTheTally) {
  ScorePile pile;
  std::vector<double> scores;
  for (std::size_t k = 0; k < 150'000; ++k) {
    const double score = k % 97 == 0 ? 1.0 / static_cast<double>(k + 1) : static_cast<double>(k % 50) / 10;
    const Count trials = k % 101 == 0 ? k % 4 : 1;
    pile.add(score, trials);
    scores.insert(scores.end(), trials, score);
  }
  EXPECT_TRUE(bits_of(std::move(pile).sorted()) == bits_of(SortedScores::one_entry_each(scores)));
}

std::string random_number(std::mt19937_64& random) {
  const double value = normal(random) * (random() % 4 == 0 ? 1000 : 1);
  switch (random() % 12) {
    case 0:
      return std::format("{}", value);
    case 1:
      return std::format("{:.3e}", value);
    case 2:
      return std::array{"nan", "inf",   "-0.0",  "+0.5",       ".5",
                        "5.",  "1e999", "0.5E1", "9.99999999", "-9.9999999"}[random() % 10];
    case 3:
      return std::format("{:.{}f}", value, 9 + (random() % 14));
    default:
      return std::format("{:.{}f}", value, random() % 9);
  }
}

/// Quotes keep a line off these fast paths, and small chunks keep it out of a block.
void expect_same_when_quoted(const std::function<std::string(std::string_view quote)>& write) {
  const Options options{.direction = {Direction::kHigher}};
  const auto plain = read({{"scores.csv", write("")}}, options);
  const auto quoted = read({{"scores.csv", write("\"")}}, options, 16);
  for (const auto& problem : {plain->problem(), quoted->problem()})
    ASSERT_FALSE(problem) << "cause " << static_cast<int>(problem->code) << ", line " << problem->line;
  const System& fast = plain->systems().front();
  const System& slow = quoted->systems().front();
  EXPECT_TRUE(bits_of(fast.curve.genuine()) == bits_of(slow.curve.genuine()));
  EXPECT_TRUE(bits_of(fast.curve.impostor()) == bits_of(slow.curve.impostor()));
  EXPECT_EQ(fast.left_out.at(0).count, slow.left_out.at(0).count);
  EXPECT_EQ(fast.left_out.at(0).lines, slow.left_out.at(0).lines);
}

TEST(FastPaths, PlainLinesReadAsTheTokenizerDoes) {
  for (const bool label_first : {false, true}) {
    for (const auto& spelling : {std::pair(",", "\n"), std::pair(" ", "\r\n"), std::pair("\t", "\r")}) {
      const char* const separator = spelling.first;
      const char* const line_end = spelling.second;
      expect_same_when_quoted([&](std::string_view quote) {
        std::mt19937_64 random(4);
        const auto line = [&](const std::string& score, std::string_view label) {
          return std::format("{}{}{}{}", label_first ? label : score, separator, label_first ? score : label,
                             line_end);
        };
        std::string text = line("score", "label");
        for (int k = 0; k < 6000; ++k) {
          const std::string score = std::format("{0}{1}{0}", quote, random_number(random));
          text += line(score, std::array{"target", "nontarget", "nontarget", "Target"}[random() % 4]);
        }
        return text;
      });
    }
  }
}

TEST(FastPaths, LongDecimalsRoundAsTheLibraryDoes) {
  std::mt19937_64 random(9);
  for (int k = 0; k < 30'000; ++k) {
    // Anywhere, then next to a power of two, then next to the middle of two doubles.
    long double value = 10 * uniform(random) / static_cast<double>(1U << (random() % 12));
    if (k % 3 == 1) value = std::ldexp(1 + ((uniform(random) - 0.5L) * 1e-14L), 3 - (k % 13));
    if (k % 3 == 2) value = (value + std::nextafter(static_cast<double>(value), 0.0)) / 2;
    const std::string cell = std::format("{:.{}f}", value, k % 2 == 0 ? 18 : 8 + (random() % 11));
    double score = 0;
    ASSERT_GT(read_plain_numbers(cell + "\n" + std::string(64, '7'), ',', std::span(&score, 1)), 0);
    ASSERT_EQ(score, parse_number(cell, {})) << cell;
  }
}

TEST(FastPaths, ShortDecimalsAreSpeltAsTheLibraryDoes) {
  std::mt19937_64 random(10);
  for (int k = 0; k < 20'000; ++k) {
    const double drawn = normal(random) * std::pow(10, (k % 14) - 6);
    const double number = std::stod(std::format("{:.{}f}", drawn, random() % 8)) + 0.0;
    if (std::abs(number) < 1e7) ASSERT_EQ(spell(number), std::format("{:.15g}", number));
  }
  EXPECT_EQ(spell(-0x1p53), "-9007199254740992");
}

TEST(FastPaths, PlainMatrixRowsReadAsTheTokenizerDoes) {
  expect_same_when_quoted([](std::string_view quote) {
    std::mt19937_64 random(5);
    std::string text;
    for (int column = 0; column < 12; ++column) text += std::format(",user_{}", column);
    for (int row = 0; row < 400; ++row) {
      text += std::format("\n{0}test_{1}_x{2}{0}", quote, row % 12, row);
      for (int column = 0; column < 12; ++column)
        text += "," + (column == row % 12 && row % 5 > 0 ? "5000.5" : random_number(random));
    }
    return text;
  });
}

/// Keeping the trials takes them one at a time.
void expect_same_one_at_a_time(const File& file, Count left_out) {
  const auto session = read({file}, {.direction = {Direction::kHigher}}, 5000);
  ASSERT_FALSE(session->problem());
  session->start_details();
  feed(*session, {file});
  ASSERT_FALSE(session->problem());
  const TrialTable& table = session->trials(0);
  Scores scores;
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    if (const double score = table.scores[0][trial]; !std::isnan(score))
      (table.genuine[trial] != 0 ? scores.genuine : scores.impostor).push_back(score);
  }
  const System& fast = session->systems().front();
  EXPECT_EQ(all_points(fast.curve), all_points(curve_of(scores)));
  EXPECT_EQ(fast.left_out.at(0).count, left_out);
}

TEST(FastPaths, WholeMatrixRowsPartAsSingleCellsDo) {
  std::mt19937_64 random(6);
  std::string text;
  for (int column = 0; column < 12; ++column) text += std::format(",user_{}", column);
  for (int row = 0; row < 60; ++row) {
    text += std::format("\ntest_{}_x{}", row % 12, row);
    for (int column = 0; column < 12; ++column)
      text += row == 5 * column ? "," : std::format(",{}", normal(random) + (row % 12 == column ? 3 : 0));
  }
  expect_same_one_at_a_time({"scores.csv", text}, 12);
}

TEST(FastPaths, PlainNumbersPartAsSingleRowsDo) {
  std::mt19937_64 random(7);
  const std::string header =
      "{'descr': [('label', '<i4'), ('score', '<f8')], 'fortran_order': False, 'shape': (9000,), }\n";
  std::string bytes = std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(header.size()) + '\0' + header;
  const auto append = [&bytes](auto value) {
    bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
  };
  for (int row = 0; row < 9000; ++row) {
    const std::int32_t label = row % 5 == 4 ? 1 : 0;
    append(label);
    append(row % 1000 == 7 ? std::nan("") : normal(random) + (3 * label));
  }
  expect_same_one_at_a_time({"scores.npy", bytes}, 9);
}

}  // namespace
}  // namespace eerlab::testing
