// Bytes to rows: separators, headings and NumPy arrays.
#include <gtest/gtest.h>

#include "base/text.h"
#include "host.h"
#include "rows/npy.h"

namespace eerlab::testing {
namespace {

using namespace std::string_literals;

TEST(Spellings, ChangeNoScore) {
  for (const char* text : {
           "score;label\n0,81;1\n0,34;0\n0,12;0\n0,7;1\n",
           "sep=|\nscore|label\n0.81|1\n0.34|0\n0.12|0\n0.7|1\n",
           "score\tlabel\r0.81\t1\r0.34\t0\r0.12\t0\r0.7\t1",
           "分数，标签\n0.81，同一人\n0.34，不同人\n0.12，不同人\n0.7，同一人\n",
           "# score label\n8.1e-01 1.0e+00\n3.4e-01 0.0e+00\n1.2e-01 0.0e+00\n7e-01 1.0e+00\n",
           "Run of Monday\n\nscore,label\n(0-1),-\n0.81,1\n0.34,0\n# a remark\n0.12,0\n0.7,1\n",
           "score,label\n0.81,1\n0.34,0\nscore,label\n0.12,0\n0.7,1\n",
           "score,label\n0.81,1,# checked\n0.34,0,,\n0.12,0\n0.7,1\n",
           ",score,label\n0,0.81,1\n1,0.34,0\n2,0.12,0\n3,0.7,1\n",
           "\"score\" \"label\"\n\"1\" 0.81 1\n\"2\" 0.34 0\n\"3\" 0.12 0\n\"4\" 0.7 1\n",
           "score=0.81, label=1\nscore=0.34, label=0\nscore=0.12, label=0\nscore=0.7, label=1\n",
           "score: 0.81 label: 1\nscore: 0.34 label: 0\nscore: 0.12 label: 0\nscore: 0.7 label: 1\n",
           "probe,score,label\nAnn Lee,0.81,1\nBo Wu,0.34,0\nCy Li,0.12,0\nDi Ma,0.7,1\n",
           "# two lists\ngenuine,0.81,0.7\nimpostor,0.34,0.12\n",
           "score: 0.81 0.34 0.12 0.7\nlabel: 1 0 0 1\n",
           "0.81,0.34,0.12,0.7\ntarget,nontarget,nontarget,target\n",
       })
    EXPECT_EQ(Host({{"a.txt", text}}).classes(), "0.7 0.81 | 0.12 0.34") << text;
}

TEST(Spellings, OfAListChangeNoScore) {
  for (const char* text : {"0.81\n0.7\n0.05\n", "0,81\n0,7\n0,05\n", "score\n0,81\n0,7\n0,05\n",
                           "0.81, 0.7, 0.05\n", "30\n0.81\n0.7\n0.05\n"}) {
    EXPECT_EQ(Host({{"genuine.txt", text}, {"impostor.txt", "0.01\n0.02\n"}}).classes(),
              "0.05 0.7 0.81 | 0.01 0.02")
        << text;
  }
}

TEST(Spellings, AskWhetherACommaGroupsThousands) {
  const File file{"a.csv", "score;label\n8,125;genuine\n1,250;impostor\n7,500;genuine\n2,375;impostor\n"};
  EXPECT_EQ(Host({file}).refusal(Cause::kAskDecimal), "a.csv:2 8,125");
  EXPECT_EQ(Host({file}, for_first_file({.spelling = {.decimal_mark = ','}})).classes(),
            "7.5 8.125 | 1.25 2.375");
  EXPECT_EQ(Host({file}, for_first_file({.spelling = {.decimal_mark = '.'}})).classes(),
            "7500 8125 | 1250 2375");
}

TEST(Spellings, NumbersMayHeadAMatrix) {
  for (const std::string heading : {",1,2,3\n", "probe,1,2,3\n"}) {
    EXPECT_EQ(Host({{"m.csv", heading + "1,0.9,0.1,0.2\n2,0.3,0.8,0.4\n3,0.15,0.25,0.7\n"}},
                   for_first_file({.name_rule = NameRule{}}))
                  .classes(),
              "0.7 0.8 0.9 | 0.1 0.15 0.2 0.25 0.3 0.4")
        << heading;
  }
}

TEST(Spellings, AFileWithNoRowsSaysWhy) {
  EXPECT_EQ(Host({{"a.csv", ""}}).refusal(Cause::kEmpty), "a.csv:0");
  EXPECT_EQ(Host({{"a.csv", "score,label\n"}}).refusal(Cause::kNoRows), "a.csv:0");
  EXPECT_EQ(Host({{"a.csv", "s\0c\0o\0"s}}).refusal(Cause::kNotText), "a.csv:0");
}

class CellWriter final : public RowSink {
 public:
  std::vector<std::string> rows;

