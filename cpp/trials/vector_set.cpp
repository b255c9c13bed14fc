#include "trials/vector_set.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/limits.h"
#include "base/mean.h"
#include "trials/products.h"

namespace eerlab {

VectorSet mean_of_each_person(const VectorSet& gallery, Metric metric, const Layout& layout, Ledger& ledger) {
  const People people = people_in({gallery.people, NamePart::kWhole}, {gallery.people, NamePart::kWhole});
  std::map<std::uint32_t, std::vector<std::size_t>> rows_of;
  for (std::size_t row = 0; row < gallery.vectors.size(); ++row) rows_of[people.of_row[row]].push_back(row);
  VectorSet models;
  for (auto& [person, rows] : rows_of) {
    models.places.push_back(gallery.places[rows.front()]);
    models.people.push_back(gallery.people[rows.front()]);
    std::erase_if(rows, [&](std::size_t row) {
      if (std::ranges::all_of(gallery.vectors[row], [](double value) { return std::isfinite(value); }))
        return false;
      const auto [file, line] = gallery.places[row];
      ledger.note(0,
                  {.reason = LeftOutReason::kMissingScore, .file = &layout.files[file].file, .line = line});
      return true;
    });
    std::vector<double>& model = models.vectors.emplace_back(gallery.vectors.front().size());
    for (std::size_t k = 0; k < model.size(); ++k) {
      Mean mean;
      for (const std::size_t row : rows) mean.add(gallery.vectors[row][k]);
      model[k] = mean.value();
    }
    prepare(model, metric);
  }
  models.samples = models.people;
  return models;
}

VectorLoader::VectorLoader(const Layout& layout, const Part& part, VectorSet& set)
    : layout_(&layout),
      file_(part.file),
      format_(&layout.files[part.file]),
      truth_(&std::get<ByVectors>(part.truth)),
      set_(&set),
      earlier_(truth_->cells.empty() ? 0 : set.vectors.size()),
      data_(format_->header) {}

Status VectorLoader::add(const Row& row) {
  if (!data_.is_data(row)) return {};
  if (Status status = check_width(row, format_->header.width, format_->header.width); !status) {
    // Leaving a row out would shift every name after it.
    status.error().choices.clear();
    return status;
  }
  if (truth_->sample) samples_.emplace_back(row.text(*truth_->sample));
  if (truth_->person) people_.emplace_back(name_part(row.text(*truth_->person), truth_->part));
  if (names_columns()) set_->places.emplace_back(file_, row.line);
  if (truth_->cells.empty()) return {};
  if (Count{set_->vectors.size() + 1} * truth_->cells.size() > limits::kScores)
    return refuse_at(row.line, Cause::kTooManyScores, {std::to_string(limits::kScores)});
  std::vector<double>& vector = set_->vectors.emplace_back();
  vector.reserve(truth_->cells.size());
  for (const std::size_t column : truth_->cells) {
    const auto value = row.number(column);
    if (!value) return refuse_at(row.line, Cause::kNotANumber, {std::string(row.text(column))});
    vector.push_back(*value);
  }
  if (!truth_->is_gallery || !truth_->enrols_mean) prepare(vector, truth_->metric);
  set_->places.emplace_back(file_, row.line);
  if (!truth_->owner.empty()) set_->people.push_back(truth_->owner);
  return {};
}

Status VectorLoader::finish() {
  const std::size_t size = set_->places.size() - earlier_;
  if (set_->places.empty()) return refuse(Cause::kNoRows);
  if (truth_->cells.empty() && truth_->sample && !set_->samples.empty()) {
    // Both files name their samples, so they meet by name.
    const People same = people_in({set_->samples, NamePart::kWhole}, {samples_, NamePart::kWhole});
    std::vector<std::string> person_of(size + samples_.size() + 2);
    for (std::size_t row = 0; row < people_.size(); ++row) person_of[same.of_column[row]] = people_[row];
    for (const std::uint32_t sample : same.of_row) set_->people.push_back(person_of[sample]);
    return {};
  }
  if (const std::size_t names = std::max(samples_.size(), people_.size());
      names != size && (truth_->sample || truth_->person))
    return refuse(
        Cause::kNamesDiffer,
        {std::to_string(names), layout_->files[set_->places.front().first].file, std::to_string(size)},
        names == size + 1 && !format_->header.exists() ? std::vector{choose("header", "yes")}
                                                       : std::vector<Choice>{});
  const auto put = [this](std::vector<std::string>& names, std::vector<std::string>& own) {
    names.resize(earlier_);
    std::ranges::move(own, std::back_inserter(names));
  };
  if (truth_->sample) put(set_->samples, samples_);
  if (truth_->person) put(set_->people, people_);
  return {};
}

}  // namespace eerlab
