#pragma once

// Three classes, and a countermeasure in front of a verifier, with the costs of the ASVspoof challenges.

#include <optional>

#include "metrics/curve.h"

namespace eerlab {

/// Prior times cost, for each kind of error.
inline constexpr double kMissWeight = 0.9405;
inline constexpr double kImpostorWeight = 0.095;
inline constexpr double kSpoofWeight = 0.5;

/// The system's genuine trials against these instead of its impostors. `others` are in the file's own units.
[[nodiscard]] Curve genuine_against(const Curve& system, SortedScores others);
/// These, in the file's own units, against the system's impostors.
[[nodiscard]] Curve against_impostors(const Curve& system, SortedScores others);

/// The EER against impostors and spoofs together. `spoof` is the system's `genuine_against` its spoofs.
[[nodiscard]] double sasv_eer(const Curve& system, const Curve& spoof);

/// The least a-DCF over all thresholds, divided by that of the better of accepting all and rejecting all.
[[nodiscard]] double min_a_dcf(const Curve& system, const Curve& spoof);

/// A verifier's rates at its fixed threshold.
struct VerifierRates {
  double far = 0;
  double frr = 0;
  double spoof_accepted = 0;
};

struct Verifier : VerifierRates {
  double threshold = 0;
  bool higher_is_genuine = true;
};

/// Where the ASVspoof scorers set a verifier: one score past its EER point, or there if no score is left.
[[nodiscard]] OperatingPoint tandem_point(const Curve& verifier);

struct TandemCost {
  double c0 = 0;
  double c1 = 0;
  double c2 = 0;
  // None where the verifier leaves the form no positive cost to divide by.
  std::optional<double> min_2019;
  std::optional<double> min_2021;
};

/// `countermeasure` has bona fide trials as genuine, and spoofs as impostors.
[[nodiscard]] TandemCost min_t_dcf(const Curve& countermeasure, const VerifierRates& verifier);

}  // namespace eerlab
