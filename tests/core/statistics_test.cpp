#include <gtest/gtest.h>

#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

#include "analyses/deploy.h"
#include "metrics/confidence.h"
#include "metrics/conventions.h"
#include "metrics/figures.h"
#include "metrics/ranks.h"
#include "support.h"

namespace eerlab::testing {
namespace {

TEST(ClopperPearson, AgreesWithBoost) {
  for (const Count trials : {1ULL, 7ULL, 479ULL, 266'772ULL, 100'000'000ULL, 20'000'000'000ULL}) {
    for (const Count errors :
         {Count{0}, Count{1}, Count{29}, trials / 1000, trials / 3, trials - 1, trials}) {
      if (errors > trials) continue;
      const auto k = static_cast<double>(errors);
      const auto n = static_cast<double>(trials);
      const double low = errors == 0 ? 0 : boost::math::ibeta_inv(k, n - k + 1, 0.025);
      const double high = errors == trials ? 1 : boost::math::ibeta_inv(k + 1, n - k, 0.975);
      const Interval found = clopper_pearson(errors, trials);
      EXPECT_NEAR(found.low, low, 1e-9 * low) << errors << " of " << trials;
      EXPECT_NEAR(found.high, high, 1e-9 * high) << errors << " of " << trials;
    }
  }
}

TEST(ClopperPearson, MostErrorsIsTheLastWhoseBoundFits) {
  for (const Count trials : {299ULL, 4950ULL, 10'000'000ULL, 5'000'000'000ULL}) {
    const auto bound = [n = static_cast<double>(trials)](Count errors) {
      return boost::math::ibeta_inv(static_cast<double>(errors) + 1, n - static_cast<double>(errors), 0.95);
    };
    const Count most = most_errors_within(0.01, trials).value_or(trials);
    EXPECT_LE(bound(most), 0.01);
    EXPECT_GT(bound(most + 1), 0.01);
  }
  EXPECT_EQ(trials_needed(0.01), 299);
  EXPECT_EQ(most_errors_within(0.01, 298), std::nullopt);
}

TEST(Rates, HaveNoValueForZeroOverZero) {
  const Rates nothing_accepted = rates({.false_rejects = 5}, {.genuine = 5, .impostor = 20});
  EXPECT_EQ(nothing_accepted.precision, std::nullopt);
  EXPECT_EQ(nothing_accepted.false_omission_rate, 0.2);
  EXPECT_EQ(nothing_accepted.f1, 0);
  EXPECT_EQ(rates({.false_accepts = 1}, {.impostor = 4}).frr, std::nullopt);
  EXPECT_EQ(rates_with_intervals({.false_rejects = 1}, {.genuine = 8, .impostor = 1}, 2).frr_with_missing,
            0.3);
}

TEST(Costs, MatchValuesWorkedByHand) {
  // Half of each class ties at 0 and the rest is apart, so calibration leaves half a bit.
  const Curve curve = curve_of({.genuine = {0, 2}, .impostor = {-2, 0}});
  EXPECT_DOUBLE_EQ(min_cllr(convex_hull(curve)), 0.5);
  EXPECT_DOUBLE_EQ(cllr(curve).value_or(0), (1 + std::log2(1 + std::exp(-2))) / 2);
  EXPECT_EQ(d_prime(curve), 2);
  EXPECT_EQ(bayes_point(curve, {.p_target = 0.25}).false_rejects, 1);
  EXPECT_EQ(d_prime(curve_of({.genuine = {0.1, 0.1, 0.1}, .impostor = {0.7}})), std::nullopt);
}

TEST(Conventions, DisagreeOnATiedFile) {
  const Curve curve = curve_of({.genuine = {0.9, 0.9, 0.5, 0.5}, .impostor = {0.5, 0.1, 0.1, 0.1}});
  const EerConventions found = eer_conventions(curve, convex_hull(curve));
  EXPECT_DOUBLE_EQ(eer(curve), 1.0 / 6);
  EXPECT_DOUBLE_EQ(found.hull, 1.0 / 6);
  EXPECT_EQ(found.nearest_mean, 0.125);
  EXPECT_EQ(found.nearest_max, 0.25);
  EXPECT_EQ(found.fvc, 0.125);
  EXPECT_EQ(found.kaldi, 0.25);
  EXPECT_EQ(found.grid, 0);
}

TEST(Separation, IsClearAtAQuarterOrThreeStandardErrors) {
  EXPECT_EQ(separation(0.25, {.genuine = 2, .impostor = 2}), Separation::kClearlyLower);
  EXPECT_EQ(separation(0.3, {.genuine = 10, .impostor = 10}), Separation::kUnclear);
  EXPECT_EQ(separation(0.45, {.genuine = 1000, .impostor = 1000}), Separation::kClearlyLower);
}

TEST(Ranks, CountTiesAgainstTheProbeAndNeedAFullGallery) {
  const std::vector<std::uint32_t> probes{5, 5, 6, 6, 7, 7};
  std::vector<std::uint32_t> models{0, 1, 0, 1, 0, 1};
  const std::vector<std::uint8_t> genuine{1, 0, 0, 1, 0, 0};
  const std::vector<double> scores{0.9, 0.1, 0.5, 0.5, 0.3, 0.2};
  const NamedTrials trials{.probes = probes, .models = models, .genuine = genuine, .scores = scores};
  EXPECT_EQ(ranks(trials, true).value_or(Ranks{}).rates, (std::vector{0.5, 1.0}));
  EXPECT_EQ(ranks(trials, false).value_or(Ranks{}).rates, (std::vector{0.0, 1.0}));
  models.back() = 0;
  EXPECT_FALSE(ranks(trials, true));
}

TEST(Confidence, StretchesAsStudentsTDoes) {
  for (const Count people : {5ULL, 20ULL, 1000ULL}) {
    const auto n = static_cast<double>(people);
    const double t = quantile(boost::math::students_t(n - 1), 0.975);
    const Interval found = Confidence(people).of_difference(0, {-0.1, 0.2, std::nan("")});
    EXPECT_NEAR(found.high, 0.2 * std::sqrt(n / (n - 1)) * t / 1.96, 1e-3);
    EXPECT_DOUBLE_EQ(found.low, -found.high / 2);
  }
}

TEST(Confidence, MirrorsALowTailUpwardsButNotTheReverse) {
  const Confidence confidence(1'000'000'000);
  // With the offset of a quarter, 0.375 and 2.25 are half and twice the estimate of 1.
  EXPECT_NEAR(confidence.of_error_rate(1e-6, {0.375e-6, 1e-6}).high, 2.25e-6, 1e-10);
  EXPECT_NEAR(confidence.of_error_rate(1e-6, {1e-6, 2.25e-6}).low, 1e-6, 1e-10);
  EXPECT_EQ(confidence.of_error_rate(0.5, {}).high, 1);
}

TEST(OverPeople, TheUnseenPersonIsWorseWhereErrorsAreRarer) {
  const ErrorSpread seen{
      .people = 8000, .trials = 800'000, .errors = 9, .most_trials = 100, .most_errors = 3};
  EXPECT_DOUBLE_EQ(seen.unseen_errors(0.05), 4 * 3);
  EXPECT_DOUBLE_EQ(seen.unseen_errors(0.001), 10 * 3);
  EXPECT_DOUBLE_EQ(seen.unseen_errors(1e-9), 20 * 3);
}

TEST(OverPeople, ErrorsThatGrowSpreadAsThoseCountedAtOnce) {
  std::mt19937_64 random(2);
  ErrorsByPerson whole(40);
  ErrorsByPerson without_errors(40);
  std::vector<Participants> failing;
  for (int trial = 0; trial < 500; ++trial) {
    const auto first = static_cast<std::uint32_t>(random() % 20);
    const Participants pair{.first = first, .second = trial % 9 == 0 ? kNobody : 20 + (first * first % 19)};
    const bool fails = random() % 10 == 0;
    whole.add(pair, 2, fails ? 2 : 0);
    without_errors.add(pair, 2, 0);
    if (fails) failing.push_back(pair);
  }
  GrowingErrors growing(std::move(without_errors));
  for (const Participants pair : failing) growing.add(pair, 2);
  EXPECT_EQ(growing.spread().variance, whole.spread().variance);
  EXPECT_EQ(growing.spread().upper_bound(kOneSided.z), whole.spread().upper_bound(kOneSided.z));
}

TEST(OverPeople, BoundIsTheGammaQuantileWithOneWorsePerson) {
  // Of 50 people with 100 trials each, ten make two errors: 20 errors, a variance of 32, and 8 more unseen.
  ErrorsByPerson errors(50);
  for (std::uint32_t person = 0; person < 50; ++person) errors.add({person}, 100, person < 10 ? 2 : 0);
  const double exact = quantile(boost::math::gamma_distribution(28.0 * 28 / 96, 96.0 / 28), 0.95) / 5000;
  EXPECT_NEAR(errors.spread().upper_bound(kOneSided.z), exact, exact / 500);
  const Interval interval = errors.interval().value_or(Interval{});
  EXPECT_LT(interval.low, clopper_pearson(20, 5000).low);
  EXPECT_GT(interval.high, errors.spread().upper_bound(kOneSided.z));
  EXPECT_FALSE(ErrorsByPerson(3).interval());
}

std::vector<Advice> advice_keeping(Count most_kept, const std::vector<File>& files) {
  Session session({{.name = files.front().name}}, {}, most_kept);
  feed(session, files);
  if (session.depth(0).can_keep_trials) session.start_details();
  do feed(session, files);
  while (session.start_census());
  DeployPass pass(session, {});
  session.start_pass(pass);
  feed(session, files);
  return pass.finish();
}

TEST(Deploy, IsTheSameWhenTheTrialsAreTooManyToKeep) {
  std::mt19937_64 random(5);
  // Only the genuine trials say whose each probe is, which takes the census two passes.
  std::string text = "model,probe,label,score\n";
  for (int probe = 0; probe < 150; ++probe) {
    for (int model = 0; model < 150; ++model) {
      const double score = normal(random) + (model == probe ? 4 : 0) + (model % 30 == 0 ? 1 : 0);
      text += "m" + std::to_string(model) + ",p" + std::to_string(500 + probe) +
              (model == probe ? ",target," : ",nontarget,") + std::to_string(score) + "\n";
    }
  }
  const Advice kept = advice_keeping(1'000'000, {{"a.csv", text}}).front();
  const Advice streamed = advice_keeping(0, {{"a.csv", text}}).front();
  EXPECT_EQ(streamed[1].verdict, Verdict::kPeople);
  EXPECT_LT(streamed[1].false_accepts, most_errors_within(0.01, Count{150} * 149));
  EXPECT_EQ(streamed, kept);
}

}  // namespace
}  // namespace eerlab::testing
