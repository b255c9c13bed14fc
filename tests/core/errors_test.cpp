// The list of errors, suspect labels, and marks.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "analyses/error_search.h"
#include "analyses/marks.h"
#include "analyses/marks_file.h"
#include "analyses/suspects.h"
#include "base/number.h"
#include "host.h"
#include "metrics/figures.h"

namespace eerlab::testing {
namespace {

ErrorList error_list(Host& host, const ErrorQuery& query) {
  host.find_people();
  ErrorSearch search(host.session, {query});
  host.run(search);
  return std::move(search.finish().at(0));
}

std::vector<Count> lines_in(ErrorList& list, const ErrorFilter& filter = {}) {
  list.select(filter);
  std::vector<Count> lines;
  for (const WrongTrial& trial : list.rows(0, SIZE_MAX)) lines.push_back(trial.line);
  return lines;
}

using Lines = std::vector<Count>;

/// At 0.5 and at 50, `old` is wrong on lines 3, 5 and 8, and `new` on lines 2, 5, 6 and 9.
File two_models() {
  return {"a.csv",
          "model,probe,label,old,new,site\n"
          "ann/1,ann/2,genuine,0.9,45,north\n"
          "ann/1,anna/2,impostor,0.6,10,north\n"
          "bob/1,bob/2,genuine,0.8,80,south\n"
          "bob/1,ann/2,impostor,0.7,90,south\n"
          "anna/1,anna/2,genuine,0.7,20,south\n"
          "anna/1,bob/2,impostor,0.1,5,south\n"
          "ann/1,ann/3,genuine,0.2,70,north\n"
          "anna/1,ann/3,impostor,0.2,50,north\n"
          "bob/1,bob/3,genuine,0.9,95,south\n"
          "bob/1,anna/2,impostor,0.1,,south\n"};
}

Options old_and_new() {
  return with_roles({{Role::kScore, "old"}, {Role::kScore, "new"}, {Role::kGroup, "site"}});
}

TEST(ErrorList, HasEveryErrorWithTheFarthestFromTheThresholdFirst) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 20; ++round) {
    const Scores scores = tie_heavy_scores(random);
    const bool is_distance = round % 2 == 1;
    Options options;
    options.direction = {is_distance ? Direction::kLower : Direction::kHigher};
    Host host({labelled_file(scores)}, options, round % 4 < 2 ? 0 : 1'000'000);
    const double threshold = scores.genuine.front();
    ErrorList list = error_list(host, {{0, threshold}});
    const OperatingPoint point = host.system().curve.at(threshold);
    const ErrorCounts counts = list.select({});
    EXPECT_EQ(counts.false_accepts, point.false_accepts);
    EXPECT_EQ(counts.false_rejects, point.false_rejects);
    const std::vector<WrongTrial> rows = list.rows(0, SIZE_MAX);
    for (const WrongTrial& row : rows)
      EXPECT_NE(is_distance ? row.score <= threshold : row.score >= threshold, row.genuine);
    EXPECT_TRUE(std::ranges::is_sorted(
        rows, std::greater{}, [&](const WrongTrial& row) { return std::abs(row.score - threshold); }));
  }
}

TEST(ErrorList, IsFilteredByKindPersonGroupAndChange) {
  for (const Count most_kept : {Count{1000}, Count{0}}) {
    Host host({two_models()}, old_and_new(), most_kept);
    ErrorList list = error_list(host, {{1, 50}, SystemAt{0, 0.5}});
    EXPECT_EQ(lines_in(list), (Lines{5, 6, 2, 9}));
    EXPECT_EQ(lines_in(list, {.genuine = true}), (Lines{6, 2}));
    EXPECT_EQ(lines_in(list, {.group = "north"}), (Lines{2, 9}));
    EXPECT_EQ(lines_in(list, {.change = TrialChange::kBroken}), (Lines{6, 2, 9}));
    EXPECT_EQ(lines_in(list, {.change = TrialChange::kStillWrong}), Lines{5});
    EXPECT_EQ(lines_in(list, {.change = TrialChange::kFixed}), (Lines{8, 3}));
    EXPECT_EQ(lines_in(list, {.names = {"ann"}}), (Lines{5, 2, 9}));
    EXPECT_EQ(lines_in(list, {.names = {"NNA"}}), (Lines{6, 9}));
    EXPECT_EQ(lines_in(list, {.names = {"ann", "bob"}}), Lines{5});
    EXPECT_EQ(lines_in(list, {.names = {"ann/3"}}), Lines{9});
    EXPECT_EQ(list.facts().fixed, 2);
    EXPECT_EQ(list.facts().broken, 3);
    EXPECT_EQ(
        ErrorList::csv_header() + list.csv("=new", 0, 9),
        "system,error,label,score,threshold,model,probe,model_person,probe_person,group,count,file,line,"
        "baseline_score,change\r\n"
        "\"'=new\",false_accept,impostor,50,50,\"anna/1\",\"ann/3\",\"anna\",\"ann\",\"north\",1,\"a.csv\",9,"
        "0.2,broken\r\n");
  }
}

