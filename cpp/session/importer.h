#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "session/pile_sink.h"
#include "session/system.h"
#include "trials/preview.h"
#include "trials/reader.h"

namespace eerlab {

/// From files to systems. The layout is inferred from each file's head; the whole files are surveyed only
/// when that leaves doubt, or when reading meets a label that the heads did not show.
class Importer final : public Job {
 public:
  Importer(const std::vector<InputFile>& files, Options options);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  /// Available after a problem too, as far as inference got.
  [[nodiscard]] std::vector<FilePreview> previews() const;

  [[nodiscard]] Count scores_read() const { return stored_; }
  [[nodiscard]] const std::string& file_name(std::size_t file) const { return surveys_[file].file; }
  [[nodiscard]] std::vector<SourceFacts> sources() const;

  /// Reads the same trials again, into one sink for each source. The sinks must outlive the job.
  [[nodiscard]] std::unique_ptr<Job> read_again(std::vector<TrialSink*> sinks) const;

  [[nodiscard]] const std::vector<System>& systems() const { return systems_; }

 private:
  [[nodiscard]] const ReadingNotes& notes() const { return reader_->notes(); }
  enum class Stage : std::uint8_t { kHeads, kWholeSurveys, kReading, kDone };

  [[nodiscard]] bool take_head(std::string_view bytes);
  [[nodiscard]] Status end_head();
  /// Starts on the next file that was not surveyed whole, if there is one.
  bool survey_next_whole();
  [[nodiscard]] Status infer();
  void start_reading();
  [[nodiscard]] bool can_recover_from(const Problem& problem) const;
  [[nodiscard]] Status end_reading();
  [[nodiscard]] Status build_systems();

  Options options_;
  Stage stage_ = Stage::kHeads;
  std::vector<Head> heads_;
  std::size_t file_ = 0;
  std::size_t line_ends_in_head_ = 0;
  bool head_is_full_ = false;
  bool must_survey_again_ = false;

  std::vector<Survey> surveys_;
  std::unique_ptr<Surveyor> surveyor_;
  std::unique_ptr<ByteSink> survey_bytes_;

  Layout layout_;
  Count stored_ = 0;
  std::deque<PileSink> piles_;
  std::unique_ptr<Reader> reader_;
  std::vector<System> systems_;
};

}  // namespace eerlab
