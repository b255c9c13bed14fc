#include "import/references.h"

#include <utility>

#include "import/systems.h"

namespace eerlab {

References::References(Tables tables, std::vector<bool> may_fail)
    : tables_(tables), may_fail_(std::move(may_fail)), summaries_(tables.size()) {
  open_next();
}

void References::open_next() {
  bytes_.reset();
  rows_.reset();
  for (; file_ < tables_.size(); ++file_) {
    const Table& table = tables_[file_];
    if (!table.curve) continue;
    rows_ =
        std::make_unique<CurveReader>(*table.survey, *table.curve, references_, summaries_[file_].emplace());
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

Status References::end_file() {
  const Status status = std::exchange(status_, {}).and_then([this] { return bytes_->finish(); });
  if (!status && !(may_fail_[file_] && status.error().code != Cause::kAskPercent))
    return in_file(status.error(), tables_[file_].survey->file);
  if (!status) summaries_[file_].reset();
  ++file_;
  open_next();
  return {};
}

}  // namespace eerlab