TEST(ErrorList, ComparesWithABaselineInAnotherFileOnlyOnTheSameTrials) {
  const std::string head = "model,probe,label,score\n";
  Host host({{"a.csv", head + "a,x,genuine,0.9\na,y,impostor,0.6\nb,y,genuine,0.8\nb,x,impostor,0.1\n"},
             {"b.csv", head + "b,x,impostor,0.55\nb,y,genuine,0.8\na,y,impostor,0.2\na,x,genuine,0.9\n"},
             {"c.csv", head + "c,x,impostor,0.55\nc,z,genuine,0.8\n"}});
  ErrorList list = error_list(host, {{1, 0.5}, SystemAt{0, 0.5}});
  EXPECT_EQ(lines_in(list, {.change = TrialChange::kBroken}), Lines{2});
  EXPECT_EQ(lines_in(list, {.change = TrialChange::kFixed}), Lines{4});
  EXPECT_FALSE(error_list(host, {{2, 0.5}, SystemAt{0, 0.5}}).facts().is_compared);
}

TEST(ErrorList, CountsATrialWithNoScoreAsRejectedOnlyAgainstABaseline) {
  const std::string both = "model,probe,label,score\nb,y,genuine,0.8\nb,x,impostor,0.1\n";
  Host host({{"a.csv", both + "a,x,genuine,0.9\na,y,impostor,0.6\n"},
             {"b.csv", both + "a,y,impostor,\na,x,genuine,\n"}});
  ErrorList list = error_list(host, {{1, 0.5}, SystemAt{0, 0.5}});
  EXPECT_EQ(list.select({}).rows, 0);
  EXPECT_EQ(list.select({.change = TrialChange::kFixed}).false_accepts, 1);
  EXPECT_EQ(list.select({.change = TrialChange::kBroken}).false_rejects, 1);
  EXPECT_EQ(list.rows(0, 1).at(0).probe, "x");
  ErrorList back = error_list(host, {{0, 0.5}, SystemAt{1, 0.5}});
  EXPECT_EQ(lines_in(back, {.change = TrialChange::kFixed}), Lines{4});
  EXPECT_EQ(lines_in(back, {.change = TrialChange::kBroken}), Lines{5});
}

TEST(ErrorList, KeepsEachTrialsFileWhenTheTrialsAreSorted) {
  Host host({{"genuine.txt", "0.9\n0.3\n0.8\n"}, {"impostor.txt", "0.1\n0.2\n0.6\n"}});
  host.find_people();
  host.session.sort_trials(0);
  ErrorList list = error_list(host, {{0, 0.5}});
  ASSERT_EQ(lines_in(list), (Lines{2, 3}));
  EXPECT_EQ(list.rows(0, 1).at(0).file, "genuine.txt");
  EXPECT_EQ(list.rows(1, 1).at(0).file, "impostor.txt");
}

TEST(ErrorList, IsRefusedPastItsLimitBeforeAnyReading) {
  const Host host({two_models()}, old_and_new());
  EXPECT_TRUE(ErrorSearch(host.session, {{{1, 50}}}, 4).wants_trials());
  EXPECT_FALSE(ErrorSearch(host.session, {{{1, 50}}}, 3).wants_trials());
}

TEST(ErrorList, GivesTheWorstOfEachClassWhateverTheThreshold) {
  // Row k is on line k + 2, and the rows give each rank under 3,000 once. Those from 1,800 are genuine.
  std::string text = "model,probe,label,score,distance\n";
  for (int row = 0; row < 3000; ++row) {
    const int rank = row * 7 % 3000;
    text += csv_line({"m" + std::to_string(rank), "t" + std::to_string(rank), label_of(rank >= 1800),
                      spell(rank + 0.5), spell(1 / (rank + 1.5))});
  }
  Host host({{"a.csv", text}},
            with_roles({{Role::kScore, "score"}, {Role::kScore, "distance"}, {Role::kLabel, "label"}}), 0);
  ASSERT_FALSE(host.system(1).curve.higher_is_genuine());
  for (const std::size_t system : {0U, 1U}) {
    ErrorList list = error_list(host, {{system}, std::nullopt, 10});
    ASSERT_EQ(list.select({.genuine = false}).rows, 10);
    for (std::size_t place = 0; place < 10; ++place)
      EXPECT_EQ(list.rows(place, 1).at(0).probe, "t" + std::to_string(1799 - place));
    const Lines lines = lines_in(list, {.genuine = true});
    ASSERT_EQ(lines.size(), 10);
    for (std::size_t place = 0; place < 10; ++place) EXPECT_EQ((lines[place] - 2) * 7 % 3000, 1800 + place);
  }
}

TEST(NamesEndingIn, CountWholePartsOfPaths) {
  TrialTable table;
  for (const char* name : {"ann/1.jpg", "x\\Ann\\1.png", "joann/1.jpg", "ann/11.jpg", "1"})
    table.names.add(name);
  EXPECT_EQ(names_ending_in(table, "1.jpg"), 4);
  EXPECT_EQ(names_ending_in(table, "ann/1"), 2);
  EXPECT_EQ(names_ending_in(table, "11.wav"), 1);
}

