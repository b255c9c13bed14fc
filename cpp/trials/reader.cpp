#include "trials/reader.h"

#include <algorithm>
#include <utility>

#include "rows/cells.h"
#include "trials/key_lookahead.h"
#include "trials/matrix_reader.h"
#include "trials/row_sorter.h"
#include "trials/vector_reader.h"

namespace eerlab {

Reader::Reader(const Layout& layout, std::vector<TrialSink*> sinks)
    : layout_(&layout), sinks_(std::move(sinks)) {
  for (const Source& source : layout.sources) ledgers_.emplace_back(source.systems.size());
  for (std::size_t source = 0; source < sinks_.size(); ++source) {
    if (const Source& own = layout.sources[source]; own.averages_rows())
      sinks_[source] =
          &means_.try_emplace(source, layout, own, ledgers_[source], *sinks_[source]).first->second;
    if (layout.sources[source].leaves_out_self)
      sinks_[source] = &self_filters_.emplace_back(layout, ledgers_[source], *sinks_[source]);
  }
  open_next();
}

std::optional<std::size_t> Reader::wanted_file() const {
  if (source_ == layout_->sources.size()) return std::nullopt;
  if (vectors_ && vectors_->wanted_file()) return vectors_->wanted_file();
  return reading_key_ ? key_layout_->part.file : layout_->sources[source_].parts[part_].file;
}

Pass Reader::pass(std::size_t source) {
  return {.layout = layout_,
          .source = &layout_->sources[source],
          .part = &layout_->sources[source].parts[part_],
          .file = &format_,
          .key = &key_,
          .trials = sinks_[source],
          .ledger = &ledgers_[source]};
}

std::vector<Pass> Reader::passes() {
  const auto takes_some_rows = [](const Source& source) {
    const Part& part = source.parts.front();
    return !source.key && (part.system || part.set);
  };
  const std::vector<Source>& sources = layout_->sources;
  std::vector<Pass> all{pass(source_)};
  for (std::size_t next = source_ + 1; next < sources.size() && takes_some_rows(sources[source_]); ++next) {
    if (!takes_some_rows(sources[next]) ||
        !std::ranges::equal(sources[next].parts, sources[source_].parts, {}, &Part::file, &Part::file))
      break;
    all.push_back(pass(next));
  }
  return all;
}

void Reader::open_next() {
  bytes_.reset();
  rows_.reset();
  grid_.reset();
  vectors_.reset();
  if (source_ == layout_->sources.size()) {
    key_ = {};
    return;
  }
  const Pass next = pass(source_);
  format_ = layout_->files[next.part->file];
  if (std::holds_alternative<ByVectors>(next.part->truth)) {
    vectors_ = std::make_unique<VectorReader>(next);
    return;
  }
  const auto& key = next.source->key;
  reading_key_ = key && (key_layout_ == nullptr || *key_layout_ != *key);
  if (reading_key_) key_layout_ = &*key;
  const Part& part = reading_key_ ? key->part : *next.part;
  const FileFormat& format = format_ = layout_->files[part.file];
  if (part.first_cell) format_.header = {.width = 1};
  const std::vector<NameColumn>* names = nullptr;
  if (reading_key_) {
    key_ = {};
    rows_ = std::make_unique<KeyReader>(format, *key, key_);
    names = &key->names;
  } else if (const auto* matrix = std::get_if<ByNames>(&next.part->truth)) {
    rows_ = std::make_unique<GridLoader>(format, grid_.emplace(Grid{.shape = matrix->shape}));
  } else if (const std::vector<Pass> all = passes(); all.size() > 1) {
    rows_ = std::make_unique<RowSorter>(all);
  } else {
    rows_ = std::make_unique<TableReader>(next);
    if (const auto* by_key = std::get_if<ByKey>(&next.part->truth)) names = &by_key->names;
  }
  if (names != nullptr && !names->empty())
    rows_ = std::make_unique<KeyLookahead>(std::move(rows_), key_, *names);
  if (part.first_cell)
    rows_ = std::make_unique<Cells>(layout_->files[part.file].header, *part.first_cell, std::move(rows_));
  bytes_ = open_rows(format.dialect, *rows_);
}

Status Reader::after(Status status) {
  if (!status) return in_file(std::move(status.error()), layout_->files[wanted_file().value_or(0)].file);
  if (vectors_ && vectors_->wanted_file()) return {};
  if (vectors_ || (!reading_key_ && ++part_ == layout_->sources[source_].parts.size())) {
    part_ = 0;
    for (const std::size_t end = source_ + passes().size(); source_ < end; ++source_) {
      const auto means = means_.extract(source_);
      if (Status own = means ? means.mapped().finish() : Status{}; !own)
        return in_file(own.error(), layout_->files[layout_->sources[source_].parts.front().file].file);
    }
  }
  open_next();
  return {};
}

Result<bool> Reader::push(std::string_view bytes) {
  const Status status = vectors_ ? vectors_->push(bytes).transform([](bool) {}) : bytes_->push(bytes);
  return (status ? status : after(status)).transform([] { return true; });
}

Status Reader::take(Grid& grid, bool keep_rows) { return after(read_matrix(grid, pass(source_), keep_rows)); }

Status Reader::end_file() {
  const Status status = vectors_ ? vectors_->end_file() : bytes_->finish();
  return status && grid_ ? take(*grid_, false) : after(status);
}

}  // namespace eerlab
