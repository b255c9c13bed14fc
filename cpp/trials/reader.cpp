#include "trials/reader.h"

#include <utility>

#include "trials/key_lookahead.h"

namespace eerlab {

Reader::Reader(const Layout& layout, const Options& options, std::vector<TrialSink*> sinks,
               SeparationMeasure separation)
    : layout_(&layout),
      options_(&options),
      sinks_(std::move(sinks)),
      separation_(std::move(separation)),
      reading_key_(layout.key.has_value()) {
  for (const Source& source : layout.sources) notes_.ledgers.emplace_back(source.systems.size());
  notes_.matrices.resize(layout.files.size());
  open_next();
}

std::optional<std::size_t> Reader::wanted_file() const {
  if (reading_key_) return layout_->key;
  if (source_ == layout_->sources.size()) return std::nullopt;
  return layout_->sources[source_].parts[part_].file;
}

void Reader::open_next() {
  bytes_.reset();
  rows_.reset();
  const auto index = wanted_file();
  if (!index) {
    key_ = {};
    return;
  }
  const FileLayout& file = layout_->files[*index];
  if (reading_key_) {
    rows_ = std::make_unique<KeyReader>(file, *options_, key_);
  } else {
    const Pass pass{.layout = layout_,
                    .options = options_,
                    .part = &layout_->sources[source_].parts[part_],
                    .key = &key_,
                    .trials = sinks_[source_],
                    .ledger = &notes_.ledgers[source_]};
    if (file.truth == Truth::kNames) {
      rows_ = std::make_unique<MatrixReader>(pass, separation_, notes_.matrices[*index].emplace());
    } else {
      rows_ = std::make_unique<TableReader>(pass);
    }
  }
  if (!file.join.empty() && !file.dialect.npy)
    rows_ = std::make_unique<KeyLookahead>(std::move(rows_), key_, file.join);
  bytes_ = open_rows(file.dialect, *rows_);
}

Status Reader::blame_file(Status status) const {
  if (status) return status;
  return in_file(std::move(status.error()), layout_->files[wanted_file().value_or(0)].file);
}

Result<bool> Reader::push(std::string_view bytes) {
  return blame_file(bytes_->push(bytes)).transform([] { return true; });
}

Status Reader::end_file() {
  if (Status status = blame_file(bytes_->finish()); !status) return status;
  if (!std::exchange(reading_key_, false) && ++part_ == layout_->sources[source_].parts.size()) {
    part_ = 0;
    ++source_;
  }
  open_next();
  return {};
}

}  // namespace eerlab
