// A requirement's checks, the plan of a test, and one system in the place of another.
#include <gtest/gtest.h>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>

#include "analyses/matching.h"
#include "analyses/requirement.h"
#include "host.h"

namespace eerlab::testing {
namespace {

using boost::math::binomial;

constexpr Limit kFivePercentFrr{.figure = Limited::kFrr, .limit = 0.05};

/// The first `failing` of these people each have one error.
ErrorsSeen seen_among(std::uint32_t people, Count trials_each, std::uint32_t failing) {
  ErrorsByPerson tally(people);
  for (std::uint32_t person = 0; person < people; ++person)
    tally.add({.first = person}, trials_each, person < failing ? 1 : 0);
  return {.errors = failing, .trials = people * trials_each, .people = people, .spread = tally.spread()};
}

std::vector<Check> checks_of(const std::string& text, std::vector<Limit> limits, const Options& options = {},
                             Count most_kept = limits::kDetailedScores) {
  Host host({{"a.csv", text}}, options, most_kept);
  host.find_people();
  RequirementPass pass(host.session, {0.5}, std::move(limits), kOneSided);
  host.run(pass);
  return pass.finish().front();
}

/// 150 people with four attempts each, of whom the last 30 are in the south. One of those never gets a score.
std::string two_sites() {
  std::string text = "model,probe,label,score,site\n";
  for (int person = 0; person < 150; ++person) {
    const std::string name = "p" + std::to_string(person);
    const std::string site = person < 120 ? "north" : "south";
    for (int attempt = 1; attempt <= 4; ++attempt) {
      const std::string sample = "/" + std::to_string(attempt);
      const std::string other = "p" + std::to_string((person + attempt) % 150);
      text += csv_line({name + "/0", name + sample, label_of(true), person == 149 ? "NaN" : "0.9", site});
      text += csv_line({name + "/0", other + sample, label_of(false), "0.1", site});
    }
  }
  return text;
}

TEST(Levels, AgreeWithBoostAtAnyConfidence) {
  for (const double confidence : {0.5, 0.8, 0.95, 0.99, 0.9999}) {
    const Level level = one_sided(confidence);
    EXPECT_NEAR(level.z, quantile(boost::math::normal(), confidence), 1e-11);
    for (const Count errors : {0, 1, 30, 3999}) {
      const double exact = binomial::find_upper_bound_on_p(4000, static_cast<double>(errors), level.tail);
      EXPECT_NEAR(exact_upper_bound(errors, 4000, level.tail), exact, exact * 1e-9);
    }
  }
}

TEST(Checks, AreMetUnprovenOrMissed) {
  const auto verdict = [](Count errors) {
    return check_rate(kFivePercentFrr, {.errors = errors, .trials = 1000}, kOneSided).verdict;
  };
  EXPECT_EQ(verdict(38), CheckVerdict::kMet);
  EXPECT_EQ(verdict(39), CheckVerdict::kUnproven);
  EXPECT_EQ(verdict(50), CheckVerdict::kUnproven);
  EXPECT_EQ(verdict(51), CheckVerdict::kMissed);
}

TEST(Checks, ClaimOnlyWhatThePeopleAllow) {
  const Check few = check_rate(kFivePercentFrr, seen_among(37, 1000, 0), kOneSided);
  EXPECT_EQ(few.verdict, CheckVerdict::kUnproven);
  EXPECT_EQ(few.more.value().people, 63);
  EXPECT_EQ(few.more.value().trials, 63'000);

  const Limit low{.figure = Limited::kFar, .limit = 0.001};
  const Check like_these = check_rate(low, seen_among(999, 100, 0), kOneSided);
  EXPECT_EQ(like_these.verdict, CheckVerdict::kMet);
  EXPECT_EQ(like_these.people_needed, 1000);
  EXPECT_EQ(check_rate(low, seen_among(1000, 100, 0), kOneSided).basis, Backing::kPeople);
  EXPECT_EQ(check_rate(low, seen_among(1000, 100, 0), one_sided(0.99)).people_needed, 5000);

  ErrorsSeen lopsided = seen_among(3000, 100, 0);
  lopsided.is_lopsided = true;
  EXPECT_EQ(check_rate(low, lopsided, kOneSided).verdict, CheckVerdict::kUnproven);
}

TEST(Checks, DoNotPassALowLimitThatOneWorsePersonWouldBreak) {
  // Of 1,000 people with 60 trials each, five make one error, and one makes three. The limit allows 60.
  ErrorsByPerson tally(1000);
  for (std::uint32_t person = 0; person < 1000; ++person)
    tally.add({.first = person}, 60, person == 5 ? 3 : Count{person < 5});
  const ErrorsSeen seen{.errors = 8, .trials = 60'000, .people = 1000, .spread = tally.spread()};
  const Check check = check_rate({.figure = Limited::kFar, .limit = 0.001}, seen, kOneSided);
  EXPECT_EQ(check.verdict, CheckVerdict::kUnproven);
  EXPECT_TRUE(seen.spread.is_within(check.bound.value() * (1 + 1e-9), kOneSided.z));
  EXPECT_FALSE(seen.spread.is_within(check.bound.value() * (1 - 1e-9), kOneSided.z));
}

TEST(Checks, CountAnAttemptWithNoScoreAgainstItsPerson) {
  const std::vector<Limit> both{kFivePercentFrr, {.figure = Limited::kEer, .limit = 0.005}};
  ErrorsByPerson tally(150);
  for (std::uint32_t person = 0; person < 150; ++person)
    tally.add({.first = person}, 4, person == 149 ? 4 : 0);
  for (const Count most_kept : {limits::kDetailedScores, Count{0}}) {
    const std::vector<Check> checks = checks_of(two_sites(), both, {}, most_kept);
    EXPECT_DOUBLE_EQ(checks.at(0).value, 4.0 / 600);
    EXPECT_DOUBLE_EQ(checks.at(0).bound.value(), tally.spread().upper_bound(kOneSided.z));
    EXPECT_DOUBLE_EQ(checks.at(1).value, 4.0 / 600);
    EXPECT_EQ(checks.at(1).verdict, CheckVerdict::kMissed);
  }
}

TEST(Plan, OfIndependentTrialsPassesNineTimesInTen) {
  for (const Goal goal : {Goal{0.01, 0.005}, Goal{0.05, 0.04}, Goal{1e-4, 1e-5}, Goal{0.3, 0.1}}) {
    const double trials = more_trials(goal, kOneSided, 0).value().trials;
    const auto power = [goal](double size) {
      const auto most = most_errors_within(goal.limit, static_cast<Count>(size));
      return most ? cdf(binomial(std::floor(size), goal.expected), static_cast<double>(*most)) : 0;
    };
    EXPECT_GE(power(trials), 0.9);
    EXPECT_LT(power(0.7 * trials), 0.9);
  }
  EXPECT_EQ(more_trials({0.01, 0}, kOneSided, 0).value().trials, 300);
  EXPECT_EQ(more_trials({0.01, 0.01}, kOneSided, 0), std::nullopt);
  EXPECT_EQ(more_trials({0.01, 0.01 - 1e-9}, kOneSided, 0), std::nullopt);
}

TEST(Plan, AllowsForLuckInTheErrorsOfASmallTest) {
  const auto people_to_add = [](std::uint32_t failing) {
    const ErrorsSeen seen = seen_among(60, 20, failing);
    return check_rate({.figure = Limited::kFar, .limit = 0.01}, seen, kOneSided).more.value().people;
  };
  EXPECT_EQ(people_to_add(0), 40);
  // Six errors are half of the limit, and with the imagined person's four, so are two.
  EXPECT_GE(people_to_add(2), people_to_add(6));
}

TEST(Plan, IsMetByATestThatGoesAsExpected) {
  const Plan plan = plan_test(std::nullopt, Goal{0.05, 0.02}, kOneSided).value();
  const auto people = static_cast<std::uint32_t>(plan.people);
  EXPECT_EQ(plan.genuine, 5 * plan.people);
  EXPECT_EQ(check_rate(kFivePercentFrr, seen_among(people, 5, people / 10), kOneSided).verdict,
            CheckVerdict::kMet);
  EXPECT_GT(plan_test(std::nullopt, Goal{0.05, 0.02}, one_sided(0.99)).value().people, plan.people);
  EXPECT_EQ(plan_test(Goal{0.001, 0}, Goal{0.05, 0.02}, kOneSided).value().people, 1500);
  EXPECT_FALSE(plan_test(Goal{0.001, 0.001}, std::nullopt, kOneSided));
}

TEST(Matching, CountsWhatChangesAcrossFilesInAnyOrder) {
  const auto scored = [](const std::string& name, const std::string& rows) {
    return File{name, "model,probe,label,score\n" + rows};
  };
  const File before =
      scored("1.csv",
             "a/1,a/2,genuine,0.9\nb/1,b/2,genuine,0.4\nc/1,c/2,genuine,NaN\nd/1,d/2,genuine,0.8\n"
             "a/1,b/2,impostor,0.6\nb/1,c/2,impostor,0.1\nc/1,a/2,impostor,0.2\n");
  const File after =
      scored("2.csv",
             "c/1,a/2,impostor,10\nb/1,c/2,impostor,75\na/1,b/2,impostor,20\n"
             "d/1,d/2,genuine,NaN\nc/1,c/2,genuine,70\nb/1,b/2,genuine,80\na/1,a/2,genuine,90\n");
  const File other = scored("3.csv", "a/1,a/3,genuine,0.9\nb/1,b/3,genuine,0.8\na/1,b/3,impostor,0.1\n");
  Host host({before, after, other});
  host.find_people();
  const Matched matched = matched_to(host.session, 0, 0.5, 1).value();
  EXPECT_EQ(static_cast<const OperatingPoint&>(matched), (OperatingPoint{70, 1, 0}));
  EXPECT_EQ(std::pair(matched.fixed.genuine, matched.fixed.impostor), (std::pair<Count, Count>{2, 1}));
  EXPECT_EQ(std::pair(matched.broken.genuine, matched.broken.impostor), (std::pair<Count, Count>{1, 1}));
  EXPECT_FALSE(matched_to(host.session, 0, 0.5, 2));
}

TEST(Checks, JudgeEachGroupByItsOwnPeople) {
  const std::vector<Check> checks =
      checks_of(two_sites(), {kFivePercentFrr, {.figure = Limited::kEer, .limit = 0.01}},
                with_roles({{Role::kGroup, "site"}}));
  ASSERT_EQ(checks.size(), 6);
  EXPECT_EQ(checks[2].group, "north");
  EXPECT_EQ(checks[2].people, 120);
  EXPECT_EQ(checks[2].verdict, CheckVerdict::kMet);
  EXPECT_EQ(checks[4].basis, Backing::kFewPeople);
  EXPECT_EQ(checks[4].verdict, CheckVerdict::kUnproven);
  EXPECT_DOUBLE_EQ(checks[5].value, 4.0 / 120);
}

}  // namespace
}  // namespace eerlab::testing
