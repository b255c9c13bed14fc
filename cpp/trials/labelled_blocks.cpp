#include "trials/labelled_blocks.h"

#include <cmath>

#include "base/text.h"
#include "base/words.h"
#include "rows/plain_lines.h"

namespace eerlab {

bool has_plain_trials(const Part& part, const FileFormat& format) {
  return part.filters.empty() && !part.system && !part.set && !part.count && !part.attack &&
         !format.missing && !format.summary_from && format.dialect.style.decimal_mark == '.';
}

bool LabelledBlocks::suits(const Source& source, const Part& part, const FileFormat& format) {
  return std::holds_alternative<ByLabel>(part.truth) && has_plain_trials(part, format) &&
         part.group.size() < 2 && !source.averages_rows() && !format.dialect.npy;
}

LabelledBlocks::LabelledBlocks(const Part& part, const Header& header)
    : part_(&part),
      header_(&header),
      label_column_(std::get<ByLabel>(part.truth).column),
      scores_(part.scores.size()) {
  batch_.file = part.file;
  batch_.scores.resize(scores_.size());
  batch_.facets.resize(part.facets.size());
}

void LabelledBlocks::learn(bool genuine, const Row& row) {
  std::string& known = labels_[genuine ? 1 : 0];
  const std::string_view label = row.text(label_column_);
  // A label that is also the heading could not tell a repeated header from a trial.
  if (known.empty() && !(header_->exists() && header_->names[label_column_] == label)) known = label;
}

void LabelledBlocks::read(const RowBlock& block) {
  is_taken_ = {};
  if (block.width() != header_->width) return;
  const std::string_view impostor = labels_[0];
  const std::string_view genuine = labels_[1];
  const Batch::Cells labels = block.column(label_column_);
  const Batch::Cells firsts = block.column(0);
  for (std::size_t row = 0; row < block.size; ++row) {
    // By length first, since the class is a coin toss to the branch predictor.
    const std::string_view label = labels[row];
    const bool is_genuine =
        label.size() == genuine.size() && (genuine.size() != impostor.size() || same_text(label, genuine));
    genuine_[row] = is_genuine ? 1 : 0;
    is_taken_[row] =
        !label.empty() && same_text(label, is_genuine ? genuine : impostor) && !may_start_remark(firsts[row]);
  }
  for (std::size_t system = 0; system < scores_.size(); ++system) {
    read_plain_cells(block.column(part_->scores[system]), scores_[system]);
    for (std::size_t row = 0; row < block.size; ++row) is_taken_[row] &= !std::isnan(scores_[system][row]);
  }
}

const Batch& LabelledBlocks::trials_from(const RowBlock& block, std::size_t first) {
  std::size_t size = 0;
  while (first + size < block.size && is_taken_[first + size]) ++size;
  batch_.genuine = std::span(genuine_).subspan(first, size);
  if (size == 0) return batch_;
  const auto cells_of = [&](Column column) {
    return column ? block.column(*column).subspan(first, size) : Batch::Cells{};
  };
  for (std::size_t system = 0; system < scores_.size(); ++system)
    batch_.scores[system] = std::span(scores_[system]).subspan(first, size);
  batch_.probes = cells_of(part_->probe);
  batch_.models = cells_of(part_->model);
  batch_.groups = cells_of(part_->group.empty() ? Column() : part_->group.front());
  batch_.folds = cells_of(part_->fold);
  for (std::size_t facet = 0; facet < batch_.facets.size(); ++facet)
    batch_.facets[facet] = cells_of(part_->facets[facet].column);
  batch_.first_line = block.first_line + first;
  return batch_;
}

}  // namespace eerlab
