#include "trials/table_reader.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

bool suits_fast_path(const Pass& pass) {
  const Part& part = *pass.part;
  const FileFormat& format = pass.format();
  const auto* label = std::get_if<ByLabel>(&part.truth);
  const bool is_list = std::holds_alternative<OneClass>(part.truth) && format.header.width == 1;
  const bool is_labelled = label != nullptr && (format.header.width == 2 || format.dialect.npy) &&
                           label->column != part.scores.front();
  return (is_list || is_labelled) && part.scores.size() == 1 && pass.trials->takes_bare_scores() &&
         has_plain_trials(part, format);
}

/// Puts the row's own cells before what the key has said.
void add_own_name(std::string_view& name, const Row& row, const Columns& columns, std::string& room) {
  if (columns.empty()) return;
  const std::string_view by_key = name;
  name = name_in(row, columns, room);
  if (by_key.data() != nullptr) name = room = std::string(name).append(kCellJoint).append(by_key);
}

}  // namespace

TableReader::TableReader(const Pass& pass)
    : pass_(pass),
      part_(pass.part),
      by_key_(std::get_if<ByKey>(&part_->truth)),
      averages_rows_(pass.source->averages_rows()),
      judge_(pass.format(), *part_, by_key_ != nullptr ? by_key_->names : std::vector<NameColumn>{}),
      scores_(part_->scores.size()),
      is_text_(scores_.size()),
      facets_(part_->facets.size() + (by_key_ != nullptr ? pass.source->key->part.facets.size() : 0)) {
  trial_.facets = facets_;
  trial_.scores = scores_;
  trial_.file = part_->file;
  if (const auto* one_class = std::get_if<OneClass>(&part_->truth)) is_class_column_ = one_class->is_column;
  if (suits_fast_path(pass) && pass.format().dialect.npy) {
    const auto* label = std::get_if<ByLabel>(&part_->truth);
    plain_numbers_ = std::make_unique<PlainNumbers>(pass.format().header.width, part_->scores.front(),
                                                    label != nullptr ? Column(label->column) : std::nullopt);
  } else if (suits_fast_path(pass)) {
    plain_ = std::make_unique<PlainScores>(pass.format().dialect, part_->scores.front() == 1);
  }
  if (LabelledBlocks::suits(*pass.source, *part_, pass.format()))
    blocks_ = std::make_unique<LabelledBlocks>(*part_, pass.format().header);
  if (by_key_ == nullptr) return;
  const KeyLayout& key = *pass.source->key;
  expects_repeats_ = averages_rows_;
  for (std::size_t k = 0; k < key.names.size(); ++k)
    expects_repeats_ &=
        holds(part_->per, by_key_->names[k].column) || holds(key.part.per, key.names[k].column);
  if (part_ != &pass.source->parts.front()) return;
  pass.key->rows_met = 0;
  for (Key::Entry& entry : pass.key->entries) {
    entry.scored = 0;
    entry.is_scored_in_other_set = false;
  }
}

Taken TableReader::take_plain_lines(std::string_view text, Count /*line*/) {
  Taken all;
  while (plain_ && plain_status_ && judge_.has_started()) {
    const Taken taken = plain_->read(text.substr(all.bytes));
    if (taken.lines == 0) break;
    all = {.bytes = all.bytes + taken.bytes, .lines = all.lines + taken.lines};
    add_plain(plain_->scores(true), plain_->scores(false));
  }
  return all;
}

std::size_t TableReader::take_number_rows(std::span<const double> numbers) {
  if (!plain_numbers_ || !plain_status_ || !blank_lines_.empty()) return 0;
  const std::size_t rows = plain_numbers_->read(numbers);
  if (rows > 0) add_plain(plain_numbers_->scores(true), plain_numbers_->scores(false));
  return rows;
}

void TableReader::add_plain(std::span<const double> genuine, std::span<const double> impostor) {
  plain_status_ = pass_.trials->add_scores(true, genuine).and_then([&] {
    return pass_.trials->add_scores(false, impostor);
  });
}

