#include "bindings/bindings.h"

namespace eerlab {
namespace {

// clang-format off
void bind_trials() {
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

void bind_main_figures() {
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
      .field<&Figures::unlisted_are_impostors>("unlistedAreImpostors")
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

void bind_methods(SessionClass& session) {
  session.function("systemCount", plain([](HostedSession& self) { return self.systems().size(); }))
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

void bind_figures(SessionClass& session) {
  bind_trials();
  bind_main_figures();
  bind_evaluation();
  bind_methods(session);
  bind_formulas();
}

}  // namespace eerlab
