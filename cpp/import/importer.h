#pragma once

#include <map>
#include <memory>
#include <vector>

#include "import/measuring.h"
#include "import/preview.h"
#include "import/surveying.h"
#include "import/system.h"
#include "infer/choose.h"

namespace eerlab {

/// From files to systems: it surveys, lets the recognisers propose, and reads what the chooser asks for. The
/// files' heads are enough if they settle the matter. Otherwise it starts again from whole surveys.
class Importer final : public Job {
 public:
  Importer(std::vector<InputFile> files, Options options);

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
  [[nodiscard]] std::vector<SourceFacts> sources() const;
  [[nodiscard]] const std::vector<System>& systems() const { return systems_; }

  /// One made from the others, before any figure is taken. It is in no source's count of systems.
  void add_system(System system) { systems_.push_back(std::move(system)); }

  /// For a second set, before any figure is taken from it.
  [[nodiscard]] Status follow(std::size_t system, bool higher_is_genuine);

  /// Reads the same trials again, into one sink for each source. The sinks must outlive the job.
  [[nodiscard]] std::unique_ptr<Job> read_again(const std::vector<TrialSink*>& sinks) const;

 private:
  [[nodiscard]] std::vector<Table> tables() const;
  /// Does all that needs no bytes.
  [[nodiscard]] Status advance();
  [[nodiscard]] Status step();
  /// Whether it has started a survey that the files still need.
  bool survey_more();
  /// Whether some file is known only by its head. If so, everything starts again.
  bool give_up_heads();
  [[nodiscard]] Layout layout_of(std::vector<Source> sources) const;
  void start_measuring(std::size_t candidate, std::vector<Source> sources, bool keep_scores);
  void end_measuring(const Status& status);
  [[nodiscard]] Status assemble(const Chosen& chosen);
  [[nodiscard]] Status settle_systems(bool is_unfiltered);

  std::vector<InputFile> files_;
  Options options_;
  Surveying surveying_;
  Count offset_ = 0;
  bool is_thorough_ = false;
  std::vector<bool> has_tried_grid_;
  std::optional<Proposals> proposals_;
  std::size_t measured_ = 0;
  std::unique_ptr<Measuring> measuring_;
  Status measuring_status_;
  std::map<std::size_t, std::unique_ptr<Measuring>> kept_;  // By candidate.
  std::vector<std::pair<bool, DirectionReason>>
      directions_;  // Decided on all rows, where a filter takes some.
  bool is_done_ = false;

  Layout layout_;
  std::vector<std::uint64_t> fingerprints_;
  Count stored_ = 0;
  std::vector<System> systems_;
};

}  // namespace eerlab
