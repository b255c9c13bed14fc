#include "bindings/bindings.h"

namespace eerlab {
namespace {

void bind_enumerations() {
  enumeration(
      Cause::kTooManyForDetail,
      "empty notText unclosedQuote npyDamaged npyUnsupported notANumber badCount rowWidth splitDecimals "
      "keyConflict scoreConflict noRows noScores noLabels isCurve noGenuine noImpostor severalKeys "
      "keyWithoutNames nothingMatchesKey lengthsDiffer unpairedLists noSuchColumn badOption askDecimal "
      "askHeader askScore askLabel askLabelValues askCount askGenuineFile askGenuineColumn askHistogram "
      "askDecision askIdsOrLabel askSelfComparisons askNoNames askNamesUnpaired askNamePart askAllPairs "
      "askDirection askDistanceName askSimilarityName lineTooLong tooManyColumns tooManyScores "
      "tooManyTrials tooManyKeyRows tooManySystems tooManyGroups tooManyForDetail");
  enumeration(Form::kTable, "stored cells table");
  enumeration(Role::kWhere, "score label count probe model ids genuine impostor attack ignore group where");
  enumeration(Truth::kLabelList, "unknown label ids classColumns fileName names key pairsKey labelList");
  enumeration(TrialClass::kOther, "impostor genuine spoof other");
  enumeration(LeftOutReason::kSummary,
              "missingScore badRow missingLabel spoof otherLabel noScoreForKey notInKey repeat summary");
  enumeration(DirectionReason::kScoresAreLower, "usual told columnName scoresAreLower");
}

// clang-format off
void bind_records() {
  Record<InputFile>("InputFile").field<&InputFile::name>("name").field<&InputFile::form>("form")
      .field<&InputFile::is_optional>("isOptional");
  Record<Setting>("Setting").field<&Setting::option>("option").field<&Setting::value>("value");
  Record<Choice>("Choice").field<&Choice::settings>("settings");
  Record<Problem>("Problem").field<&Problem::code>("code").field<&Problem::file>("file")
      .field<&Problem::line>("line").field<&Problem::args>("args").field<&Problem::choices>("choices");
  Record<ColumnChoice>("ColumnChoice").field<&ColumnChoice::role>("role").field<&ColumnChoice::column>("column");
  Record<Options>("Options").field<&Options::separator>("separator").field<&Options::decimal>("decimal")
      .field<&Options::header>("header").field<&Options::shape>("shape").field<&Options::name_rule>("nameRule")
      .field<&Options::columns>("columns").field<&Options::positive>("positive")
      .field<&Options::negative>("negative").field<&Options::where_value>("whereValue")
      .field<&Options::direction>("direction").field<&Options::skip_bad_rows>("skipBadRows");
  Record<NamePair>("NamePair").field<&NamePair::row>("row").field<&NamePair::column>("column");
  Record<RuleExample>("RuleExample").field<&RuleExample::rule>("rule").field<&RuleExample::genuine>("genuine");
  Record<MatrixSummary>("MatrixSummary").field<&MatrixSummary::rows>("rows")
      .field<&MatrixSummary::columns>("columns").field<&MatrixSummary::rule>("rule")
      .field<&MatrixSummary::columns_are_probes>("columnsAreProbes")
      .field<&MatrixSummary::counts_pairs_once>("countsPairsOnce").field<&MatrixSummary::rules>("rules");
  Record<ValuePreview>("ValuePreview").field<&ValuePreview::text>("text").field<&ValuePreview::rows>("rows")
      .field<&ValuePreview::meaning>("meaning");
  Record<ColumnPreview>("ColumnPreview").field<&ColumnPreview::name>("name").field<&ColumnPreview::role>("role")
      .field<&ColumnPreview::cells>("cells").field<&ColumnPreview::values>("values");
  Record<FilePreview>("FilePreview").field<&FilePreview::file>("file").field<&FilePreview::truth>("truth")
      .field<&FilePreview::is_key>("isKey").field<&FilePreview::is_text>("isText")
      .field<&FilePreview::has_header>("hasHeader").field<&FilePreview::separator>("separator")
      .field<&FilePreview::decimal_comma>("decimalComma").field<&FilePreview::rows_surveyed>("rowsSurveyed")
      .field<&FilePreview::surveyed_whole>("surveyedWhole").field<&FilePreview::lines>("lines")
      .field<&FilePreview::columns>("columns").field<&FilePreview::matrix>("matrix");
  Record<LeftOut>("LeftOut").field<&LeftOut::reason>("reason").field<&LeftOut::count>("count")
      .field<&LeftOut::file>("file").field<&LeftOut::lines>("lines");
}
// clang-format on

/// A view of the module's memory, valid until the next call.
struct Bytes : val {
  explicit Bytes(const val& value) : val(value) {}
};

void bind_methods(SessionClass& session) {
  emscripten::register_type<Bytes>("Uint8Array");
  register_all<std::vector<InputFile>, Options>();
  session
      .constructor(+[](const Js<std::vector<InputFile>>& files, const Js<Options>& options) {
        return std::make_unique<HostedSession>(from_js<std::vector<InputFile>>(files),
                                               from_js<Options>(options));
      })
      .function(
          "room",
          +[](HostedSession& self, unsigned size) {
            if (self.chunk.size() < size) self.chunk.resize(size);
            return Bytes(
                val(emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(self.chunk.data()))));
          })
      .function("push", plain([](HostedSession& self, Index size) {
                  return self.push(std::string_view(self.chunk).substr(0, size));
                }))
      .function("wantedFile", plain([](HostedSession& self) { return self.wanted_file(); }))
      .function("endFile", plain([](HostedSession& self) { self.end_file(); }))
      .function("problem", plain([](HostedSession& self) { return self.problem(); }))
      .function("previews", plain([](HostedSession& self) { return self.importer().previews(); }));
}

}  // namespace

void bind_reading(SessionClass& session) {
  bind_enumerations();
  bind_records();
  bind_methods(session);
}

}  // namespace eerlab
