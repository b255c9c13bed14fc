#pragma once

#include <map>
#include <memory>
#include <vector>

#include "import/measuring.h"
#include "import/preview.h"
#include "import/references.h"
#include "import/surveying.h"
#include "import/system.h"
#include "infer/choose.h"

namespace eerlab {

/// From files to systems: it surveys, lets the shapes propose, reads what the chooser asks for, and audits
/// the trials. The files' heads are enough if they settle the matter. Otherwise it starts again from whole
/// surveys.
class Importer final : public Job {
 public:
  /// With more than `most_kept` scores, it keeps no table of trials.
  Importer(std::vector<InputFile> files, Options options, Count most_kept);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] std::optional<double> busy() const override {
    return measuring_ ? measuring_->reader().busy() : std::nullopt;
  }
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  /// Available after a problem too, as far as inference got.
  [[nodiscard]] std::vector<FilePreview> previews() const;

  [[nodiscard]] Count scores_read() const { return stored_; }
  [[nodiscard]] const std::string& file_name(std::size_t file) const { return files_[file].name; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] std::vector<SourceFacts> sources() const;
  [[nodiscard]] const std::vector<System>& systems() const { return systems_; }
  [[nodiscard]] std::vector<Reference> references() const {
    return references_ ? references_->all() : std::vector<Reference>{};
  }
  /// Once the reading is done: each source's trials, or none unless all were kept.
  [[nodiscard]] std::vector<TrialTable> take_trials();

  /// One made from the others, before any figure is taken. It is in no source's count of systems.
  void add_system(System system) { systems_.push_back(std::move(system)); }

  /// For a second set, before any figure is taken from it.
  [[nodiscard]] Status follow(std::size_t system, bool higher_is_genuine);

  /// Reads the same trials again, into one sink for each source. The sinks must outlive the job.
  [[nodiscard]] std::unique_ptr<Job> read_again(const std::vector<TrialSink*>& sinks) const;

 private:
  enum class Stage : std::uint8_t { kHeads, kWholeFiles, kGrids, kChoosing, kCurves, kDone };

  /// Does all that needs no bytes.
  [[nodiscard]] Status advance();
  [[nodiscard]] Status survey_more();
  [[nodiscard]] Status decide();
  /// Whether some file is known only by its head. If so, everything starts again.
  bool give_up_heads();
  [[nodiscard]] Layout layout_of(std::vector<Source> sources) const;
  [[nodiscard]] const Table& table_of(const System& system) const {
    return tables_[layout_.sources[system.source].parts.front().file];
  }
  void start_measuring(const Candidate* candidate, std::vector<Source> sources, bool keep_scores);
  void end_measuring(const Status& status);
  [[nodiscard]] Status assemble(const Chosen& chosen);
  void take_systems(const Chosen& chosen);
  [[nodiscard]] Status check_limits() const;
  [[nodiscard]] Status audit() const;
  [[nodiscard]] Status settle_systems(bool is_unfiltered);
  void start_curves();

  std::vector<InputFile> files_;
  Options options_;
  Count most_kept_;
  Surveying surveying_;
  Count offset_ = 0;
  Stage stage_ = Stage::kHeads;
  bool is_thorough_ = false;
  std::vector<Table> tables_;
  Proposals proposals_;
  const Candidate* measured_ = nullptr;
  std::unique_ptr<Measuring> measuring_;
  Status measuring_status_;
  std::map<const Candidate*, std::unique_ptr<Measuring>> kept_;
  /// Decided on all rows, where a filter takes some.
  std::vector<std::pair<bool, DirectionReason>> directions_;

  Layout layout_;
  std::vector<std::uint64_t> hashes_;              // For each system.
  std::vector<std::optional<TrialTable>> trials_;  // For each source.
  Count stored_ = 0;
  std::vector<System> systems_;
  std::unique_ptr<References> references_;
};

}  // namespace eerlab
