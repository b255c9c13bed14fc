#include "metrics/classroom.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

/// Scoring 300 students' takes lasts only some milliseconds, so each call does it afresh.
struct ClassTakes {
  std::vector<Take> takes;
  Index takes_each = 0;
  Way way = Way::kTap;

  [[nodiscard]] Classroom scored() const { return {takes, takes_each, way}; }
};

}  // namespace

EMSCRIPTEN_BINDINGS(classroom) {
  enumeration(Way::kType, "tap type");
  // clang-format off
  Record<ClassTakes>("ClassTakes").field<&ClassTakes::takes>("takes").field<&ClassTakes::takes_each>("takesEach")
      .field<&ClassTakes::way>("way");
  Record<ScoreCounts>("ScoreCounts").field<&ScoreCounts::genuine>("genuine").field<&ScoreCounts::impostor>("impostor");
  Record<Standing>("Standing").field<&Standing::mean_genuine>("meanGenuine")
      .field<&Standing::mean_impostor>("meanImpostor").field<&Standing::recognised_rank>("recognisedRank")
      .field<&Standing::imitated_rank>("imitatedRank");
  Record<FalseMatches>("FalseMatches").field<&FalseMatches::counted>("counted")
      .field<&FalseMatches::if_independent>("ifIndependent");
  // clang-format on
  emscripten::function("takeScores", plain([](const std::vector<Take>& takes, Way way) {
                         return TakeScores(takes, way).all();
                       }));
  emscripten::function("classCounts", plain([](const ClassTakes& all) { return all.scored().counts(); }));
  emscripten::function("classStandings",
                       plain([](const ClassTakes& all) { return all.scored().standings(); }));
  emscripten::function("classGroupEers", plain([](const ClassTakes& all, Index size, Index groups) {
                         return all.scored().group_eers(size, groups);
                       }));
  emscripten::function("classFalseMatches", plain([](const ClassTakes& all, double threshold) {
                         return all.scored().false_matches(threshold);
                       }));
}

}  // namespace eerlab
