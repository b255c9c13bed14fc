// The only file that knows Emscripten. Everything crosses as plain JavaScript data, which survives a trip
// out of a worker, and Embind writes the TypeScript types from what is registered here.

#include <emscripten/bind.h>

#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "read/text.h"
#include "report/session.h"

namespace eerlab {
namespace {

using emscripten::val;

/// A JavaScript value with the TypeScript type that stands for `T`.
template <class T>
struct Js : val {
  explicit Js(const val& value) : val(value) {}
};

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

/// A record's or an enumeration's TypeScript type.
template <class T>
std::string& declared_type() {
  static std::string type;
  return type;
}

template <class Enum>
std::vector<std::string>& enum_names() {
  static std::vector<std::string> names;
  return names;
}

template <class T>
std::string typescript_type() {
  if constexpr (kIsOptional<T>) {
    return typescript_type<typename T::value_type>() + " | null";
  } else if constexpr (kIsVector<T>) {
    return "Array<" + typescript_type<typename T::value_type>() + ">";
  } else if constexpr (std::is_same_v<T, Interval>) {
    return "[low: number, high: number]";
  } else if constexpr (std::is_same_v<T, std::string>) {
    return "string";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::is_same_v<T, bool> ? "boolean" : "number";
  } else {
    return declared_type<T>();
  }
}

template <class T>
val to_js(const T& value) {
  if constexpr (kIsOptional<T>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (kIsVector<T>) {
    val array = val::array();
    for (unsigned k = 0; k < value.size(); ++k) array.set(k, to_js(value[k]));
    return array;
  } else if constexpr (std::is_same_v<T, Interval>) {
    return to_js(std::vector{value.low, value.high});
  } else if constexpr (std::is_enum_v<T>) {
    return val(enum_names<T>()[static_cast<std::size_t>(value)]);
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return val(static_cast<double>(value));
  } else {
    return val(value);
  }
}

template <class T>
T from_js(const val& value) {
  if constexpr (kIsOptional<T>) {
    return value.isNull() ? T{} : T{from_js<typename T::value_type>(value)};
  } else if constexpr (kIsVector<T>) {
    T items;
    const auto size = value["length"].as<unsigned>();
    items.reserve(size);
    for (unsigned k = 0; k < size; ++k) items.push_back(from_js<typename T::value_type>(value[k]));
    return items;
  } else if constexpr (std::is_same_v<T, Interval>) {
    return {.low = value[0].as<double>(), .high = value[1].as<double>()};
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(std::ranges::find(enum_names<T>(), value.as<std::string>()) -
                          enum_names<T>().begin());
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return static_cast<T>(value.as<double>());
  } else {
    return value.as<T>();
  }
}

template <class T>
void register_once() {
  static bool registered = false;
  if (!std::exchange(registered, true)) emscripten::register_type<Js<T>>(typescript_type<T>().c_str());
}

template <class... Types>
void register_all() {
  (register_once<Types>(), ...);
}

/// Crosses as one of these strings, given in the enumerators' order.
template <class Enum>
void enumeration(Enum last, std::string_view names) {
  for (const std::string_view name : split(names, " ")) enum_names<Enum>().emplace_back(name);
  if (enum_names<Enum>().size() != static_cast<std::size_t>(last) + 1) std::abort();
  declared_type<Enum>() = "'" + joined(enum_names<Enum>(), "' | '") + "'";
}

/// Crosses as a plain object.
template <class Struct>
class Record {
 public:
  explicit Record(const char* name) : object_(name) { declared_type<Struct>() = name; }

  template <auto Member>
  Record& field(const char* name) {
    using Value = std::remove_cvref_t<decltype(std::declval<Struct>().*Member)>;
    register_once<Value>();
    object_.field(
        name, +[](const Struct& record) { return Js<Value>(to_js(record.*Member)); },
        +[](Struct& record, const Js<Value>& value) { record.*Member = from_js<Value>(value); });
    return *this;
  }

  Record& point_fields() {
    return field<&Struct::threshold>("threshold")
        .template field<&Struct::false_accepts>("falseAccepts")
        .template field<&Struct::false_rejects>("falseRejects");
  }

 private:
  emscripten::value_object<Struct> object_;
};

/// A session, with room in the module's memory for the host to write each chunk into.
struct HostedSession : Session {
  using Session::Session;
  std::string chunk;

  [[nodiscard]] const Curve& curve(std::size_t system) const { return systems()[system].curve; }
};

/// Wraps a function so that its arguments and result cross as plain data.
template <class Function, class Signature = decltype(&Function::operator())>
struct Plain;

template <class Function, class Value, class... Args>
struct Plain<Function, Value (Function::*)(HostedSession&, Args...) const> {
  static auto call(HostedSession& session, const Js<std::remove_cvref_t<Args>>&... args) {
    if constexpr (std::is_void_v<Value>) {
      Function{}(session, from_js<std::remove_cvref_t<Args>>(args)...);
    } else {
      return Js<Value>(to_js(Function{}(session, from_js<std::remove_cvref_t<Args>>(args)...)));
    }
  }
  static void register_types() {
    register_all<std::conditional_t<std::is_void_v<Value>, bool, Value>, std::remove_cvref_t<Args>...>();
  }
};

template <class Function, class Value, class... Args>
struct Plain<Function, Value (Function::*)(Args...) const> {
  static Js<Value> call(const Js<std::remove_cvref_t<Args>>&... args) {
    return Js<Value>(to_js(Function{}(from_js<std::remove_cvref_t<Args>>(args)...)));
  }
  static void register_types() { register_all<Value, std::remove_cvref_t<Args>...>(); }
};

template <class Function>
auto plain(Function /*function*/) {
  Plain<Function>::register_types();
  return &Plain<Function>::call;
}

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
  enumeration(Role::kWhere, "score label count probe model ids genuine impostor attack ignore group where");
  enumeration(Truth::kLabelList, "unknown label ids classColumns fileName names key pairsKey labelList");
  enumeration(TrialClass::kOther, "impostor genuine spoof other");
  enumeration(LeftOutReason::kSummary,
              "missingScore badRow missingLabel spoof otherLabel noScoreForKey notInKey repeat summary");
  enumeration(DirectionReason::kScoresAreLower, "usual told columnName scoresAreLower");
}

// clang-format off
void bind_reading() {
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
  Record<NamedTrial>("NamedTrial").field<&NamedTrial::score>("score").field<&NamedTrial::probe>("probe")
      .field<&NamedTrial::model>("model").field<&NamedTrial::file>("file").field<&NamedTrial::line>("line");
  Record<WorstErrors>("WorstErrors").field<&WorstErrors::impostors>("impostors")
      .field<&WorstErrors::genuines>("genuines");
  Record<Depth>("Depth").field<&Depth::has_names>("hasNames").field<&Depth::has_groups>("hasGroups")
      .field<&Depth::probe_is_certain>("probeIsCertain");
}

template <class Struct>
Record<Struct>& rate_fields(Record<Struct>&& record) {  // NOLINT(*-rvalue-reference-param-not-moved)
  return record.point_fields().template field<&Rates::true_accepts>("trueAccepts")
      .template field<&Rates::true_rejects>("trueRejects").template field<&Rates::far>("far")
      .template field<&Rates::frr>("frr").template field<&Rates::hter>("hter")
      .template field<&Rates::accuracy>("accuracy").template field<&Rates::precision>("precision")
      .template field<&Rates::recall>("recall").template field<&Rates::specificity>("specificity")
      .template field<&Rates::f1>("f1").template field<&Rates::false_discovery_rate>("falseDiscoveryRate")
      .template field<&Rates::false_omission_rate>("falseOmissionRate").template field<&Rates::rough>("rough");
}

void bind_figures() {
  Record<Totals>("Totals").field<&Totals::genuine>("genuine").field<&Totals::impostor>("impostor");
  Record<OperatingPoint>("OperatingPoint").point_fields();
  Record<CurvePoint>("CurvePoint").point_fields().field<&CurvePoint::after_gap>("afterGap");
  rate_fields(Record<Rates>("Rates"));
  rate_fields(Record<RatesWithIntervals>("RatesWithIntervals"))
      .field<&RatesWithIntervals::far_interval>("farInterval")
      .field<&RatesWithIntervals::frr_interval>("frrInterval")
      .field<&RatesWithIntervals::frr_with_missing>("frrWithMissing");
  Record<FarTargetPoints>("FarTargetPoints").field<&FarTargetPoints::target>("target")
      .field<&FarTargetPoints::point>("point").field<&FarTargetPoints::tar_interpolated>("tarInterpolated")
      .field<&FarTargetPoints::safe>("safe");
  Record<FarTarget>("FarTarget").field<&FarTarget::target>("target").point_fields().field<&FarTarget::tar>("tar")
      .field<&FarTarget::tar_interpolated>("tarInterpolated").field<&FarTarget::measurable>("measurable")
      .field<&FarTarget::rough>("rough").field<&FarTarget::safe>("safe")
      .field<&FarTarget::impostors_needed>("impostorsNeeded");
  Record<Distribution>("Distribution").field<&Distribution::edges>("edges")
      .field<&Distribution::genuine>("genuine").field<&Distribution::impostor>("impostor");
  Record<CostModel>("CostModel").field<&CostModel::p_target>("pTarget").field<&CostModel::c_miss>("cMiss")
      .field<&CostModel::c_fa>("cFa");
  Record<Settings>("Settings").field<&Settings::far_targets>("farTargets")
      .field<&Settings::extra_far_targets>("extraFarTargets").field<&Settings::frr_targets>("frrTargets")
      .field<&Settings::costs>("costs").field<&Settings::keep_thresholds>("keepThresholds")
      .field<&Settings::most_points>("mostPoints");
  Record<Figures>("Figures").field<&Figures::name>("name").field<&Figures::genuine>("genuine")
      .field<&Figures::impostor>("impostor").field<&Figures::skipped>("skipped")
      .field<&Figures::missing_genuine>("missingGenuine").field<&Figures::left_out>("leftOut")
      .field<&Figures::higher_is_genuine>("higherIsGenuine").field<&Figures::direction_reason>("directionReason")
      .field<&Figures::eer>("eer").field<&Figures::eer_point>("eerPoint").field<&Figures::auc>("auc")
      .field<&Figures::at_far>("atFar").field<&Figures::curve>("curve")
      .field<&Figures::distribution>("distribution");
}

void bind_evaluation() {
  Record<DetectionCost>("DetectionCost").field<&CostModel::p_target>("pTarget").field<&CostModel::c_miss>("cMiss")
      .field<&CostModel::c_fa>("cFa").field<&DetectionCost::value>("value").field<&DetectionCost::point>("point")
      .field<&DetectionCost::actual>("actual");
  Record<TargetRate>("TargetRate").field<&TargetRate::target>("target").point_fields()
      .field<&TargetRate::rate>("rate").field<&TargetRate::measurable>("measurable")
      .field<&TargetRate::rough>("rough");
  Record<EerConventions>("EerConventions").field<&EerConventions::hull>("hull")
      .field<&EerConventions::nearest_mean>("nearestMean").field<&EerConventions::nearest_max>("nearestMax")
      .field<&EerConventions::fvc>("fvc").field<&EerConventions::kaldi>("kaldi").field<&EerConventions::grid>("grid");
  Record<PaperFigures>("PaperFigures").field<&PaperFigures::min_dcf>("minDcf")
      .field<&PaperFigures::d_prime>("dPrime").field<&PaperFigures::cllr>("cllr")
      .field<&PaperFigures::min_cllr>("minCllr").field<&PaperFigures::frr_at_far>("frrAtFar")
      .field<&PaperFigures::far_at_frr>("farAtFrr").field<&PaperFigures::eer_conventions>("eerConventions");
  Record<GridHit>("GridHit").field<&GridHit::threshold>("threshold").field<&GridHit::eer>("eer");
  Record<Group>("Group").field<&Group::name>("name").field<&Group::genuine>("genuine")
      .field<&Group::impostor>("impostor").field<&Group::eer>("eer").field<&Group::at_threshold>("atThreshold");
  Record<Ranks>("Ranks").field<&Ranks::probes>("probes").field<&Ranks::gallery>("gallery")
      .field<&Ranks::rates>("rates");
  Record<TargetInterval>("TargetInterval").field<&TargetInterval::target>("target")
      .field<&TargetInterval::tar>("tar").field<&TargetInterval::safe>("safe");
  Record<BandPoint>("BandPoint").field<&BandPoint::far>("far").field<&BandPoint::frr>("frr");
  Record<RateIntervals>("RateIntervals").field<&RateIntervals::group>("group").field<&RateIntervals::far>("far")
      .field<&RateIntervals::frr>("frr");
  Record<Intervals>("Intervals").field<&Intervals::people>("people").field<&Intervals::resamples>("resamples")
      .field<&Intervals::eer>("eer").field<&Intervals::auc>("auc").field<&Intervals::min_dcf>("minDcf")
      .field<&Intervals::at_far>("atFar").field<&Intervals::det>("det").field<&Intervals::threshold>("threshold")
      .field<&Intervals::at_threshold>("atThreshold").field<&Intervals::groups>("groups");
  Record<Difference>("Difference").field<&Difference::first>("first").field<&Difference::second>("second")
      .field<&Difference::eer>("eer").field<&Difference::eer_interval>("eerInterval")
      .field<&Difference::auc>("auc").field<&Difference::auc_interval>("aucInterval");
}
// clang-format on

using Threshold = std::optional<double>;
using Index = std::size_t;

/// A view of the module's memory, valid until the next call.
struct Bytes : val {
  explicit Bytes(const val& value) : val(value) {}
};

void bind_session() {
  emscripten::register_type<Bytes>("Uint8Array");
  register_all<std::vector<std::string>, Options>();
  emscripten::class_<HostedSession>("Session")
      .constructor(+[](const Js<std::vector<std::string>>& files, const Js<Options>& options) {
        return std::make_unique<HostedSession>(from_js<std::vector<std::string>>(files),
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
      .function("previews", plain([](HostedSession& self) { return self.previews(); }))
      .function("systemCount", plain([](HostedSession& self) { return self.systems().size(); }))
      .function("depth", plain([](HostedSession& self, Index system) { return self.depth(system); }))
      .function("figures", plain([](HostedSession& self, Index system, const Settings& settings) {
                  return figures(self.systems()[system], settings);
                }))
      .function("paperFigures", plain([](HostedSession& self, Index system, const Settings& settings) {
                  return paper_figures(self.curve(system), settings);
                }))
      .function(
          "pointsAt", plain([](HostedSession& self, Index system, const std::vector<Threshold>& thresholds) {
            std::vector<OperatingPoint> points(thresholds.size());
            std::ranges::transform(thresholds, points.begin(),
                                   [&](Threshold threshold) { return self.curve(system).at(threshold); });
            return points;
          }))
      .function("pointsAfter", plain([](HostedSession& self, Index system, Threshold threshold, Index limit) {
                  return points_after(self.curve(system), threshold, limit);
                }))
      .function("stricterThan", plain([](HostedSession& self, Index system, Threshold threshold) {
                  return self.curve(system).stricter_than(threshold);
                }))
      .function("gridSearch", plain([](HostedSession& self, Index system,
                                       const std::vector<double>& thresholds, double tolerance) {
                  return grid_search(self.curve(system), thresholds, tolerance);
                }))
      .function("startWorstErrors", plain([](HostedSession& self) { self.start_worst_errors(); }))
      .function("worstErrors",
                plain([](HostedSession& self, Index system) { return self.worst_errors(system); }))
      .function("startDetails", plain([](HostedSession& self) { self.start_details(); }))
      .function("groups", plain([](HostedSession& self, Index system, Threshold threshold) {
                  return self.groups(system, threshold);
                }))
      .function("ranks", plain([](HostedSession& self, Index system) { return self.ranks(system); }))
      .function("namesPeople",
                plain([](HostedSession& self, Index system) { return self.names_people(system); }))
      .function("beginBootstrap",
                plain([](HostedSession& self, Index system, const Settings& settings, Threshold threshold) {
                  self.begin_bootstrap(system, settings, threshold);
                }))
      .function("resample", plain([](HostedSession& self, std::uint32_t times) { self.resample(times); }))
      .function("endBootstrap",
                plain([](HostedSession& self, Index system) { return self.end_bootstrap(system); }))
      .function("differences", plain([](HostedSession& self) { return self.differences(); }));
}

/// The formulas that need only counts, which is all that a link has.
void bind_formulas() {
  emscripten::function(
      "rates", plain([](const OperatingPoint& point, Totals totals) { return rates(point, totals); }));
  emscripten::function("ratesWithIntervals",
                       plain([](const OperatingPoint& point, Totals totals, Count missing) {
                         return rates_with_intervals(point, totals, missing);
                       }));
  emscripten::function("farTarget", plain([](const FarTargetPoints& points, Totals totals) {
                         return far_target(points, totals);
                       }));
  emscripten::function("normalisedDcf",
                       plain([](const OperatingPoint& point, Totals totals, const CostModel& model) {
                         return normalised_dcf(point, totals, model);
                       }));
  emscripten::function("orderByVisibility", plain([](const std::vector<CurvePoint>& points, Totals totals,
                                                     const std::vector<std::uint32_t>& first, Interval axis) {
                         return order_by_visibility(points, totals, first, axis.low, axis.high);
                       }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(eerlab) {
  bind_enumerations();
  bind_reading();
  bind_figures();
  bind_evaluation();
  bind_session();
  bind_formulas();
}

}  // namespace eerlab
