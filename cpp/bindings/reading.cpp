#include "analyses/score_list.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

void bind_enumerations() {
  enumeration(
      Cause::kTooManyForDetail,
      "empty notText unclosedQuote npyDamaged npyUnsupported notANumber badCount unknownLabel "
      "rowWidth splitDecimals emptyCell badRate keyConflict scoreConflict perConflict curveTurnsBack noRows "
      "noScores noLabels isCurve "
      "isConfidence noGenuine noImpostor nothingMatchesKey "
      "lengthsDiffer namesDiffer ratesDiffer unpairedLists cannotPool noSuchColumn unusedOption badOption "
      "fileChanged "
      "otherDirection askDecimal askHeader askReading askMixed askSelf askReversed askBestFew "
      "askSummary askDirection askFailureValue askCurve askPercent lineTooLong "
      "tooManyColumns tooManyScores tooManyPairs tooManyToList tooManyTrials tooManyKeyRows "
      "tooManyKeyNames tooManySystems tooManyGroups tooManyCurves tooManyForDetail ");
  enumeration(NamePart::kNinth, kNamePartWords);
  enumeration(Metric::kGiven, "cosine euclidean given");
  enumeration(Pairing::kColumns, "allPairs lowerPairs orderedPairs gallery listed rowByRow columns");
  enumeration(RateUnit::kMixed, "fraction percent mixed");
  enumeration(Shape::kVectors, kShapeWords);
  enumeration(Direction::kLower, "auto higher lower");
  enumeration(Purpose::kList, "figures details list");
  enumeration(Form::kTable, "stored cells table");
  enumeration(Role::kWhere, kRoleWords);
  enumeration(TruthKind::kCurve,
              "unknown label ids classColumns fileName names key pairsKey labelList vectors curve");
  enumeration(TrialClass::kOther, "impostor genuine spoof other");
  enumeration(LeftOutReason::kSelfComparison,
              "missingScore badRow missingLabel spoof otherLabel noScoreForKey notInKey repeat summary "
              "selfComparison");
  enumeration(DirectionReason::kScoresAreLower, "usual told columnName scoresAreLower");
}

