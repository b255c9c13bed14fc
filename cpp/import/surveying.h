#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "layout/options.h"
#include "rows/job.h"
#include "rows/survey.h"

namespace eerlab {

/// Surveys the files: their heads at first, and a whole file or its matrix when that is asked for.
class Surveying final : public Job {
 public:
  /// Both must outlive this.
  Surveying(const std::vector<InputFile>& files, const Options& options);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  /// Has the whole file surveyed in its turn, or given a shape, its grid loaded.
  void add(std::size_t file, std::optional<GridShape> grid = std::nullopt);

  /// Those done so far.
  [[nodiscard]] std::vector<Survey>& surveys() { return surveys_; }
  [[nodiscard]] const std::vector<Survey>& surveys() const { return surveys_; }

  /// Whether these bytes, at this place in the file, are those that its head had.
  [[nodiscard]] bool is_as_before(std::size_t file, Count offset, std::string_view bytes) const;

 private:
  [[nodiscard]] bool take_head(std::string_view bytes);
  [[nodiscard]] Status end_head();
  void start_next();

  const std::vector<InputFile>* files_;
  const Options* options_;
  std::vector<Survey> surveys_;
  std::vector<std::string> starts_;
  std::string head_;
  std::size_t line_ends_in_head_ = 0;
  bool head_is_full_ = false;
  std::deque<std::pair<std::size_t, std::optional<GridShape>>> waiting_;
  std::optional<std::size_t> whole_file_;
  bool is_grid_ = false;
  Status status_;
  std::unique_ptr<RowSink> rows_;
  std::unique_ptr<ByteSink> bytes_;
};

}  // namespace eerlab
