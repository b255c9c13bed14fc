// Vectors to trials, against a plain loop over the pairs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/number.h"
#include "host.h"

namespace eerlab::testing {
namespace {

struct Embedding {
  std::string person;
  std::string sample;
  std::vector<double> values;
};
using Embeddings = std::vector<Embedding>;

/// Simulated. Each person's takes lie around a centre of their own, and the people take turns.
Embeddings simulated_embeddings(std::size_t takes, std::size_t dimensions = 9) {
  Embeddings all;
  std::mt19937_64 noise(takes);
  for (std::size_t take = 0; take < takes; ++take) {
    std::mt19937_64 centres(1);
    for (const std::string person : {"ann", "bob", "cat", "dan"}) {
      Embedding& embedding = all.emplace_back(person, person + "_" + std::to_string(take));
      for (std::size_t k = 0; k < dimensions; ++k)
        embedding.values.push_back(normal(centres) + (0.2 * normal(noise)));
    }
  }
  return all;
}

/// The first column is `person` or `sample`, or is absent if `heading` is empty.
File vector_file(std::string name, const std::string& heading, const Embeddings& embeddings) {
  File file{.name = std::move(name), .bytes = heading};
  const std::size_t skipped = heading.empty() ? 1 : 0;
  std::string line;
  for (std::size_t k = 0; k < embeddings.front().values.size(); ++k) line += ",e" + std::to_string(k);
  file.bytes += line.substr(skipped) + "\n";
  for (const auto& [person, sample, values] : embeddings) {
    line = heading == "person" ? person : heading == "sample" ? sample : "";
    for (const double value : values) line += "," + spell(value);
    file.bytes += line.substr(skipped) + "\n";
  }
  return file;
}

double plain_cosine(const Embedding& left, const Embedding& right) {
  double product = 0;
  double left_squares = 0;
  double right_squares = 0;
  for (std::size_t k = 0; k < left.values.size(); ++k) {
    product += left.values[k] * right.values[k];
    left_squares += left.values[k] * left.values[k];
    right_squares += right.values[k] * right.values[k];
  }
  return product / std::sqrt(left_squares * right_squares);
}

double plain_distance(const Embedding& left, const Embedding& right) {
  double squares = 0;
  for (std::size_t k = 0; k < left.values.size(); ++k)
    squares += std::pow(left.values[k] - right.values[k], 2);
  return std::sqrt(squares);
}

Scores each_pair_once(const Embeddings& all, double (*score)(const Embedding&, const Embedding&)) {
  Scores scores;
  for (std::size_t a = 0; a < all.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      (all[a].person == all[b].person ? scores.genuine : scores.impostor).push_back(score(all[a], all[b]));
  }
  return scores;
}

void expect_scores(const Host& host, Scores expected) {
  const Scores found = host.scores();
  for (const auto side : {&Scores::genuine, &Scores::impostor}) {
    std::ranges::sort(expected.*side);
    ASSERT_EQ((found.*side).size(), (expected.*side).size());
    for (std::size_t k = 0; k < (found.*side).size(); ++k)
      EXPECT_NEAR((found.*side)[k], (expected.*side)[k], 1e-12);
  }
}

Options by_cosine() { return for_first_file({.metric = Metric::kCosine}); }

TEST(Embeddings, MeetEachOtherOnce) {
  // The longer vectors are scored in several blocks.
  for (const std::size_t dimensions : {9, 2100}) {
    const Embeddings all = simulated_embeddings(5, dimensions);
    expect_scores(Host({vector_file("v.csv", "person", all)}, by_cosine()),
                  each_pair_once(all, plain_cosine));
  }
}

TEST(Embeddings, AreDistancesByTheEuclideanMetric) {
  const Embeddings all = simulated_embeddings(3);
  const Host host({vector_file("v.csv", "person", all)}, for_first_file({.metric = Metric::kEuclidean}));
  expect_scores(host, each_pair_once(all, plain_distance));
  EXPECT_FALSE(host.system().curve.higher_is_genuine());
}

TEST(Embeddings, AreRefusedBeforeAnyIsScoredIfTheirPairsAreTooManyForThePurpose) {
  const auto refusal = [](std::size_t takes, Purpose purpose, Cause cause) {
    Options options = by_cosine();
    options.purpose = purpose;
    return Host({vector_file("v.csv", "person", simulated_embeddings(takes))}, options).refusal(cause);
  };
  EXPECT_TRUE(refusal(1119, Purpose::kList, Cause::kTooManyToList).ends_with(" 10000000"));
  EXPECT_TRUE(refusal(1582, Purpose::kDetails, Cause::kTooManyForDetail).ends_with(" 20000000"));
  EXPECT_TRUE(check_room(Purpose::kList, limits::kListedScores));
  EXPECT_TRUE(check_room(Purpose::kDetails, limits::kDetailedScores));
}

TEST(Embeddings, NameTheirPeopleForLaterPasses) {
  Host host({vector_file("v.csv", "person", simulated_embeddings(3))}, by_cosine());
  host.find_people();
  EXPECT_EQ(host.session.trials(0).size(), 12 * 11 / 2);
  EXPECT_EQ(std::ranges::count(host.session.trials(0).genuine, 1), 4 * 3);
  EXPECT_EQ(host.session.people(0).enrolled, 4);
}

TEST(Embeddings, LeaveOutTheTrialsOfAZeroVectorOrOfNobody) {
  Embeddings all = simulated_embeddings(4);
  std::ranges::fill(all[5].values, 0);
  const Host with_zero({vector_file("v.csv", "person", all)}, by_cosine());
  all[5] = simulated_embeddings(4)[5];
  all[5].person = "";
  const Host with_nobody({vector_file("v.csv", "person", all)}, by_cosine());

  all.erase(all.begin() + 5);
  expect_scores(with_zero, each_pair_once(all, plain_cosine));
  EXPECT_EQ(with_zero.left_out(LeftOutReason::kMissingScore), "15 (3 genuine) in v.csv: 7");
  expect_scores(with_nobody, each_pair_once(all, plain_cosine));
  EXPECT_EQ(with_nobody.left_out(LeftOutReason::kMissingLabel), "15 (0 genuine) in v.csv: 7");
}

TEST(Embeddings, TakeTheirPeopleFromAListOfTheSameLength) {
  const Embeddings all = simulated_embeddings(3);
  File people{.name = "people.csv", .bytes = "person\n"};
  for (const Embedding& embedding : all) people.bytes += embedding.person + "\n";
  expect_scores(Host({vector_file("v.csv", "", all), people}, by_cosine()),
                each_pair_once(all, plain_cosine));

  const File labels{"people.csv", "label" + people.bytes.substr(6)};
  expect_scores(Host({vector_file("v.csv", "", all), labels}, by_cosine()),
                each_pair_once(all, plain_cosine));

  people.bytes += "ann\n";
  EXPECT_EQ(Host({vector_file("v.csv", "", all), people}, by_cosine()).refusal(Cause::kNamesDiffer),
            "people.csv:0 13 v.csv 12");
}

TEST(Embeddings, MeetAListOfPeopleByNameInAnyOrder) {
  const Embeddings all = simulated_embeddings(3);
  File people{.name = "people.csv", .bytes = "sample,person\n"};
  for (std::size_t k = 0; k < all.size(); ++k)
    people.bytes += csv_line({all[k * 5 % 12].sample, all[k * 5 % 12].person});
  expect_scores(Host({vector_file("v.csv", "sample", all), people}, by_cosine()),
                each_pair_once(all, plain_cosine));
}

TEST(Embeddings, EveryProbeMeetsEveryRowOfTheGallery) {
  const Embeddings probes = simulated_embeddings(3);
  const Embeddings gallery = simulated_embeddings(2);
  Scores expected;
  for (const Embedding& probe : probes) {
    for (const Embedding& model : gallery)
      (probe.person == model.person ? expected.genuine : expected.impostor)
          .push_back(plain_cosine(probe, model));
  }
  expect_scores(
      Host({vector_file("probes.csv", "person", probes), vector_file("gallery.csv", "person", gallery)},
           {.files = {{.metric = Metric::kCosine}, {.metric = Metric::kCosine, .is_gallery = true}}}),
      expected);
}

TEST(Embeddings, AListOfTrialsScoresOnlyThose) {
  const Embeddings all = simulated_embeddings(2);
  const File list{.name = "trials.csv",
                  .bytes =
                      "model,probe,label\nann_0,ann_1,target\nann_0,bob_1,nontarget\nbob_0,bob_1,target\n"
                      "bob_0,ann_1,nontarget\nann_0,ann_9,target\ncat_0,dan_1,spoof\n"};
  const Host host({vector_file("v.csv", "sample", all), list}, by_cosine());
  expect_scores(host, {.genuine = {plain_cosine(all[0], all[4]), plain_cosine(all[1], all[5])},
                       .impostor = {plain_cosine(all[0], all[5]), plain_cosine(all[1], all[4])}});
  EXPECT_EQ(host.left_out(LeftOutReason::kNoScoreForKey), "1 (1 genuine) in trials.csv: 6");
  EXPECT_EQ(host.left_out(LeftOutReason::kSpoof), "1 (0 genuine) in trials.csv: 7");
}

TEST(Embeddings, ABadRowStopsTheReadingAtItsLine) {
  File file = vector_file("v.csv", "person", simulated_embeddings(3));
  const std::string whole = file.bytes;
  file.bytes = whole + "ann,0.1,0.2,0.3,oops,0.5,0.6,0.7,0.8,0.9\n";
  EXPECT_EQ(Host({file}, by_cosine()).refusal(Cause::kNotANumber), "v.csv:14 oops");
  file.bytes = whole + "ann,0.1,0.2\n";
  EXPECT_EQ(Host({file}, by_cosine()).refusal(Cause::kRowWidth), "v.csv:14 3 10");
}

TEST(GivenScores, AColumnForEachPersonOrSampleIsReadAsItStands) {
  // Eight people take turns down the rows and along the columns. A sample against itself is no trial.
  const auto expect_read = [](std::size_t samples, std::size_t columns) {
    std::mt19937_64 random(3);
    File matrix{.name = "scores.csv"};
    File people{.name = "people.csv", .bytes = "person\n"};
    Scores expected;
    for (std::size_t row = 0; row < samples; ++row) {
      people.bytes += std::string("p") + static_cast<char>('a' + (row % 8)) + "\n";
      std::vector<std::string> cells;
      for (std::size_t column = 0; column < columns; ++column) {
        const bool genuine = row % 8 == column % 8;
        const double score = uniform(random) + (genuine ? 1 : 0);
        cells.push_back(spell(score));
        if (columns != samples || row != column)
          (genuine ? expected.genuine : expected.impostor).push_back(score);
      }
      matrix.bytes += csv_line(cells);
    }
    expect_scores(Host({matrix, people}, for_first_file({.spelling = {.shape = Shape::kMatrix}})), expected);
  };
  expect_read(24, 8);
  expect_read(16, 16);
}

}  // namespace
}  // namespace eerlab::testing
