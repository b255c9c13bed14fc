#pragma once

#include <deque>
#include <string>
#include <vector>

#include "import/importer.h"
#include "import/system.h"

namespace eerlab {

struct NamedTrial {
  double score = 0;
  std::string probe;
  std::string model;
  std::string file;
  Count line = 0;
};

/// The impostors that score best and the genuine trials that score worst, the worst case first.
struct WorstErrors {
  std::vector<NamedTrial> impostors;
  std::vector<NamedTrial> genuines;
};

class WorstErrorSink final : public TrialSink {
 public:
  /// `systems` are those of one source. Both arguments must outlive this.
  WorstErrorSink(std::span<const System> systems, const Importer& importer)
      : systems_(systems), importer_(&importer), found_(systems.size()) {}

  [[nodiscard]] Status add(const Trial& trial) override;
  [[nodiscard]] const std::vector<WorstErrors>& found() const { return found_; }

 private:
  std::span<const System> systems_;
  const Importer* importer_;
  std::vector<WorstErrors> found_;
};

/// For every system.
class WorstErrorSearch final : public Interface {
 public:
  WorstErrorSearch() = default;
  /// `importer` must outlive this.
  explicit WorstErrorSearch(const Importer& importer);

  [[nodiscard]] std::vector<TrialSink*> sinks();
  [[nodiscard]] std::vector<WorstErrors> found() const;

 private:
  std::deque<WorstErrorSink> sinks_;
};

}  // namespace eerlab