// clang-format off
void bind_records() {
  Record<InputFile>("InputFile").field<&InputFile::name>("name").field<&InputFile::form>("form")
      .field<&InputFile::is_optional>("isOptional");
  Record<Setting>("Setting").field<&Setting::option>("option").field<&Setting::value>("value")
      .field<&Setting::file>("file");
  Record<Marked>("Marked").field<&Marked::before>("before").field<&Marked::text>("text").field<&Marked::after>("after");
  Record<NameExample>("NameExample").field<&NameExample::first>("first").field<&NameExample::second>("second");
  Record<NamePiece>("NamePiece").field<&NamePiece::part>("part").field<&NamePiece::marked>("marked");
  Record<Choice>("Choice").field<&Choice::settings>("settings").field<&Choice::genuine>("genuine")
      .field<&Choice::impostor>("impostor").field<&Choice::example>("example");
  Record<Problem>("Problem").field<&Problem::code>("code").field<&Problem::file>("file")
      .field<&Problem::line>("line").field<&Problem::args>("args").field<&Problem::choices>("choices");
  Record<ColumnChoice>("ColumnChoice").field<&ColumnChoice::role>("role")
      .field<&ColumnChoice::column>("column").field<&ColumnChoice::value>("value")
      .field<&ColumnChoice::names_file>("namesFile");
  Record<LabelValue>("LabelValue").field<&LabelValue::value>("value").field<&LabelValue::meaning>("meaning");
  Record<NameRule>("NameRule").field<&NameRule::first>("first").field<&NameRule::second>("second")
      .field<&NameRule::all_pairs>("allPairs").field<&NameRule::run>("run");
  Record<Spelling>("Spelling").field<&Spelling::separator>("separator")
      .field<&Spelling::decimal_mark>("decimalMark").field<&Spelling::has_header>("hasHeader")
      .field<&Spelling::shape>("shape");
  Record<FileOptions>("FileOptions").field<&FileOptions::spelling>("spelling")
      .field<&FileOptions::name_rule>("nameRule").field<&FileOptions::columns>("columns")
      .field<&FileOptions::labels>("labels").field<&FileOptions::list_class>("listClass")
      .field<&FileOptions::metric>("metric").field<&FileOptions::is_gallery>("isGallery")
      .field<&FileOptions::direction>("direction").field<&FileOptions::skip_bad_rows>("skipBadRows")
      .field<&FileOptions::is_missing_settled>("isMissingSettled").field<&FileOptions::missing>("missing")
      .field<&FileOptions::label_part>("labelPart").field<&FileOptions::is_key>("isKey")
      .field<&FileOptions::is_unused>("isUnused").field<&FileOptions::keeps_self>("keepsSelf")
      .field<&FileOptions::is_either_order>("isEitherOrder").field<&FileOptions::summary_from>("summaryFrom")
      .field<&FileOptions::keeps_best_few>("keepsBestFew").field<&FileOptions::rate_unit>("rateUnit")
      .field<&FileOptions::pool>("pool").field<&FileOptions::enrols_mean>("enrolsMean");
  Record<Options>("Options").field<&Options::files>("files").field<&Options::direction>("direction")
      .field<&Options::is_second_set>("isSecondSet").field<&Options::purpose>("purpose");
  Record<MatrixSummary>("MatrixSummary").field<&MatrixSummary::rows>("rows")
      .field<&MatrixSummary::columns>("columns")
      .field<&MatrixSummary::columns_are_probes>("columnsAreProbes")
      .field<&MatrixSummary::counts_pairs_once>("countsPairsOnce")
      .field<&MatrixSummary::heading_pieces>("headingPieces");
  Record<VectorSummary>("VectorSummary").field<&VectorSummary::dimensions>("dimensions")
      .field<&VectorSummary::metric>("metric").field<&VectorSummary::pairing>("pairing")
      .field<&VectorSummary::is_gallery>("isGallery").field<&VectorSummary::enrols_mean>("enrolsMean");
  Record<CurveSummary>("CurveSummary").field<&CurveSummary::curves>("curves").field<&CurveSummary::points>("points")
      .field<&CurveSummary::skipped>("skipped").field<&CurveSummary::in_percent>("inPercent");
  Record<RatePoint>("RatePoint").field<&RatePoint::far>("far").field<&RatePoint::frr>("frr");
  Record<Reference>("Reference").field<&Reference::name>("name").field<&Reference::eer>("eer")
      .field<&Reference::points>("points");
  Record<ValuePreview>("ValuePreview").field<&ValuePreview::text>("text").field<&ValuePreview::rows>("rows")
      .field<&ValuePreview::meaning>("meaning");
  Record<ColumnPreview>("ColumnPreview").field<&ColumnPreview::number>("number")
      .field<&ColumnPreview::name>("name").field<&ColumnPreview::role>("role")
      .field<&ColumnPreview::is_unused>("isUnused").field<&ColumnPreview::is_numeric>("isNumeric")
      .field<&ColumnPreview::cells>("cells").field<&ColumnPreview::values>("values")
      .field<&ColumnPreview::pieces>("pieces").field<&ColumnPreview::could_group>("couldGroup");
  Record<FilePreview>("FilePreview").field<&FilePreview::file>("file").field<&FilePreview::truth>("truth")
      .field<&FilePreview::named_class>("namedClass")
      .field<&FilePreview::list_class>("listClass").field<&FilePreview::name_rule>("nameRule")
      .field<&FilePreview::ids>("ids").field<&FilePreview::is_key>("isKey")
      .field<&FilePreview::is_text>("isText").field<&FilePreview::has_header>("hasHeader")
      .field<&FilePreview::separator>("separator").field<&FilePreview::decimal_comma>("decimalComma")
      .field<&FilePreview::rows_surveyed>("rowsSurveyed")
      .field<&FilePreview::surveyed_whole>("surveyedWhole").field<&FilePreview::lines>("lines")
      .field<&FilePreview::columns>("columns").field<&FilePreview::matrix>("matrix")
      .field<&FilePreview::vectors>("vectors").field<&FilePreview::shape>("shape")
      .field<&FilePreview::label_part>("labelPart").field<&FilePreview::example>("example")
      .field<&FilePreview::curve>("curve").field<&FilePreview::shards>("shards");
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
      .function("busy", plain([](HostedSession& self) { return self.busy(); }))
      .function("startScoreList", plain([](HostedSession& self, Index system) {
                  const Totals totals = self.systems()[system].curve.totals();
                  if (const Status room = check_room(Purpose::kList, totals.genuine + totals.impostor);
                      !room) {
                    self.stop(room.error());
                    return;
                  }
                  self.start_reading(
                      self.keep<ScoreList>(self.importer().sources().size(), self.systems()[system].source)
                          .sinks());
                }))
      .function("takeScoreList", plain([](HostedSession& self) { return self.kept<ScoreList>().take(); }))
      .function("endFile", plain([](HostedSession& self) { self.end_file(); }))
      .function("problem", plain([](HostedSession& self) { return self.problem(); }))
      .function("follow", plain([](HostedSession& self, Index system, bool higher_is_genuine) {
                  const Status status = self.importer().follow(system, higher_is_genuine);
                  return status ? std::nullopt : std::optional(status.error());
                }))
      .function("systemNames", plain([](HostedSession& self) {
                  std::vector<std::string> names;
                  for (const System& system : self.systems()) names.push_back(system.name);
                  return names;
                }))
      .function("higherIsGenuine", plain([](HostedSession& self, Index system) {
                  return self.systems()[system].curve.higher_is_genuine();
                }))
      .function("references", plain([](HostedSession& self) { return self.importer().references(); }))
      .function("previews", plain([](HostedSession& self) { return self.importer().previews(); }));
}

}  // namespace

void bind_reading(SessionClass& session) {
  bind_enumerations();
  bind_records();
  bind_methods(session);
  emscripten::function("referenceEer", plain([](std::vector<RatePoint> points) {
                         std::ranges::sort(points, is_stricter);
                         return reference_eer(points);
                       }));
}

}  // namespace eerlab
