#pragma once

#include <functional>
#include <vector>

namespace eerlab {

struct ScoreSample {
  std::vector<double> genuine;
  std::vector<double> impostor;
};

/// How far from chance a sample's AUC is, from 0 to 0.5. The caller supplies it, as reading has no formulas.
using SeparationMeasure = std::function<double(const ScoreSample&)>;

}  // namespace eerlab
