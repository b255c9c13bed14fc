// The formulas that need only counts, against values worked out by hand.
#include <gtest/gtest.h>

#include <cmath>

#include "analyses/deploy.h"
#include "analyses/spoof_trials.h"
#include "metrics/accuracy.h"
#include "metrics/across_groups.h"
#include "metrics/calibration.h"
#include "metrics/leads.h"
#include "metrics/ranks.h"
#include "metrics/spoof.h"
#include "support.h"

namespace eerlab::testing {
namespace {

CountedPoint errors_among(Count false_accepts, Count impostor, Count false_rejects, Count genuine) {
  return {{.false_accepts = false_accepts, .false_rejects = false_rejects},
          {.genuine = genuine, .impostor = impostor}};
}

TEST(Formulas, FoldsWeighTheSameWhateverTheirSize) {
  const std::vector folds{errors_among(1, 5, 0, 5), errors_among(10, 60, 20, 40), errors_among(0, 0, 1, 5)};
  const FoldAccuracies found = over_folds(folds);
  EXPECT_EQ(found.accuracies, (std::vector{0.9, 0.7, 0.8}));
  EXPECT_NEAR(found.mean, 0.8, 1e-15);
  EXPECT_NEAR(found.deviation, std::sqrt(0.02 / 3), 1e-15);
}

TEST(Formulas, AttacksGiveTheWorstApcerAndThePooledBpcer) {
  const std::vector groups{errors_among(1, 100, 0, 0), errors_among(3, 10, 0, 0), errors_among(0, 0, 1, 10),
                           errors_among(0, 0, 1, 30)};
  const AcrossGroups found = across_groups(groups);
  EXPECT_EQ(found.apcer, 0.3);
  EXPECT_EQ(found.bpcer, 0.05);
  EXPECT_DOUBLE_EQ(found.acer.value(), 0.175);
  EXPECT_EQ(found.highest_frr, 0.1);
  EXPECT_DOUBLE_EQ(found.far_ratio.value(), 30);
  EXPECT_DOUBLE_EQ(found.frr_ratio.value(), 3);
}

TEST(Formulas, GroupsWithBothClassesAreNoAttacks) {
  const AcrossGroups found = across_groups(std::vector{errors_among(1, 8, 0, 4), errors_among(4, 8, 1, 4)});
  EXPECT_EQ(found.highest_far, 0.5);
  EXPECT_EQ(found.far_ratio, 4);
  EXPECT_EQ(found.highest_frr, 0.25);
  EXPECT_EQ(found.frr_ratio, std::nullopt);
  EXPECT_FALSE(found.apcer || found.bpcer || found.acer);
}

TEST(Formulas, AttacksWithNoBonaFideTrialHaveNoAcer) {
  const AcrossGroups found = across_groups(std::vector{errors_among(1, 8, 0, 0)});
  EXPECT_EQ(found.highest_far, 0.125);
  EXPECT_FALSE(found.highest_frr || found.frr_ratio || found.acer);
}

TEST(Formulas, TpirIsOfMatedProbesAndFpirOfTheOthers) {
  const OperatingPoint lenient{.threshold = 0.4, .false_accepts = 30, .false_rejects = 50};
  const OperatingPoint strict{.threshold = 0.9, .false_accepts = 0, .false_rejects = 150};
  const OpenSetRates found = open_set_rates({.mated = 200,
                                             .non_mated = 300,
                                             .targets = {0.1, 0.001},
                                             .best = {lenient, strict},
                                             .curve = {strict}});
  ASSERT_EQ(found.at_fpir.size(), 2U);
  EXPECT_EQ(found.at_fpir[0].threshold, 0.4);
  EXPECT_EQ(found.at_fpir[0].fpir, 0.1);
  EXPECT_EQ(found.at_fpir[0].found, 150U);
  EXPECT_EQ(found.at_fpir[0].tpir, 0.75);
  EXPECT_TRUE(found.at_fpir[0].measurable);
  EXPECT_FALSE(found.at_fpir[0].rough);
  EXPECT_FALSE(found.at_fpir[1].measurable);
  EXPECT_TRUE(found.at_fpir[1].rough);
  ASSERT_EQ(found.curve.size(), 1U);
  EXPECT_EQ(found.curve[0].tpir, 0.25);
}

TEST(Formulas, AVerifierStandsOneScorePastItsEerPoint) {
  // The EER point of each is at ±5, with one error in each class.
  EXPECT_EQ(tandem_point(curve_of({.genuine = {3, 6, 7, 8}, .impostor = {1, 2, 4, 5}})),
            (OperatingPoint{.threshold = 4, .false_accepts = 2, .false_rejects = 1}));
  EXPECT_EQ(
      tandem_point(curve_of({.genuine = {-3, -6, -7, -8}, .impostor = {-1, -2, -4, -5}}, false)).threshold,
      -4);
  EXPECT_EQ(tandem_point(curve_of({.genuine = {1}, .impostor = {1}})).threshold, 1);
}

TEST(Formulas, AVerifiersThreeRatesAreTakenThere) {
  const std::vector<File> files{{"asv.csv",
                                 "score,label\n3,target\n6,target\n7,target\n8,target\n"
                                 "1,nontarget\n2,nontarget\n4,nontarget\n5,nontarget\n"
                                 "0,spoof\n3.5,spoof\n4,spoof\n4.5,spoof\n9,spoof\n"}};
  const auto session = read(files);
  SpoofTrials spoofs;
  spoofs.start(*session);
  feed(*session, files);
  spoofs.finish();
  const Verifier found = spoofs.as_verifier(0).value();
  EXPECT_EQ(found.threshold, 4);
  EXPECT_EQ(found.far, 0.5);
  EXPECT_EQ(found.frr, 0.25);
  EXPECT_EQ(found.spoof_accepted, 0.6);
}

constexpr Totals kThirtyEach{.genuine = 30, .impostor = 30};

TEST(Formulas, ADifferenceThatTouchesZeroIsUnclear) {
  EXPECT_EQ(eer_verdict({.low = 0.001, .high = 0.2}, kThirtyEach, kThirtyEach), EerVerdict::kHigher);
  EXPECT_EQ(eer_verdict({.low = -0.2, .high = -0.001}, kThirtyEach, kThirtyEach), EerVerdict::kLower);
  EXPECT_EQ(eer_verdict({.low = 0, .high = 0.2}, kThirtyEach, kThirtyEach), EerVerdict::kUnclear);
  EXPECT_EQ(eer_verdict({.low = -0.2, .high = 0}, kThirtyEach, kThirtyEach), EerVerdict::kUnclear);
}

TEST(Formulas, APairedVerdictGoesBeforeSeparateIntervals) {
  using Leads = std::vector<std::vector<std::size_t>>;
  const std::vector<Contender> eers{{kThirtyEach, {.low = 0.1, .high = 0.2}},
                                    {kThirtyEach, {.low = 0.2, .high = 0.3}},
                                    {kThirtyEach, {.low = 0.25, .high = 0.4}}};
  EXPECT_EQ(clear_leads(eers, {}), (Leads{{2}, {}, {}}));
  const std::vector<PairedVerdict> pairs{
      {0, 1, EerVerdict::kHigher}, {0, 2, EerVerdict::kUnclear}, {1, 2, EerVerdict::kLower}};
  EXPECT_EQ(clear_leads(eers, pairs), (Leads{{1}, {}, {1}}));
}

TEST(Formulas, NoLeadIsClearWithUnderThirtyTrialsInAClass) {
  constexpr Totals kFew{.genuine = 29, .impostor = 1000};
  EXPECT_EQ(eer_verdict({.low = 0.1, .high = 0.2}, kThirtyEach, kFew), EerVerdict::kUnclear);
  const std::vector<Contender> eers{{kFew, {.low = 0, .high = 0.1}},
                                    {kThirtyEach, {.low = 0.3, .high = 0.4}}};
  EXPECT_TRUE(clear_leads(eers, {})[0].empty());
}

TEST(Formulas, ATargetTakesAsManyPeopleAsItsInverse) {
  EXPECT_EQ(verdict_over_people(0.002, 499), Verdict::kLikeThese);
  EXPECT_EQ(verdict_over_people(0.002, 500), Verdict::kPeople);
  EXPECT_EQ(far_target({.target = 0.002}, kThirtyEach).people_needed, 500);
  EXPECT_EQ(far_target({.target = 0.003}, kThirtyEach).people_needed, 334);
  EXPECT_FALSE(far_target({.target = 0}, kThirtyEach).people_needed);
}

TEST(Formulas, TheSuggestedTargetIsTheStrictestThatIsShownAndCheap) {
  const auto entry = [](double target, Verdict verdict, Count false_rejects) {
    return AdvisedTarget{target, {{.false_rejects = false_rejects}, verdict}};
  };
  const auto suggested = [](const std::vector<AdvisedTarget>& advice) {
    return suggested_target(advice, {.genuine = 100, .impostor = 100'000});
  };
  constexpr Verdict kShown = Verdict::kTrials;
  EXPECT_EQ(suggested({entry(0.01, kShown, 1), entry(0.001, kShown, 10), entry(0.0001, kShown, 11)}), 0.001);
  EXPECT_EQ(suggested({entry(0.01, kShown, 50), entry(0.001, kShown, 60)}), 0.01);
  EXPECT_FALSE(
      suggested({entry(0.1, kShown, 0), entry(0.01, Verdict::kLikeThese, 1), entry(0.005, kShown, 1)}));
}

TEST(Formulas, OnlyAThresholdThatABoundChoseHasAMargin) {
  const OperatingPoint best{.threshold = 0.5};
  const OperatingPoint stricter{.threshold = 0.6};
  EXPECT_TRUE(advised(stricter, Verdict::kFewPeople, best).has_margin);
  EXPECT_FALSE(advised(best, Verdict::kFewPeople, best).has_margin);
  EXPECT_FALSE(advised(best, Verdict::kSample, best).has_margin);
  EXPECT_FALSE(advised({}, Verdict::kUnmeasurable, best).has_margin);
  // Where the sample's best point itself passes the bound, it has the margin.
  for (const Verdict verdict : {Verdict::kPeople, Verdict::kTrials, Verdict::kResampled})
    EXPECT_TRUE(advised(best, verdict, best).has_margin);
}

TEST(Formulas, ThirtyErrorsAndAHundredPeopleAreEnough) {
  EXPECT_TRUE(is_rough({.false_accepts = 1000, .false_rejects = 29}));
  EXPECT_FALSE(is_rough({.false_accepts = 30, .false_rejects = 30}));
  EXPECT_FALSE(are_few(0));
  EXPECT_TRUE(are_few(99));
  EXPECT_FALSE(are_few(100));
}

TEST(Formulas, AnObservedChanceWeighsTheClassesEqually) {
  EXPECT_EQ(observed_chance({.genuine = 3, .impostor = 100}, {.genuine = 8, .impostor = 800}), 0.75);
}

}  // namespace
}  // namespace eerlab::testing
