#include "analyses/marks_file.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "analyses/csv_cells.h"
#include "base/text.h"
#include "rows/tokenizer.h"

namespace eerlab {
namespace {

constexpr auto kMarkColumns =
    std::to_array<std::string_view>({"mislabelled", "label", "score", "model", "probe", "file", "line"});

class MarksReader final : public RowSink {
 public:
  MarksFile file;

  [[nodiscard]] Status add(const Row& row) override {
    if (!file.fault) file.fault = columns_.empty() ? read_header(row) : read_mark(row);
    return {};
  }
  [[nodiscard]] Status finish() override {
    if (columns_.empty() && !file.fault) file.fault = read_header({});
    return {};
  }

 private:
  std::optional<MarksFault> read_header(const Row& row) {
    for (const std::string_view name : kMarkColumns) {
      const auto place = std::ranges::find(row.cells, name, lowercase);
      if (place == row.cells.end()) return MarksFault{.line = row.line, .column = std::string(name)};
      columns_[name] = static_cast<std::size_t>(place - row.cells.begin());
    }
    return std::nullopt;
  }

  std::optional<MarksFault> read_mark(const Row& row) {
    const auto cell = [&](std::string_view name) { return text_of_cell(row.text(columns_.at(name))); };
    const auto fault_in = [&](std::string_view name) {
      return MarksFault{.line = row.line, .column = std::string(name), .cell = shortened(cell(name))};
    };
    const std::string answer = lowercase(cell("mislabelled"));
    if (holds(std::array{"", "0", "no", "false"}, answer)) return std::nullopt;
    if (!holds(std::array{"1", "yes", "true", "x"}, answer)) return fault_in("mislabelled");
    if (cell("label") != "genuine" && cell("label") != "impostor") return fault_in("label");
    const auto score = parse_number(cell("score"), {});
    if (!score || std::isnan(*score)) return fault_in("score");
    const auto line = parse_number(cell("line"), {});
    if (!line || !is_whole(*line) || *line < 0) return fault_in("line");
    file.marks.push_back({.genuine = cell("label") == "genuine",
                          .score = *score,
                          .model = std::string(cell("model")),
                          .probe = std::string(cell("probe")),
                          .file = std::string(cell("file")),
                          .line = static_cast<Count>(*line)});
    return std::nullopt;
  }

  std::map<std::string_view, std::size_t> columns_;
};

}  // namespace

std::string marks_csv(const std::vector<NamedTrial>& marks) {
  CsvText csv;
  for (const std::string_view name : kMarkColumns) csv.add_plain(name);
  csv.end_row();
  for (const NamedTrial& mark : marks) {
    csv.add_plain(mark.genuine ? "yes,genuine" : "yes,impostor");
    csv.add_number(mark.score);
    for (const std::string* text : {&mark.model, &mark.probe, &mark.file}) csv.add_text(*text);
    csv.add_number(static_cast<double>(mark.line));
    csv.end_row();
  }
  return std::move(csv).take();
}

MarksFile read_marks(std::string_view csv) {
  MarksReader reader;
  Tokenizer tokenizer({}, reader);
  const Status status = tokenizer.push(csv).and_then([&] { return tokenizer.finish(); });
  if (!status && !reader.file.fault) reader.file.fault = MarksFault{.line = status.error().line};
  return std::move(reader.file);
}

}  // namespace eerlab
