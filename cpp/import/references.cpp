#include "import/references.h"

#include <utility>

#include "import/rate_list.h"
#include "import/systems.h"

namespace eerlab {

References::References(Tables tables, std::vector<bool> may_fail)
    : tables_(tables), may_fail_(std::move(may_fail)), summaries_(tables.size()), lists_(tables.size()) {
  open_next();
}

void References::open_next() {
  bytes_.reset();
  rows_.reset();
  for (; file_ < tables_.size(); ++file_) {
    const Table& table = tables_[file_];
    if (!table.curve) continue;
    CurveSummary& summary = summaries_[file_].emplace();
    if (table.curve->lists) {
      rows_ = std::make_unique<RateList>(*table.survey, lists_[file_]);
    } else {
      rows_ = std::make_unique<CurveReader>(*table.survey, *table.curve, references_, summary);
    }
    bytes_ = open_rows(table.survey->dialect, *rows_);
    return;
  }
  std::vector<NameInFile> names;
  names.reserve(references_.size());
  for (Reference& reference : references_)
    names.push_back({&reference.name, tables_[reference.file].survey->file});
  make_names_distinct(names);
}

Result<bool> References::push(std::string_view bytes) {
  status_ = bytes_->push(bytes);
  return status_.has_value();
}

Status References::join_lists(const CurveLayout& layout) {
  if (!layout.lists || file_ != std::ranges::max(*layout.lists)) return {};
  const auto [far, frr] = *layout.lists;
  const auto fars = std::exchange(lists_[far], {});
  const auto frrs = std::exchange(lists_[frr], {});
  const auto heading = [this](std::size_t file) {
    return tables_[file][0].name.size() > 1 ? tables_[file][0].name
                                            : std::string(file_name(tables_[file].survey->file));
  };
  const FileFormat format{.file = tables_[file_].survey->file,
                          .header = {.names = {heading(far), heading(frr)}, .width = 2}};
  if (fars.size() != frrs.size())
    return refuse(Cause::kRatesDiffer, {tables_[far].survey->file, std::to_string(fars.size()),
                                        tables_[frr].survey->file, std::to_string(frrs.size())});
  CurveSummary both;
  CurveReader reader(format, layout, references_, both);
  Row row;
  for (std::size_t k = 0; k < fars.size(); ++k) {
    row.numbers = {fars[k].first, frrs[k].first};
    row.line = (file_ == far ? fars : frrs)[k].second;
    if (Status status = reader.add(row); !status) return status;
  }
  if (Status status = reader.finish(); !status) return status;
  references_.back().name = layout.curves.front().name;
  for (const std::size_t column : {0U, 1U})
    summaries_[(*layout.lists)[column]].emplace(both).in_percent =
        holds(both.in_percent, column) ? Columns{0} : Columns{};
  return {};
}

Status References::end_file() {
  const CurveLayout layout = tables_[file_].curve.value_or(CurveLayout{});
  const Status status =
      std::exchange(status_, {}).and_then([this] { return bytes_->finish(); }).and_then([&] {
        return join_lists(layout);
      });
  if (!status && (!may_fail_[file_] || status.error().code == Cause::kAskPercent))
    return in_file(status.error(), tables_[file_].survey->file);
  for (const std::size_t file : layout.lists.value_or(std::array{file_, file_})) {
    if (!status) summaries_[file].reset();
  }
  ++file_;
  open_next();
  return {};
}

}  // namespace eerlab