  Status add(const Row& row) override {
    std::vector<std::string> cells(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) cells[column] = row.text(column);
    rows.push_back(joined(cells, ","));
    return {};
  }
  Status finish() override { return {}; }
};

/// The array's rows as "1,2; 3,4", read three bytes at a time.
Result<std::string> npy_rows(const std::string& type, const std::string& shape, const std::string& data,
                             const std::string& by_column = "False") {
  const std::string header =
      "{'descr': " + type + ", 'fortran_order': " + by_column + ", 'shape': " + shape + ", }\n";
  const std::string bytes = "\x93NUMPY\x01\x00"s + static_cast<char>(header.size()) + '\0' + header + data;
  CellWriter writer;
  NpyReader reader(writer);
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    if (Status status = reader.push(std::string_view(bytes).substr(start, 3)); !status)
      return std::unexpected(status.error());
  }
  if (Status status = reader.finish(); !status) return std::unexpected(status.error());
  return joined(writer.rows, "; ");
}

TEST(Npy, ReadsEachTypeOfNumber) {
  EXPECT_EQ(npy_rows("'<f4'", "(2,)", "\0\0\xc0\x3f\0\0\x20\xc1"s).value(), "1.5; -10");
  EXPECT_EQ(npy_rows("'>f8'", "(1,)", "\x3f\xd0\0\0\0\0\0\0"s).value(), "0.25");
  EXPECT_EQ(npy_rows("'<f2'", "(2,)", "\0\x7c\0\xfc"s).value(), "inf; -inf");
  EXPECT_EQ(npy_rows("'|i1'", "(2,)", "\xff\x7f").value(), "-1; 127");
  EXPECT_EQ(npy_rows("'|b1'", "(2, 1, 1)", "\1\0"s).value(), "1; 0");
}

TEST(Npy, KeepsEveryDigitOfAnIdThatADoubleWouldRound) {
  EXPECT_EQ(npy_rows("'<i8'", "(2,)", "\1\0\0\0\0\0\x20\0\7\0\0\0\0\0\0\0"s).value(), "9007199254740993; 7");
  EXPECT_EQ(npy_rows("'<u8'", "(1,)", std::string(8, '\xff')).value(), "18446744073709551615");
}

TEST(Npy, ReadsStringsAsUtf8) {
  EXPECT_EQ(npy_rows("'|S3'", "(2,)", "annbo\0"s).value(), "ann; bo");
  EXPECT_EQ(npy_rows("'<U2'", "(3,)", "\xe9\0\0\0\xba\x4e\0\0\0\xf6\1\0\0\0\0\0\0\xd8\0\0x\0\0\0"s).value(),
            "\u00e9\u4eba; \U0001f600; \ufffdx");
}

TEST(Npy, ReadsAMatrixInEitherOrderAndTurnsTwoLongRows) {
  EXPECT_EQ(npy_rows("'|u1'", "(3, 2)", "\1\2\3\4\5\6").value(), "1,2; 3,4; 5,6");
  EXPECT_EQ(npy_rows("'|u1'", "(3, 2)", "\1\2\3\4\5\6", "True").value(), "1,4; 2,5; 3,6");
  EXPECT_EQ(npy_rows("'|u1'", "(2, 4)", "\1\2\3\4\5\6\7\10").value(), "1,5; 2,6; 3,7; 4,8");
}

TEST(Npy, HeadsAStructuredArrayWithItsFieldsAndSkipsPadding) {
  EXPECT_EQ(npy_rows(R"([('it\'s', '|S2'), ('', '|V1'), ("shape", '<f2')])", "(2,)",
                     "ab?\0\x3e"
                     "cd?\0\xb8"s)
                .value(),
            "it's,shape; ab,1.5; cd,-0.5");
}

TEST(Npy, RefusesWhatItCannotReadWhole) {
  struct Case {
    const char* type;
    const char* shape;
    Cause cause;
  };
  for (const auto& [type, shape, cause] : {
           Case{"'|O'", "(2,)", Cause::kNpyUnsupported},
           Case{"'<c8'", "(2,)", Cause::kNpyUnsupported},
           Case{"'|V2'", "(2,)", Cause::kNpyUnsupported},
           Case{"'|u1'", "(2, 2, 2)", Cause::kNpyUnsupported},
           Case{"[('a', '<f4', (3,))]", "(2,)", Cause::kNpyUnsupported},
           Case{"[('a', '|O')]", "(2,)", Cause::kNpyUnsupported},
           Case{"[]", "(2,)", Cause::kNpyDamaged},
           Case{"u1", "(4,)", Cause::kNpyDamaged},
           Case{"'|u1'", "4", Cause::kNpyDamaged},
           Case{"'|u1'", "(-4,)", Cause::kNpyDamaged},
           Case{"'|u1'", "(3,)", Cause::kNpyDamaged},
           Case{"'|u1'", "(5,)", Cause::kNpyDamaged},
           Case{"'|u1'", "(0,)", Cause::kEmpty},
           Case{"'|u1'", "(99999, 99999)", Cause::kTooManyScores},
           Case{"'<f8'", "(2, 100000000)", Cause::kTooManyScores},
           Case{"'|u1'", "(3, 3000000)", Cause::kTooManyColumns},
           Case{"'|S8000000'", "(3, 5)", Cause::kLineTooLong},
           Case{"[('a', '<U8000000'), ('b', '<U8000000')]", "(2,)", Cause::kLineTooLong},
       }) {
    const Result<std::string> rows = npy_rows(type, shape, "\1\2\3\4");
    ASSERT_FALSE(rows) << type << shape;
    EXPECT_EQ(rows.error().code, cause) << type << shape;
  }
}

}  // namespace
}  // namespace eerlab::testing
