#include "trials/vector_reader.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/vocabulary.h"

namespace eerlab {
namespace {

/// The rows of a block take about this many values, so that they stay in the second cache.
constexpr std::size_t kBlockValues = 1 << 15;
constexpr std::size_t kMostBlockScores = 1 << 21;

/// Scores the trials that a list names.
class TrialList final : public RowSink {
 public:
  TrialList(const Pass& pass, const std::array<VectorSet, 2>& sets, Metric metric)
      : pass_(pass),
        key_(&*pass.source->key),
        sets_(&sets),
        metric_(metric),
        judge_(pass.layout->files[key_->part.file], key_->part, key_->names),
        facets_(key_->part.facets.size()) {
    for (const VectorSet& set : sets) {
      for (std::size_t row = 0; row < set.samples.size() && !key_->names.empty(); ++row) {
        if (names_.add(plain_name(set.samples[row], key_->names.front().form)) == vectors_.size())
          vectors_.push_back(&set.vectors[row]);
      }
    }
  }

  Status add(const Row& row) override {
    if (!judge_.is_data(row)) return {};
    const auto finding = judge_.check_cells(row).and_then([&] { return judge_.class_of(row); });
    if (!finding) return std::unexpected(finding.error());
    ++rows_;
    if (!judge_.passes_filters(row)) return {};
    const Part& part = key_->part;
    const auto [model, first] = side(row, 0);
    const auto [probe, second] = side(row, 1);
    const double score =
        first != nullptr && second != nullptr ? score_of(*first, *second, metric_) : std::nan("");
    for (std::size_t k = 0; k < facets_.size(); ++k) facets_[k] = row.text(part.facets[k].column);
    const Trial trial{.genuine = *finding == Finding(TrialClass::kGenuine),
                      .scores = std::span(&score, 1),
                      .probe = probe,
                      .model = model,
                      .group = name_in(row, part.group, rooms_[0]),
                      .fold = part.fold ? row.text(*part.fold) : "",
                      .unit = name_in(row, part.per, rooms_[1]),
                      .facets = facets_,
                      .file = part.file,
                      .line = row.line};
    const auto reason = reason_for(*finding);
    if (reason || std::isnan(score)) {
      pass_.ledger->note(0, {.reason = reason.value_or(first != nullptr && second != nullptr
                                                           ? LeftOutReason::kMissingScore
                                                           : LeftOutReason::kNoScoreForKey),
                             .file = &pass_.layout->files[part.file].file,
                             .line = row.line,
                             .genuine = trial.genuine && part.per.empty()});
    }
    if (reason) return reason == LeftOutReason::kSpoof ? pass_.trials->add_spoof(trial) : Status{};
    return pass_.trials->add(trial);
  }

  Status finish() override {
    const auto& [left, right] = *sets_;
    const std::size_t vectors = left.vectors.size() + right.vectors.size();
    if (!key_->names.empty() ||
        (vectors == 2 * rows_ && (right.vectors.empty() || right.vectors.size() == rows_)))
      return {};
    return refuse(Cause::kLengthsDiffer, {std::to_string(vectors / 2),
                                          pass_.layout->files[key_->part.file].file, std::to_string(rows_)});
  }

 private:
  /// One of the row's two samples: its name, if the list has names, and its vector, if there is one.
  [[nodiscard]] std::pair<std::string_view, const std::vector<double>*> side(const Row& row,
                                                                             std::size_t which) const {
    if (key_->names.empty()) {
      const bool is_one_set = sets_->back().vectors.empty();
      const auto& vectors = (*sets_)[is_one_set ? 0 : which].vectors;
      const std::size_t place = is_one_set ? (2 * (rows_ - 1)) + which : rows_ - 1;
      return {"", place < vectors.size() ? &vectors[place] : nullptr};
    }
    const std::string_view name = row.text(key_->names[which].column);
    const auto number = names_.find(plain_name(name, key_->names.front().form));
    return {name, number ? vectors_[*number] : nullptr};
  }