/// Every pair of 15 people's four samples. `p12/0` shows p13, p20 is p21, and a few errors fall at random.
File with_wrong_labels(bool is_planted) {
  std::mt19937_64 random(2);
  const auto truly = [&](int sample) {
    const int person = 10 + (sample / 4);
    if (is_planted && sample == 8) return 13;
    return is_planted && person == 20 ? 21 : person;
  };
  const auto name = [](int sample) {
    return "p" + std::to_string(10 + (sample / 4)) + "/" + std::to_string(sample % 4);
  };
  File file{"a.csv", "model,probe,label,score\n"};
  for (int one = 0; one < 60; ++one) {
    for (int other = 0; other < one; ++other) {
      const bool is_high = (truly(one) == truly(other)) != (uniform(random) < 0.02);
      file.bytes +=
          csv_line({name(one), name(other), label_of(one / 4 == other / 4), is_high ? "0.8" : "0.2"});
    }
  }
  return file;
}

TEST(Suspects, AreTheSampleInTheWrongFolderAndThePersonWithTwoNames) {
  Host host({with_wrong_labels(true)});
  host.find_people();
  const Suspects found = suspects_at(host.session, 0, 0.5);
  ASSERT_FALSE(found.samples.empty());
  EXPECT_EQ(found.samples[0].name, "p12/0");
  EXPECT_EQ(found.samples[0].person, "p12");
  EXPECT_EQ(found.samples[0].taken_for, "p13");
  EXPECT_EQ(std::pair(found.samples[0].false_rejects, found.samples[0].genuine),
            (std::pair<Count, Count>(3, 3)));
  ASSERT_EQ(found.pairs_found, 1);
  EXPECT_EQ(found.pairs[0].first + found.pairs[0].second, "p20p21");
  EXPECT_EQ(found.pairs[0].impostor, 16);

  Host clean({with_wrong_labels(false)});
  clean.find_people();
  const Suspects none = suspects_at(clean.session, 0, 0.5);
  EXPECT_EQ(none.samples_found + none.pairs_found, 0);
}

TEST(Marks, MoveTheirTrialsToTheOtherClassInEverySystem) {
  Host host({two_models()}, old_and_new());
  host.find_people();
  const NamedTrial mark{.genuine = false, .score = 7, .model = "bob/1", .probe = "ann/2", .line = 99};
  const NamedTrial corrected{.genuine = true, .score = 0.7, .model = "bob/1", .probe = "ann/2", .line = 5};
  const WithMarks found = with_marks(host.session, 0, 0.5, {mark, corrected, mark});
  EXPECT_EQ(found.relabelled, 1);
  EXPECT_EQ(found.trials.at(0).value().line, 5);
  EXPECT_FALSE(found.trials.at(1));
  EXPECT_EQ(found.original.far, 0.4);
  EXPECT_EQ(found.corrected.far, 0.25);
  EXPECT_EQ(found.corrected.eer,
            eer(curve_of({.genuine = {0.9, 0.8, 0.7, 0.7, 0.2, 0.9}, .impostor = {0.6, 0.1, 0.2, 0.1}})));
  EXPECT_EQ(with_marks(host.session, 1, 50, {mark}).trials.at(0).value().score, 90);
}

TEST(Marks, NeedTheLineAndTheScoreWhereTrialsHaveNoNames) {
  Host host({{"a.csv", "score,label\n0.9,genuine\n0.6,impostor\n0.8,genuine\n"}});
  host.find_people();
  EXPECT_EQ(
      with_marks(host.session, 0, 0.5, {{.score = 0.5, .line = 3}, {.score = 0.6, .line = 2}}).relabelled, 0);
  const WithMarks found = with_marks(host.session, 0, 0.5, {{.score = 0.6, .line = 3}});
  EXPECT_EQ(found.corrected.genuine, 3);
  EXPECT_FALSE(found.corrected.eer);
}

TEST(Marks, ComeBackFromTheirFile) {
  const std::vector<NamedTrial> marks{
      {.genuine = true, .score = -kInfinity, .model = "=1+1", .probe = "'=a,\"b", .file = "'c", .line = 7}};
  const std::string csv = marks_csv(marks);
  EXPECT_TRUE(csv.ends_with("yes,genuine,'-inf,\"'=1+1\",\"''=a,\"\"b\",\"'c\",7\r\n")) << csv;
  EXPECT_EQ(marks_csv(read_marks(csv).marks), csv);
  EXPECT_EQ(read_marks(csv + ",impostor,1,a,b,c,8\n").marks.size(), 1);

  const MarksFault fault = read_marks(csv + "maybe,impostor,1,a,b,c,8\n").fault.value();
  EXPECT_EQ(fault.line, 3);
  EXPECT_EQ(fault.cell, "maybe");
  EXPECT_EQ(read_marks(ErrorList::csv_header()).fault.value().column, "mislabelled");
  EXPECT_EQ(read_marks("").fault.value().column, "mislabelled");
}

}  // namespace
}  // namespace eerlab::testing