void TableReader::leave_out(LeftOutReason reason, Count line) {
  pass_.ledger->note_for_all(
      {.reason = reason, .file = &pass_.format().file, .line = line, .count = trial_.count});
}

Status TableReader::add(const Row& row) {
  if (!plain_status_) return plain_status_;
  if (!judge_.is_data(row)) return {};
  if (by_key_ != nullptr) ++pass_.key->rows_met;
  trial_.count = 1;
  trial_.group = trial_.fold = trial_.unit = {};
  trial_.numbers = {kUnnumbered, kUnnumbered};
  const bool skips = pass_.format().skip_bad_rows;
  if (Status status = judge_.check_cells(row).and_then([&] { return read_count(row); }); !status) {
    if (!skips) return status;
    leave_out(LeftOutReason::kBadRow, row.line);
    return {};
  }
  const Status scores = read_scores(row);
  if (!scores && !skips) return scores;
  const Result<std::optional<Finding>> finding = by_key_ != nullptr ? look_up(row) : judge_.class_of(row);
  if (!finding && scores) return std::unexpected(finding.error());
  if (!finding) return emit(row, LeftOutReason::kBadRow);
  if (!*finding || !judge_.passes_filters(row)) return {};
  if (!is_class_column_ || !row.text(part_->scores.front()).empty()) return emit(row, **finding);
  blank_lines_.push_back(row.line);
  return {};
}

Status TableReader::add_block(const RowBlock& block) {
  if (!blocks_ || !plain_status_) return RowSink::add_block(block);
  blocks_->read(block);
  for (std::size_t row = 0; row < block.size;) {
    const Batch& batch = blocks_->trials_from(block, row);
    if (Status status = batch.size() > 0 ? pass_.trials->add_batch(batch) : add(block.row(row)); !status)
      return status;
    row += std::max<std::size_t>(batch.size(), 1);
  }
  return {};
}

Status TableReader::read_count(const Row& row) {
  if (!part_->count) return {};
  const double count = row.number(*part_->count).value_or(-1);
  if (count > static_cast<double>(limits::kTrials))
    return refuse_at(row.line, Cause::kTooManyTrials, {std::to_string(limits::kTrials)});
  if (!is_whole(count) || count < 0)
    return refuse_at(row.line, Cause::kBadCount, {std::string(row.text(*part_->count))}, offer_to_skip());
  trial_.count = static_cast<Count>(count);
  return {};
}

Status TableReader::read_scores(const Row& row) {
  Status status;
  for (std::size_t system = 0; system < scores_.size(); ++system) {
    const std::size_t column = part_->scores[system];
    const auto score = row.number(column);
    scores_[system] = score && score != pass_.format().missing ? *score : std::nan("");
    is_text_[system] = !score;
    // Text in a column that may be no system at all must not stop the others.
    if (!score && status && !pass_.source->systems[system].is_optional)
      status = refuse_at(row.line, Cause::kNotANumber, {std::string(row.text(column))}, offer_to_skip());
  }
  return status;
}

std::size_t TableReader::place_in_key(const Row& row) {
  if (by_key_->names.empty()) return pass_.key->rows_met - 1;
  const Key& key = *pass_.key;
  const TrialName& name = key.name_ahead != nullptr ? *key.name_ahead : name_.read(row, by_key_->names);
  if (!first_name_) first_name_ = readable_name(name.parts());
  auto number = key.find(name);
  const std::optional<bool> is_either_order = pass_.source->key->is_either_order;
  if (number || by_key_->names.size() != 2 || is_either_order == false || reversed_)
    return number.value_or(key.entries.size());
  number = key.find(name.reversed());
  if (is_either_order) return number.value_or(key.entries.size());
  if (number) {
    const std::string& file = pass_.layout->files[pass_.source->key->part.file].file;
    const auto answer = [&file](const char* order) { return Choice{.settings = {{"order", order, file}}}; };
    reversed_ = refuse_at(row.line, Cause::kAskReversed,
                          {std::string(name.parts()[0]), std::string(name.parts()[1]), file},
                          {answer("either"), answer("same")})
                    .error();
  }
  return key.entries.size();
}