  Pass pass_;
  const KeyLayout* key_;
  const std::array<VectorSet, 2>* sets_;
  Metric metric_;
  RowJudge judge_;
  std::vector<std::string_view> facets_;
  std::array<std::string, 2> rooms_;
  std::size_t rows_ = 0;
  NameIndex names_;
  std::vector<const std::vector<double>*> vectors_;
};

/// Where the columns are people, they stand in the order of their labels.
std::vector<std::string> in_order(std::vector<std::string> people) {
  std::ranges::sort(people, {}, [](const std::string& name) {
    return std::pair(parse_number(name, {}).value_or(HUGE_VAL), name);
  });
  people.erase(std::ranges::unique(people).begin(), people.end());
  return people;
}

/// Why a sample with this person takes part in no trial, if it does not.
std::optional<LeftOutReason> why_nobody(std::string_view person) {
  if (person.empty()) return LeftOutReason::kMissingLabel;
  return names_a_summary(person) ? std::optional(LeftOutReason::kSummary) : std::nullopt;
}

/// The samples that have a person and a vector, and so a score with each of the others.
Count count_scored(const VectorSet& set) {
  Count count = 0;
  for (std::size_t row = 0; row < set.people.size(); ++row)
    count += !why_nobody(set.people[row]) && !std::isnan(set.vectors[row].front()) ? 1 : 0;
  return count;
}

}  // namespace

VectorReader::VectorReader(const Pass& pass) : pass_(pass), truth_(&std::get<ByVectors>(pass.part->truth)) {
  std::ignore = open_next();
}

std::optional<std::size_t> VectorReader::wanted_file() const {
  const Source& source = *pass_.source;
  if (is_done_) return std::nullopt;
  return part_ < source.parts.size() ? source.parts[part_].file : source.truth_part().file;
}

std::optional<double> VectorReader::busy() const {
  if (bytes_ || is_done_) return std::nullopt;
  const double share = static_cast<double>(next_row_) / static_cast<double>(sets_[0].vectors.size());
  return truth_->pairing == Pairing::kAllPairs ? share * (2 - share) : share;
}

Status VectorReader::open_next() {
  bytes_.reset();
  const Source& source = *pass_.source;
  if (part_ == source.parts.size() && truth_->enrols_mean)
    sets_[1] = mean_of_each_person(sets_[1], truth_->metric, *pass_.layout, *pass_.ledger);
  if (part_ < source.parts.size()) {
    const Part& part = source.parts[part_];
    rows_ = std::make_unique<VectorLoader>(*pass_.layout, part,
                                           sets_[std::get<ByVectors>(part.truth).is_gallery ? 1 : 0]);
  } else if (source.key && part_ == source.parts.size()) {
    rows_ = std::make_unique<TrialList>(pass_, sets_, truth_->metric);
  } else {
    is_done_ = source.key.has_value();
    return is_done_ ? Status{} : start_pairing();
  }
  bytes_ = open_rows(pass_.layout->files[wanted_file().value_or(0)].dialect, *rows_);
  return {};
}

Result<bool> VectorReader::push(std::string_view bytes) {
  return bytes_ ? bytes_->push(bytes).transform([] { return true; }) : false;
}

Status VectorReader::end_file() {
  if (!bytes_) return score_block();
  return bytes_->finish().and_then([this] {
    ++part_;
    return open_next();
  });
}

void VectorReader::name_samples() {
  // The gallery's rows are numbered on from the probes', so that no made-up name stands on both sides.
  std::size_t number = 0;
  for (VectorSet& set : sets_) {
    for (std::size_t row = set.samples.size(); row < set.people.size(); ++row)
      set.samples.push_back(set.people[row] + "/" + std::to_string(number + row + 1));
    number += set.people.size();
  }
}

Status VectorReader::start_pairing() {
  name_samples();
  const VectorSet& probes = sets_[0];
  const bool columns_are_people = truth_->pairing == Pairing::kColumns;
  const std::vector<std::string> owners = !columns_are_people       ? gallery().people
                                          : truth_->classes.empty() ? in_order(probes.people)
                                                                    : truth_->classes;
  models_ = columns_are_people ? owners : gallery().samples;
  const Count size = probes.vectors.size();
  const auto pairs_of = [this](Count rows, Count columns) {
    return truth_->pairing <= Pairing::kLowerPairs ? rows * (rows - 1) / 2 : rows * columns;
  };
  const Count pairs = pairs_of(size, models_.size());
  if (pairs > limits::kScores)
    return refuse(Cause::kTooManyPairs, {std::to_string(size + sets_[1].vectors.size()),
                                         std::to_string(pairs), std::to_string(limits::kScores)});
  // Given scores may have gaps, and the others are known before they are computed.
  if (truth_->metric != Metric::kGiven && !pass_.source->leaves_out_self) {
    if (Status status =
            check_room(pass_.layout->purpose, pairs_of(count_scored(probes), count_scored(gallery())));
        !status)
      return status;
  }
  if (truth_->metric == Metric::kGiven && models_.size() != probes.vectors.front().size())
    return refuse(Cause::kNamesDiffer, {std::to_string(models_.size()), pass_.format().file,
                                        std::to_string(probes.vectors.front().size())});
  people_ = people_in({probes.people, NamePart::kWhole}, {owners, NamePart::kWhole});
  run_.others = models_;
  run_.others_are_probes = truth_->is_turned;
  pass_.trials->expect(pairs);
  for (const std::string& owner : owners) nobody_.push_back(why_nobody(owner));
  for (const VectorSet& set : sets_) {
    if (!set.vectors.empty() && truth_->metric != Metric::kGiven) panels_.emplace_back(set.vectors);
  }
  return {};
}

Status VectorReader::score_block() {
  const auto& vectors = sets_[0].vectors;
  const std::size_t stride = panels_.empty() ? models_.size() : panels_.back().padded_size();
  const std::size_t first = next_row_;
  const std::size_t rows =
      Panels::kWidth *
      std::max<std::size_t>(
          1, std::min(kBlockValues / vectors.front().size(), kMostBlockScores / stride) / Panels::kWidth);
  const bool once = truth_->pairing == Pairing::kAllPairs;
  if (!panels_.empty()) {
    block_.resize(rows * stride);
    panels_.front().score(first, std::min(rows, panels_.front().padded_size() - first), panels_.back(),
                          once ? first : 0, truth_->metric, block_);
  }
  next_row_ = std::min(first + rows, vectors.size());
  for (std::size_t row = first; row < next_row_; ++row) {
    const std::span<const double> scores =
        panels_.empty() ? std::span<const double>(vectors[row])
                        : std::span<const double>(block_).subspan((row - first) * stride, models_.size());
    const bool is_lower = truth_->pairing == Pairing::kLowerPairs;
    const bool skips_itself = is_lower || truth_->pairing == Pairing::kOrderedPairs;
    const std::size_t from = is_lower ? scores.size() : once || skips_itself ? row + 1 : 0;
    const Status status = emit(row, 0, scores.first(skips_itself ? row : 0)).and_then([&] {
      return emit(row, from, scores.subspan(from));
    });
    if (!status) return status;
  }
  is_done_ = next_row_ == vectors.size();
  return {};
}

Status VectorReader::emit(std::size_t row, std::size_t from, std::span<const double> scores) {
  const VectorSet& probes = sets_[0];
  const auto probe_is_nobody = why_nobody(probes.people[row]);
  run_.name = probes.samples[row];
  std::tie(run_.file, run_.line) = probes.places[row];
  run_.start();
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const bool genuine = people_.of_column[from + k] == people_.of_row[row];
    const auto& no_class = probe_is_nobody ? probe_is_nobody : nobody_[from + k];
    if (no_class || std::isnan(scores[k])) {
      // The line is that of the sample at fault, which may be the other one.
      const bool is_other =
          no_class ? !probe_is_nobody && truth_->pairing != Pairing::kColumns
                   : !std::isnan(probes.vectors[row].front()) && truth_->metric != Metric::kGiven;
      const auto [file, line] = is_other ? gallery().places[from + k] : probes.places[row];
      pass_.ledger->note(0, {.reason = no_class.value_or(LeftOutReason::kMissingScore),
                             .file = &pass_.layout->files[file].file,
                             .line = line,
                             .genuine = genuine});
    }
    if (!no_class) run_.put(from + k, scores[k], genuine);
  }
  return pass_.trials->add_run(run_);
}

}  // namespace eerlab
