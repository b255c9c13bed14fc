#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

/// Trials as parallel columns. Names are small integers, and a missing score is NaN.
struct NamedTrials {
  std::span<const std::uint32_t> probes;
  std::span<const std::uint32_t> models;
  std::span<const std::uint8_t> genuine;
  std::span<const double> scores;
};

struct Ranks {
  Count probes = 0;  // Those with a genuine score.
  Count gallery = 0;
  std::vector<double> rates;  // Rank 1, rank 2, ...
  /// Each probe's best score: as genuine if it is that of a mate at rank 1, as impostor if it has no mate.
  Curve searches{{}, true};
};

/// The cumulative match curve. A probe's rank is 1 + its impostor scores at or above its best genuine one.
/// None unless every probe meets every model exactly once.
[[nodiscard]] std::optional<Ranks> ranks(const NamedTrials& trials, bool higher_is_genuine);

/// Open-set identification. A point's false accepts are non-mated probes whose best score is accepted, and
/// its false rejects are mated probes that are not both at rank 1 and accepted.
struct OpenSet {
  Count mated = 0;
  Count non_mated = 0;
  std::vector<double> targets;        // FPIR 10% and 1%, then smaller while measurable.
  std::vector<OperatingPoint> best;   // For each target, the fewest false rejects, then the strictest.
  std::vector<OperatingPoint> curve;  // Such points, at FPIRs at most 3% of their own size apart.
};

/// None if every probe has a mate.
[[nodiscard]] std::optional<OpenSet> open_set(const Ranks& ranks);

struct OpenSetPoint {
  std::optional<double> threshold;
  Count false_positives = 0;  // Non-mated probes whose best score is accepted.
  double fpir = 0;
  Count found = 0;  // Mated probes at rank 1 and accepted.
  double tpir = 0;
};

struct FpirTarget : OpenSetPoint {
  double target = 0;
  bool measurable = false;
  bool rough = false;
};

struct OpenSetRates {
  Count mated = 0;
  Count non_mated = 0;
  std::vector<FpirTarget> at_fpir;
  std::vector<OpenSetPoint> curve;
};

/// `counts` must have both kinds of probe, and a best point for each target.
[[nodiscard]] OpenSetRates open_set_rates(const OpenSet& counts);

}  // namespace eerlab