void TableReader::describe_by_key(std::size_t number) {
  const Key& key = *pass_.key;
  if (!key.units.empty()) trial_.unit = key.groups.name(key.units[number]);
  if (!pass_.source->key->part.group.empty()) trial_.group = key.groups.name(key.entries[number].group);
  if (pass_.source->key->part.fold) trial_.fold = key.groups.name(key.folds[number]);
  for (std::size_t k = 0; k < key.facets.size(); ++k)
    facets_[part_->facets.size() + k] = key.facets[k].text(number);
}

Result<bool> TableReader::is_repeat(const Row& row, Key::Entry& entry) const {
  const double score = scores_.front();
  if (entry.scored == 0) entry.first_score = score;
  // A key that lists a trial twice expects two scores. Any more must be the same score again.
  if (expects_repeats_ || entry.scored < (pass_.source->key->is_either_order == true ? 2 : 1) * entry.listed)
    return false;
  if (score == entry.first_score || (std::isnan(score) && std::isnan(entry.first_score))) return true;
  Choice mean;
  for (const NameColumn& name : by_key_->names) {
    const Header& header = pass_.format().header;
    const bool is_headed = header.exists() && !std::ranges::all_of(header.names[name.column], is_digit);
    mean.settings.push_back({"per", is_headed ? header.names[name.column] : std::to_string(name.column + 1),
                             pass_.layout->files[pass_.source->parts.front().file].file});
  }
  return refuse_at(row.line, Cause::kScoreConflict, {readable_name(pass_.key->name_of(entry))},
                   averages_rows_ ? std::vector<Choice>{} : std::vector{mean});
}

Result<std::optional<Finding>> TableReader::look_up(const Row& row) {
  Key& key = *pass_.key;
  const std::size_t number = place_in_key(row);
  if (number >= key.entries.size())
    return pass_.source->unlisted_are_impostors() ? Finding(TrialClass::kImpostor) : LeftOutReason::kNotInKey;

  ++rows_in_key_;
  Key::Entry& entry = key.entries[number];
  if (part_->set && judge_.is_of_other_set(row)) {
    entry.is_scored_in_other_set = true;
    return std::nullopt;
  }
  if (entry.is_of_other_set)
    return part_->set ? std::optional<Finding>(LeftOutReason::kNotInKey) : std::nullopt;
  const Result<bool> repeats = is_repeat(row, entry);
  if (!repeats) return std::unexpected(repeats.error());
  if (*repeats) return LeftOutReason::kRepeat;
  if (entry.scored < UINT16_MAX) ++entry.scored;
  describe_by_key(number);
  const auto& names = by_key_->names;
  for (std::size_t k = 0; k < names.size() && names.size() <= 2 && pass_.source->key->is_either_order != true;
       ++k) {
    // The key holds a name as it stands here only if neither file's is rewritten.
    if (names[k].form != NameForm{}) continue;
    if (part_->probe == names[k].column) trial_.numbers[0] = entry.name[k];
    if (part_->model == names[k].column) trial_.numbers[1] = entry.name[k];
  }
  return entry.passes_filters ? std::optional(entry.finding()) : std::nullopt;
}

