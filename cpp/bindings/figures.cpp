#include "analyses/rates_over_people.h"
#include "analyses/report.h"
#include "bindings/bindings.h"
#include "metrics/precision.h"

namespace eerlab {
namespace {

/// What a claim depends on, besides the number of people.
struct Recurrence {
  Count names = 0;  // Those that stand in for people.
  bool lopsided = false;
};

// clang-format off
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
  Record<CountedPoint>("CountedPoint").point_fields().field<&Totals::genuine>("genuine")
      .field<&Totals::impostor>("impostor");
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
      .field<&FarTarget::impostors_needed>("impostorsNeeded").field<&FarTarget::people_needed>("peopleNeeded");
  Record<Distribution>("Distribution").field<&Distribution::edges>("edges")
      .field<&Distribution::genuine>("genuine").field<&Distribution::impostor>("impostor");
  Record<CostModel>("CostModel").field<&CostModel::p_target>("pTarget").field<&CostModel::c_miss>("cMiss")
      .field<&CostModel::c_fa>("cFa");
  Record<Settings>("Settings").field<&Settings::far_targets>("farTargets")
      .field<&Settings::extra_far_targets>("extraFarTargets").field<&Settings::frr_targets>("frrTargets")
      .field<&Settings::costs>("costs").field<&Settings::most_points>("mostPoints");
  Record<Figures>("Figures").field<&Figures::name>("name").field<&Figures::set>("set").field<&Figures::genuine>("genuine")
      .field<&Figures::impostor>("impostor").field<&Figures::skipped>("skipped")
      .field<&Figures::missing_genuine>("missingGenuine").field<&Figures::left_out>("leftOut")
      .field<&Figures::higher_is_genuine>("higherIsGenuine").field<&Figures::direction_reason>("directionReason")
      .field<&Figures::unlisted_are_impostors>("unlistedAreImpostors")
      .field<&Figures::eer>("eer").field<&Figures::eer_point>("eerPoint").field<&Figures::auc>("auc")
      .field<&Figures::at_far>("atFar").field<&Figures::curve>("curve")
      .field<&Figures::distribution>("distribution");
  Record<RateIntervals>("RateIntervals").field<&RateIntervals::far>("far").field<&RateIntervals::frr>("frr");
  Record<Recurrence>("Recurrence").field<&Recurrence::names>("names").field<&Recurrence::lopsided>("lopsided");
  Record<Depth>("Depth").field<&Depth::has_names>("hasNames").field<&Depth::has_groups>("hasGroups")
      .field<&Depth::has_folds>("hasFolds").field<&Depth::has_spoof>("hasSpoof")
      .field<&Depth::probe_is_certain>("probeIsCertain").field<&Depth::can_keep_trials>("canKeepTrials");
}
// clang-format on

void bind_figure_methods(SessionClass& session) {
  session.function("systemCount", plain([](HostedSession& self) { return self.systems().size(); }))
      .function("depth", plain([](HostedSession& self, Index system) { return self.depth(system); }))
      .function("figures", plain([](HostedSession& self, Index system, const Settings& settings) {
                  return figures(self.systems()[system], settings);
                }))
      .function("ratesAt", plain([](HostedSession& self, Index system, Threshold threshold) {
                  const Curve& curve = self.curve(system);
                  return rates_with_intervals(curve.at(threshold), curve.totals(),
                                              missing_genuine(self.systems()[system]));
                }))
      .function("pointsAfter", plain([](HostedSession& self, Index system, Threshold threshold, Index limit) {
                  return points_after(self.curve(system), threshold, limit);
                }))
      .function("stricterThan", plain([](HostedSession& self, Index system, Threshold threshold) {
                  return self.curve(system).stricter_than(threshold);
                }))
      .function("fitsInBits", plain([](HostedSession& self, Index system, std::uint32_t bits) {
                  return fits_in_bits(self.curve(system), static_cast<int>(bits));
                }))
      .function("startDetails", plain([](HostedSession& self) { self.start_details(); }))
      .function("startCensus", plain([](HostedSession& self) { return self.start_census(); }))
      .function("people", plain([](HostedSession& self, Index system) {
                  const Roster& people = self.people(self.systems()[system].source);
                  return people.are_only_names ? 0 : people.enrolled;
                }))
      .function("recurrence", plain([](HostedSession& self, Index system) {
                  const Roster& people = self.people(self.systems()[system].source);
                  return Recurrence{.names = people.are_only_names ? people.enrolled : 0,
                                    .lopsided = people.is_lopsided};
                }))
      .function("startRatesOverPeople",
                plain([](HostedSession& self, const std::vector<Threshold>& thresholds) {
                  self.start_pass(self.keep<RatesOverPeople>(self, thresholds));
                }))
      .function("ratesOverPeople",
                plain([](HostedSession& self) { return self.kept<RatesOverPeople>().finish(); }));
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
  bind_main_figures();
  bind_figure_methods(session);
  bind_formulas();
}

}  // namespace eerlab
