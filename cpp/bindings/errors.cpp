#include "analyses/error_search.h"
#include "analyses/marks.h"
#include "analyses/marks_file.h"
#include "analyses/suspects.h"
#include "bindings/bindings.h"

namespace eerlab {
namespace {

/// The list that is being paged through.
struct OpenErrorList final : Interface {
  ErrorList list;
};

template <class Trial>
Record<Trial>& with_names(Record<Trial>& record) {
  return record.template field<&NamedTrial::genuine>("genuine")
      .template field<&NamedTrial::score>("score")
      .template field<&NamedTrial::model>("model")
      .template field<&NamedTrial::probe>("probe")
      .template field<&NamedTrial::file>("file")
      .template field<&NamedTrial::line>("line");
}

void bind_error_list(SessionClass& session) {
  enumeration(TrialChange::kFixed, "notCompared stillWrong broken fixed");
  Record<WrongTrial> wrong("WrongTrial");
  // clang-format off
  with_names(wrong).field<&WrongTrial::count>("count").field<&WrongTrial::model_person>("modelPerson")
      .field<&WrongTrial::probe_person>("probePerson").field<&WrongTrial::group>("group")
      .field<&WrongTrial::baseline_score>("baselineScore").field<&WrongTrial::change>("change");
  Record<SystemAt>("SystemAt").field<&SystemAt::system>("system").field<&SystemAt::threshold>("threshold");
  Record<ErrorQuery>("ErrorQuery").field<&SystemAt::system>("system").field<&SystemAt::threshold>("threshold")
      .field<&ErrorQuery::baseline>("baseline").field<&ErrorQuery::worst>("worst");
  Record<ErrorFilter>("ErrorFilter").field<&ErrorFilter::genuine>("genuine").field<&ErrorFilter::change>("change")
      .field<&ErrorFilter::group>("group").field<&ErrorFilter::names>("names");
  Record<ErrorCounts>("ErrorCounts").field<&ErrorCounts::rows>("rows")
      .field<&ErrorCounts::false_accepts>("falseAccepts").field<&ErrorCounts::false_rejects>("falseRejects");
  Record<ErrorListFacts>("ErrorListFacts").field<&ErrorListFacts::has_models>("hasModels")
      .field<&ErrorListFacts::has_probes>("hasProbes").field<&ErrorListFacts::has_people>("hasPeople")
      .field<&ErrorListFacts::has_several_files>("hasSeveralFiles").field<&ErrorListFacts::is_compared>("isCompared")
      .field<&ErrorListFacts::fixed>("fixed").field<&ErrorListFacts::broken>("broken")
      .field<&ErrorListFacts::groups>("groups");
  // clang-format on
  session.function("startErrorSearch", plain([](HostedSession& self, const std::vector<ErrorQuery>& queries) {
                     self.start_pass(self.keep<ErrorSearch>(self, queries));
                   }));
  session.function("foundErrors", plain([](HostedSession& self) {
                     std::vector<std::vector<WrongTrial>> all;
                     for (ErrorList& list : self.kept<ErrorSearch>().finish())
                       all.push_back(list.rows(0, static_cast<Index>(list.select({}).rows)));
                     return all;
                   }));
  session.function("openErrorList", plain([](HostedSession& self) {
                     ErrorList& open = self.keep<OpenErrorList>().list;
                     std::vector<ErrorList> lists = self.kept<ErrorSearch>().finish();
                     if (lists.empty()) return std::optional<ErrorListFacts>();
                     open = std::move(lists.front());
                     return std::optional(open.facts());
                   }));
  session.function("selectErrors", plain([](HostedSession& self, const ErrorFilter& filter) {
                     return self.kept<OpenErrorList>().list.select(filter);
                   }));
  session.function("errorRows", plain([](HostedSession& self, Index from, Index most) {
                     return self.kept<OpenErrorList>().list.rows(from, most);
                   }));
  session.function("errorCsv",
                   plain([](HostedSession& self, const std::string& system, Index from, Index most) {
                     return self.kept<OpenErrorList>().list.csv(system, from, most);
                   }));
  session.function("namesEndingIn", plain([](HostedSession& self, Index system, const std::string& ending) {
                     return names_ending_in(self.trials(self.systems()[system].source), ending);
                   }));
  emscripten::function("errorCsvHeader", plain([] { return ErrorList::csv_header(); }));
  emscripten::function("mostErrorRows", plain([] { return ErrorSearch::kMostRows; }));
}

void bind_wrong_labels(SessionClass& session) {
  Record<NamedTrial> named("NamedTrial");
  with_names(named);
  // clang-format off
  Record<SuspectSample>("SuspectSample").field<&SuspectSample::name>("name").field<&SuspectSample::person>("person")
      .field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor")
      .field<&Share::false_accepts>("falseAccepts").field<&Share::false_rejects>("falseRejects")
      .field<&SuspectSample::taken_for>("takenFor");
  Record<SuspectPair>("SuspectPair").field<&SuspectPair::first>("first").field<&SuspectPair::second>("second")
      .field<&SuspectPair::impostor>("impostor").field<&SuspectPair::false_accepts>("falseAccepts");
  Record<Suspects>("Suspects").field<&Suspects::samples>("samples").field<&Suspects::pairs>("pairs")
      .field<&Suspects::samples_found>("samplesFound").field<&Suspects::pairs_found>("pairsFound");
  Record<LabelledFigures>("LabelledFigures").field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor")
      .field<&LabelledFigures::false_accepts>("falseAccepts").field<&LabelledFigures::false_rejects>("falseRejects")
      .field<&LabelledFigures::far>("far").field<&LabelledFigures::frr>("frr").field<&LabelledFigures::eer>("eer")
      .field<&LabelledFigures::auc>("auc");
  Record<WithMarks>("WithMarks").field<&WithMarks::trials>("trials").field<&WithMarks::relabelled>("relabelled")
      .field<&WithMarks::original>("original").field<&WithMarks::corrected>("corrected");
  Record<MarksFault>("MarksFault").field<&MarksFault::line>("line").field<&MarksFault::column>("column")
      .field<&MarksFault::cell>("cell");
  Record<MarksFile>("MarksFile").field<&MarksFile::marks>("marks").field<&MarksFile::fault>("fault");
  // clang-format on
  session.function("suspects", plain([](HostedSession& self, Index system, Threshold threshold) {
                     return suspects_at(self, system, threshold);
                   }));
  session.function("withMarks", plain([](HostedSession& self, Index system, Threshold threshold,
                                         const std::vector<NamedTrial>& marks) {
                     return with_marks(self, system, threshold, marks);
                   }));
  emscripten::function("marksCsv",
                       plain([](const std::vector<NamedTrial>& marks) { return marks_csv(marks); }));
  emscripten::function("readMarks", plain([](const std::string& csv) { return read_marks(csv); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(errors) {
  bind_error_list(session_class());
  bind_wrong_labels(session_class());
}

}  // namespace eerlab