Status TableReader::emit(const Row& row, Finding finding) {
  trial_.genuine = finding == Finding(TrialClass::kGenuine);
  trial_.line = row.line;
  trial_.probe = part_->probe ? row.text(*part_->probe) : "";
  trial_.model = part_->model ? row.text(*part_->model) : "";
  add_own_name(trial_.group, row, part_->group, rooms_[0]);
  add_own_name(trial_.unit, row, part_->per, rooms_[1]);
  if (part_->fold) trial_.fold = row.text(*part_->fold);
  for (std::size_t k = 0; k < part_->facets.size(); ++k) facets_[k] = row.text(part_->facets[k].column);
  if (const auto reason = reason_for(finding)) {
    leave_out(*reason, row.line);
    return reason == LeftOutReason::kSpoof ? pass_.trials->add_spoof(trial_) : Status{};
  }

  const auto note = [&](std::size_t system, LeftOutReason reason, Count line) {
    pass_.ledger->note(system, {.reason = reason,
                                .file = &pass_.format().file,
                                .line = line,
                                .count = trial_.count,
                                .genuine = trial_.genuine && !averages_rows_});
  };
  for (const Count line : blank_lines_) note(0, LeftOutReason::kMissingScore, line);
  blank_lines_.clear();
  for (std::size_t system = 0; system < scores_.size(); ++system) {
    if (std::isnan(scores_[system]))
      note(system, is_text_[system] ? LeftOutReason::kBadRow : LeftOutReason::kMissingScore, row.line);
  }
  if (plain_) plain_->learn(trial_.genuine, row.text(1 - part_->scores.front()));
  if (blocks_) blocks_->learn(trial_.genuine, row);
  if (plain_numbers_ && row.cells.empty()) plain_numbers_->learn(trial_.genuine, row.numbers);
  return pass_.trials->add(trial_);
}

Status TableReader::report_unscored_key_rows() {
  const Key& key = *pass_.key;
  const Part& key_part = pass_.source->key->part;
  std::ranges::fill(scores_, std::nan(""));
  std::ranges::fill(facets_, "");
  for (std::size_t number = 0; number < key.entries.size(); ++number) {
    const Key::Entry& entry = key.entries[number];
    if (entry.scored > 0 || !entry.passes_filters || (entry.is_scored_in_other_set && !key_part.set))
      continue;
    const auto reason = reason_for(entry.finding());
    const bool genuine = entry.finding() == Finding(TrialClass::kGenuine);
    pass_.ledger->note_for_all({.reason = reason.value_or(LeftOutReason::kNoScoreForKey),
                                .file = &pass_.layout->files[key_part.file].file,
                                .line = entry.line,
                                .genuine = genuine && !averages_rows_});
    if (reason || by_key_->names.empty()) continue;

    // Still a trial, so that systems on one key stay paired whatever each failed to score.
    const auto [first, rest] = key.name_of(entry);
    auto cells = split(rest, std::string_view(&kNameJoint, 1));
    cells.insert(cells.begin(), first);
    const auto cell_of = [&](Column column) {
      const auto place = static_cast<std::size_t>(
          std::ranges::find(by_key_->names, column, &NameColumn::column) - by_key_->names.begin());
      return place < cells.size() ? cells[place] : std::string_view{};
    };
    trial_ = {.genuine = genuine,
              .scores = scores_,
              .probe = cell_of(part_->probe),
              .model = cell_of(part_->model),
              .facets = facets_,
              .file = key_part.file,
              .line = entry.line};
    describe_by_key(number);
    if (!part_->per.empty()) trial_.unit = rooms_[1] = readable_name({first, rest}) + kNameJoint;
    if (Status status = pass_.trials->add(trial_); !status) return status;
  }
  return {};
}

Status TableReader::finish() {
  if (!plain_status_ || by_key_ == nullptr) return plain_status_;
  const Key& key = *pass_.key;
  const std::string& key_file = pass_.layout->files[pass_.source->key->part.file].file;
  const bool is_last = part_ == &pass_.source->parts.back();
  if (is_last && by_key_->names.empty() && key.rows_met != key.entries.size())
    return refuse(Cause::kLengthsDiffer,
                  {std::to_string(key.rows_met), key_file, std::to_string(key.entries.size())});
  if (reversed_) return std::unexpected(*reversed_);
  if (rows_in_key_ == 0 && first_name_ && !key.entries.empty())
    return refuse(Cause::kNothingMatchesKey,
                  {key_file, *first_name_, readable_name(key.name_of(key.entries.front()))});
  return is_last ? report_unscored_key_rows() : Status{};
}

}  // namespace eerlab
