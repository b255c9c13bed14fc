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
        metric_(metric),
        judge_(pass.layout->files[key_->part.file], key_->part, key_->names) {
    for (const VectorSet& set : sets) {
      for (std::size_t row = 0; row < set.samples.size(); ++row) {
        if (names_.add(plain_name(set.samples[row], key_->names.front().form)) == vectors_.size())
          vectors_.push_back(&set.vectors[row]);
      }
    }
  }

  Status add(const Row& row) override {
    if (!judge_.is_data(row)) return {};
    const auto finding = judge_.check_width(row).and_then([&] { return judge_.class_of(row); });
    if (!finding) return std::unexpected(finding.error());
    if (!judge_.passes_filters(row)) return {};
    const Part& part = key_->part;
    const auto [model, probe] = std::pair(row.text(key_->names[0].column), row.text(key_->names[1].column));
    const auto first = names_.find(plain_name(model, key_->names.front().form));
    const auto second = names_.find(plain_name(probe, key_->names.front().form));
    const double score =
        first && second ? score_of(*vectors_[*first], *vectors_[*second], metric_) : std::nan("");
    const Trial trial{.genuine = *finding == Finding(TrialClass::kGenuine),
                      .scores = std::span(&score, 1),
                      .probe = probe,
                      .model = model,
                      .group = part.group ? row.text(*part.group) : "",
                      .fold = part.fold ? row.text(*part.fold) : "",
                      .file = part.file,
                      .line = row.line};
    const auto reason = reason_for(*finding);
    if (reason || std::isnan(score)) {
      pass_.ledger->note(0, {.reason = reason.value_or(first && second ? LeftOutReason::kMissingScore
                                                                       : LeftOutReason::kNoScoreForKey),
                             .file = &pass_.layout->files[part.file].file,
                             .line = row.line,
                             .genuine = trial.genuine});
    }
    if (reason) return reason == LeftOutReason::kSpoof ? pass_.trials->add_spoof(trial) : Status{};
    return pass_.trials->add(trial);
  }

  Status finish() override { return {}; }

 private:
  Pass pass_;
  const KeyLayout* key_;

  Metric metric_;
  RowJudge judge_;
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

Status VectorReader::start_pairing() {
  for (VectorSet& set : sets_) {
    for (std::size_t row = set.samples.size(); row < set.people.size(); ++row)
      set.samples.push_back(set.people[row] + "/" + std::to_string(row + 1));
  }
  const VectorSet& probes = sets_[0];
  const bool columns_are_people = truth_->pairing == Pairing::kColumns;
  const std::vector<std::string> owners = columns_are_people ? in_order(probes.people) : gallery().people;
  models_ = columns_are_people ? owners : gallery().samples;
  const Count size = probes.vectors.size();
  const Count pairs = truth_->pairing == Pairing::kAllPairs ? size * (size - 1) / 2 : size * models_.size();
  if (pairs > limits::kScores)
    return refuse(Cause::kTooManyPairs, {std::to_string(size + sets_[1].vectors.size()),
                                         std::to_string(pairs), std::to_string(limits::kScores)});
  if (truth_->metric == Metric::kGiven && models_.size() != probes.vectors.front().size())
    return refuse(Cause::kNamesDiffer, {std::to_string(models_.size()), pass_.format().file,
                                        std::to_string(probes.vectors.front().size())});
  people_ = people_in({probes.people, NamePart::kWhole}, {owners, NamePart::kWhole});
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
    const bool skips_itself = truth_->pairing == Pairing::kOrderedPairs;
    const std::size_t from = once || skips_itself ? row + 1 : 0;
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
  const bool is_bare = pass_.trials->takes_bare_scores();
  const auto probe_is_nobody = why_nobody(probes.people[row]);
  Trial trial{.probe = probes.samples[row], .file = probes.file, .line = probes.lines[row]};
  std::array<std::size_t, 2> found{};
  for (auto& side : classes_) side.resize(models_.size());
  for (std::size_t k = 0; k < scores.size(); ++k) {
    trial.genuine = people_.of_column[from + k] == people_.of_row[row];
    const auto& no_class = probe_is_nobody ? probe_is_nobody : nobody_[from + k];
    if (no_class || std::isnan(scores[k])) {
      // The line is that of the sample at fault, which may be the other one.
      const bool is_other =
          no_class ? !probe_is_nobody && truth_->pairing != Pairing::kColumns
                   : !std::isnan(probes.vectors[row].front()) && truth_->metric != Metric::kGiven;
      const VectorSet& set = is_other ? gallery() : probes;
      pass_.ledger->note(0, {.reason = no_class.value_or(LeftOutReason::kMissingScore),
                             .file = &pass_.layout->files[set.file].file,
                             .line = set.lines[is_other ? from + k : row],
                             .genuine = trial.genuine});
      if (is_bare || no_class) continue;
    }
    if (is_bare) {
      const std::size_t side = trial.genuine ? 1 : 0;
      classes_[side][found[side]++] = scores[k];
      continue;
    }
    trial.scores = scores.subspan(k, 1);
    trial.model = models_[from + k];
    if (Status status = pass_.trials->add(trial); !status) return status;
  }
  if (!is_bare) return {};
  return pass_.trials->add_scores(true, std::span(classes_[1]).first(found[1])).and_then([&] {
    return pass_.trials->add_scores(false, std::span(classes_[0]).first(found[0]));
  });
}

}  // namespace eerlab
