// Sets, averaged rows, shards, and curves with no scores.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/mean.h"
#include "base/rate_words.h"
#include "base/text.h"
#include "host.h"
#include "metrics/average_precision.h"
#include "metrics/reference.h"

namespace eerlab::testing::experiments {
namespace {

Options for_every_file(const FileOptions& options) { return {.files = std::vector(4, options)}; }

TEST(Sets, AreSplitInOnePassAndInNaturalOrder) {
  const Host host({{"a.csv", "part,score,label\np10,0.9,1\np2,0.8,1\np10,0.1,0\np2,0.2,0\n"}},
                  with_roles({{Role::kSet, "part"}}));
  EXPECT_EQ(host.system(0).set, "p2");
  EXPECT_EQ(host.classes(0), "0.8 | 0.2");
  EXPECT_EQ(host.classes(1), "0.9 | 0.1");
}

TEST(Sets, MayBeNamedInTheKey) {
  const Host host({{"a.csv", "id,score\na,0.9\nb,0.1\nc,0.2\n"},
                   {"key.csv", "id,part,label\na,x,1\nb,x,0\na,y,1\nc,y,0\n"}},
                  for_every_file({.columns = {{Role::kSet, "part"}}}));
  EXPECT_EQ(host.classes(0), "0.9 | 0.1");
  EXPECT_EQ(host.classes(1), "0.9 | 0.2");
}

TEST(Means, DoNotShowTheOrderOfTheirTerms) {
  std::mt19937_64 random(1);
  std::vector<double> terms(200);
  std::ranges::generate(terms, [&random] { return std::round(uniform(random) * 1e4) / 1e4; });
  const auto mean_of_terms = [&terms] {
    Mean mean;
    for (const double term : terms) mean.add(term);
    return mean.value();
  };
  const double first = mean_of_terms();
  for (int turn = 0; turn < 50; ++turn) {
    std::ranges::shuffle(terms, random);
    EXPECT_EQ(mean_of_terms(), first);
  }
}

TEST(Means, AreWeightedByCountsAndNeedOneClass) {
  const Options options = with_roles({{Role::kPer, "video"}});
  const std::string rows = "video,score,label,count\na,0.9,1,3\nb,0.1,0,1\na,0.5,1,1\n";
  EXPECT_EQ(Host({{"a.csv", rows}}, options).classes(), "0.8 | 0.1");
  EXPECT_EQ(Host({{"a.csv", rows + "b,0.2,1,1\n"}}, options).refusal(Cause::kPerConflict),
            "a.csv:5 b class 3 ");
}

TEST(Means, EnrolEachPersonOnce) {
  const Host host({{"gallery.csv", "person,e0,e1\nann,4,0\nann,0,2\nann,nan,1\nbob,0,1\ncy,9,9\n"},
                   {"probes.csv", "person,e0,e1\nann,2,1\nbob,0,4\ncy,9,7\n"}},
                  for_every_file({.metric = Metric::kEuclidean, .enrols_mean = true}));
  EXPECT_EQ(host.scores().genuine, (std::vector<double>{0, 2, 3}));
  EXPECT_EQ(host.left_out(LeftOutReason::kMissingScore), "1 (0 genuine) in gallery.csv: 4");
}

TEST(Shards, MayHaveOneClassAndTheirColumnsInAnyOrder) {
  const Host host(
      {{"run_1.csv", "label,score\nimpostor,0.1\nimpostor,\n"}, {"run_0.csv", "score,label\n0.9,genuine\n"}},
      for_every_file({.pool = "all"}));
  EXPECT_EQ(host.system().name, "run");
  EXPECT_EQ(host.classes(), "0.9 | 0.1");
  EXPECT_EQ(host.left_out(LeftOutReason::kMissingScore), "1 (0 genuine) in run_1.csv: 3");
}

TEST(RateHeadings, NameOneRateAndKeepTheRest) {
  const auto spelt = [](std::string_view heading) {
    const auto named = rate_in_name(heading);
    return named ? word_for(named->rate, "far frr tar trr") + " " + named->rest : "none";
  };
  EXPECT_EQ(spelt("ResNet-50 false non-match rate (%)"), "frr ResNet-50");
  EXPECT_EQ(spelt("TAR (1 - FRR)"), "tar ");
  EXPECT_EQ(spelt("误识率（FAR）"), "far ");
  for (const char* heading : {"TAR@FAR=1e-3", "far_threshold", "score", "farm"})
    EXPECT_EQ(spelt(heading), "none");
}

TEST(References, ComeFromTablesAndFromPairsOfLists) {
  Host host({{"a.csv", "method,FAR (%),TAR (%)\nx,20,95\nx,5,90\ny,1,50\n"},
             {"b_frr.txt", "0.3\n0.1\n"},
             {"b_far.txt", "0.1\n0.3\n"}});
  const std::vector<Reference> references = host.session.importer().references();
  ASSERT_EQ(references.size(), 3U);
  EXPECT_EQ(references[0].points, (std::vector<RatePoint>{{0.05, 0.1}, {0.2, 0.05}}));
  EXPECT_EQ(references[1].eer, std::nullopt);
  EXPECT_EQ(references[2].name, "b");
  EXPECT_DOUBLE_EQ(references[2].eer.value_or(0), 0.2);
  EXPECT_EQ(host.session.importer().previews()[1].truth, TruthKind::kCurve);
}

TEST(References, AreRefusedOrAskedAbout) {
  const auto refusal = [](const char* text, Cause cause) { return Host({{"a.csv", text}}).refusal(cause); };
  EXPECT_EQ(refusal("far,frr\n0.1,0.2\n0.3,0.4\n", Cause::kCurveTurnsBack), "a.csv:3 2 far frr");
  EXPECT_EQ(refusal("far,tar\n0.1,80\n0.3,90\n", Cause::kAskPercent), "a.csv:0 far 0.3 tar");
  EXPECT_EQ(refusal("0.1,0.5\n0.2,0.3\n0.4,0.1\n", Cause::kAskCurve), "a.csv:0");
}

TEST(References, KeepTheirEerWhenThinned) {
  std::mt19937_64 random(2);
  std::vector<RatePoint> points{{0, 1}};
  while (points.size() < 5000) {
    const auto [far, frr] = points.back();
    points.push_back(random() % 2 == 0 ? RatePoint{far + ((1 - far) * uniform(random) / 300), frr}
                                       : RatePoint{far, frr * (1 - (uniform(random) / 100))});
  }
  const std::vector<RatePoint> kept = thinned_reference(points, 100);
  EXPECT_LE(kept.size(), 100U);
  EXPECT_TRUE(reference_eer(kept).has_value());
  EXPECT_EQ(reference_eer(kept), reference_eer(points));
}

TEST(AveragePrecisions, MatchAPlainCount) {
  std::mt19937_64 random(3);
  Scores scores;
  for (int k = 0; k < 60; ++k)
    (k % 3 == 0 ? scores.genuine : scores.impostor)
        .push_back(static_cast<double>(random() % 10) + (k % 3 == 0 ? 3.5 : 0.5));
  const auto plain = [](const std::vector<double>& own, const std::vector<double>& others, double sign) {
    double sum = 0;
    for (const double score : own) {
      const auto reaches = [&](double other) { return sign * other >= sign * score; };
      const auto found = static_cast<double>(std::ranges::count_if(own, reaches));
      sum += found / (found + static_cast<double>(std::ranges::count_if(others, reaches)));
    }
    return sum / static_cast<double>(own.size());
  };
  const AveragePrecision found = average_precision(Host({labelled_file(scores)}).system().curve);
  EXPECT_NEAR(found.genuine, plain(scores.genuine, scores.impostor, 1), 1e-12);
  EXPECT_NEAR(found.impostor, plain(scores.impostor, scores.genuine, -1), 1e-12);
}

}  // namespace
}  // namespace eerlab::testing::experiments
