// What each recogniser proposes, before any score is weighed.
#include "infer/recognisers/recognisers.h"

#include <gtest/gtest.h>

#include "rows/tokenizer.h"
#include "support.h"

namespace eerlab::testing {
namespace {

using Texts = std::vector<std::string>;

/// Holds the surveys that its tables point to.
class Files {
 public:
  explicit Files(const std::vector<File>& files) {
    surveys_.reserve(files.size());
    for (const auto& [name, bytes] : files) {
      Survey& survey = surveys_.emplace_back(
          survey_head({.file = name, .bytes = bytes, .is_whole_file = true}, {}).value());
      tables_.push_back({.file = tables_.size(), .survey = &survey});
      const auto shape = matrix_shape(tables_.back());
      if (!shape) continue;
      GridLoader loader(survey, *survey.grid.emplace(Grid{.shape = *shape}));
      Tokenizer tokenizer(survey.dialect, loader);
      EXPECT_TRUE(tokenizer.push(bytes) && tokenizer.finish());
    }
  }
  explicit Files(const std::string& text) : Files({{"a.csv", text}}) {}

  [[nodiscard]] const Table& table() const { return tables_.front(); }
  [[nodiscard]] std::span<const Table> tables() const { return tables_; }

 private:
  std::vector<Survey> surveys_;
  std::vector<Table> tables_;
};

/// The options that choose each candidate with at least this backing.
Texts described(const std::vector<Candidate>& candidates, Backing least = Backing::kGuess) {
  Texts texts;
  for (const Candidate& candidate : candidates) {
    if (candidate.backing < least) continue;
    std::string& text = texts.emplace_back();
    for (const Setting& setting : candidate.settings)
      text += (text.empty() ? "" : " ") + setting.option + ":" + setting.value;
  }
  return texts;
}

TEST(Labels, AHeadingBacksMoreThanItsValues) {
  const Files files("score,masked,pred,label\n0.9,1,1,1\n0.2,0,0,0\n0.6,0,1,0\n");
  const auto candidates = recognise_rows(files.table());
  EXPECT_EQ(described(candidates), (Texts{"label:masked", "label:pred", "label:label"}));
  EXPECT_EQ(described(candidates, Backing::kWords), Texts{"label:label"});
}

TEST(Labels, UnknownValuesGiveAReadingEachWay) {
  EXPECT_EQ(described(recognise_rows(Files("score,label\n0.9,A\n0.2,B\n").table())),
            (Texts{"label:label positive:a negative:b", "label:label positive:b negative:a"}));
}

TEST(Labels, WhatIsNoSystemIsNotAmongTheScores) {
  const Files files(
      "name,label,prob_0,prob_1,blur,plda,total\na,1,0.1,0.9,0.5,3.5,0.25\nb,0,0.8,0.2,0.7,-1.5,0.25\na,1,0."
      "3,0.7,0.5,2.5,0.5\nb,0,0.6,0.4,0.7,0.5,0.75\n");
  EXPECT_EQ(recognise_rows(files.table()).at(0).sources.at(0).parts.at(0).scores, (Columns{3, 5}));
}

TEST(Ids, AFingerMayHaveToAgreeAndACameraNeedNot) {
  const std::string rows = "7,1,7,1,0.9\n7,1,7,2,0.3\n8,2,7,2,0.1\n8,3,8,3,0.8\n";
  EXPECT_EQ(described(recognise_rows(Files("subject1,finger1,subject2,finger2,score\n" + rows).table()),
                      Backing::kScores),
            (Texts{"ids:subject1 ids:subject2", "ids:subject1 ids:subject2 ids:finger1 ids:finger2"}));
  EXPECT_EQ(described(recognise_rows(Files("subject1,cam1,subject2,cam2,score\n" + rows).table()),
                      Backing::kScores),
            Texts{"ids:subject1 ids:subject2"});
}

TEST(ClassColumns, ComplementsAreNoClasses) {
  EXPECT_EQ(described(recognise_class_columns(Files("genuine,impostor\n0.9,0.2\n0.8,0.3\n").table())),
            Texts{"genuine:genuine impostor:impostor"});
  EXPECT_EQ(described(recognise_class_columns(Files("real,fake\n0.9,0.1\n0.3,0.7\n").table())), Texts{});
}

TEST(Lists, NamesPairThemOrHalveThem) {
  const auto named = [](const Texts& names) {
    std::vector<File> files;
    for (const std::string& name : names) files.push_back({name, "0.5\n0.25\n"});
    return recognise_lists(Files(files).tables());
  };
  EXPECT_EQ(named({"a_gen", "b_gen", "b_imp", "a_imp"}).at(0).sources.size(), 2);
  EXPECT_EQ(described(named({"genuine/s.txt", "impostor/s.txt"}), Backing::kWords),
            Texts{"positive:genuine/s.txt negative:impostor/s.txt"});
  EXPECT_EQ(named({"x_si", "x_nein", "y_si", "y_nein"}).size(), 4);
}

TEST(Keyed, FindsTheColumnsAndTheSpellingThatJoin) {
  const Files files({{"scores", "0.9 wav/U1.wav ann\n0.2 wav/U2.wav ann\n0.1 wav/U1.wav bob\n"},
                     {"key", "ann u2 nontarget\nann u1 target\nbob u1 nontarget\n"}});
  const auto candidates = recognise_keyed(files.tables());
  ASSERT_EQ(described(candidates), Texts{"label:3"});
  const auto& names = std::get<ByKey>(candidates[0].sources.at(0).parts.at(0).truth).names;
  ASSERT_EQ(names.size(), 2);
  EXPECT_EQ(names[0], NameColumn{.column = 2});
  EXPECT_EQ(plain_name("wav/U1.wav", names[1].form), "u1");
}

TEST(Matrix, TheLeftmostPartComesFirst) {
  const auto candidates =
      recognise_matrix(Files(",m_1,m_2\nt_1_1,0.9,0.1\nt_1_2,0.8,0.2\nt_2_1,0.3,0.7\n").table());
  ASSERT_EQ(described(candidates), (Texts{"nameRule:2=last", "nameRule:3=last"}));
  EXPECT_TRUE(!candidates[0].is_fallback && candidates[1].is_fallback);
}

TEST(Names, OnlyDifferencesThatTellNoTwoApartAreIgnored) {
  const auto agree = [](const Texts& rows, const Texts& columns) {
    const People people = people_in({rows, NamePart::kWhole}, {columns, NamePart::kWhole});
    return people.of_row.front() == people.of_column.front();
  };
  EXPECT_TRUE(agree({"04", "4.0", "5"}, {"4"}));
  EXPECT_TRUE(agree({"ANN.wav", "bob.wav"}, {"ann"}));
  EXPECT_FALSE(agree({"aB", "ab"}, {"ab"}));
  EXPECT_FALSE(agree({"lan.wu"}, {"lan.he"}));
}

}  // namespace
}  // namespace eerlab::testing
