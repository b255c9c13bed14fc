#include "trials/table_reader.h"

#include <cmath>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

bool suits_fast_path(const Pass& pass) {
  const FileLayout& file = pass.file();
  const bool is_list = file.truth == Truth::kFileName && file.header.width == 1 &&
                       pass.part->fixed_class != TrialClass::kSpoof;
  const bool is_labelled =
      file.truth == Truth::kLabel && file.header.width == 2 && file.label != pass.part->scores.front();
  return (is_list || is_labelled) && pass.part->scores.size() == 1 && pass.trials->takes_bare_scores() &&
         !file.where && !file.count && !file.attack && file.dialect.style.decimal_mark == '.';
}

}  // namespace

TableReader::TableReader(const Pass& pass)
    : pass_(pass),
      file_(&pass.file()),
      judge_(*file_, *pass.options),
      scores_(pass.part->scores.size()),
      is_text_(scores_.size()) {
  trial_.scores = scores_;
  trial_.file = pass.part->file;
  if (suits_fast_path(pass)) plain_ = std::make_unique<PlainScores>(file_->dialect, file_->label == 0);
  if (pass.layout->key && file_->truth != Truth::kFileName) {
    key_file_ = &pass.layout->files[*pass.layout->key];
    for (Key::Entry& entry : pass.key->entries) entry.scored = 0;
  }
}

Taken TableReader::take_plain_lines(std::string_view text, Count /*line*/) {
  Taken all;
  while (plain_ && plain_status_ && judge_.has_started()) {
    const Taken taken = plain_->read(text.substr(all.bytes));
    if (taken.lines == 0) break;
    all = {.bytes = all.bytes + taken.bytes, .lines = all.lines + taken.lines};
    plain_status_ = pass_.trials->add_scores(true, plain_->scores(true)).and_then([&] {
      return pass_.trials->add_scores(false, plain_->scores(false));
    });
  }
  return all;
}

void TableReader::leave_out(LeftOutReason reason, Count line) {
  pass_.ledger->note_for_all({.reason = reason, .file = &file_->file, .line = line, .count = trial_.count});
}

Status TableReader::add(const Row& row) {
  if (!plain_status_) return plain_status_;
  if (!judge_.is_data(row)) return {};
  ++rows_;
  trial_.count = 1;
  if (Status status = judge_.check_width(row).and_then([&] { return read_count(row); }); !status) {
    if (!pass_.options->skip_bad_rows) return status;
    leave_out(LeftOutReason::kBadRow, row.line);
    return {};
  }
  const Status scores = read_scores(row);
  if (!scores && !pass_.options->skip_bad_rows) return scores;
  const auto verdict = judge(row);
  if (!verdict && !scores) {
    leave_out(LeftOutReason::kBadRow, row.line);
    return {};
  }
  if (!verdict) return std::unexpected(verdict.error());
  if (!judge_.passes_filter(row)) return {};
  const bool is_padding =
      file_->truth == Truth::kClassColumns && row.text(pass_.part->scores.front()).empty();
  if (verdict->left_out && !is_padding) leave_out(*verdict->left_out, row.line);
  if (!verdict->genuine) return {};
  if (is_padding) {
    blank_lines_.push_back(row.line);
    return {};
  }
  return emit(row, *verdict->genuine);
}

Status TableReader::read_count(const Row& row) {
  if (!file_->count) return {};
  const double count = row.number(*file_->count).value_or(-1);
  if (count > static_cast<double>(limits::kTrials))
    return refuse_at(row.line, Cause::kTooManyTrials, {std::to_string(limits::kTrials)});
  if (!is_whole(count) || count < 0)
    return refuse_at(row.line, Cause::kBadCount, {std::string(row.text(*file_->count))}, offer_to_skip());
  trial_.count = static_cast<Count>(count);
  return {};
}

Status TableReader::read_scores(const Row& row) {
  Status status;
  for (std::size_t system = 0; system < scores_.size(); ++system) {
    const std::size_t column = pass_.part->scores[system];
    const auto score = row.number(column);
    scores_[system] = score.value_or(std::nan(""));
    is_text_[system] = !score;
    if (!score && status)
      status = refuse_at(row.line, Cause::kNotANumber, {std::string(row.text(column))}, offer_to_skip());
  }
  return status;
}

TableReader::Verdict TableReader::verdict_for(std::optional<TrialClass> meaning) {
  if (!meaning) return {.left_out = LeftOutReason::kMissingLabel};
  if (meaning == TrialClass::kSpoof) return {.left_out = LeftOutReason::kSpoof};
  if (meaning == TrialClass::kOther) return {.left_out = LeftOutReason::kOtherLabel};
  return {.genuine = meaning == TrialClass::kGenuine};
}

Result<TableReader::Verdict> TableReader::judge(const Row& row) {
  trial_.group = {};
  if (pass_.part->fixed_class) return verdict_for(pass_.part->fixed_class);
  return key_file_ != nullptr ? look_up(row) : judge_.class_of(row).transform(verdict_for);
}

Result<TableReader::Verdict> TableReader::look_up(const Row& row) {
  Key& key = *pass_.key;
  std::size_t number = rows_ - 1;
  if (file_->truth != Truth::kLabelList) {
    join_name(row, file_->join, name_);
    if (first_name_.empty()) first_name_ = name_;
    number = key.names.find(name_).value_or(key.names.size());
  }
  if (number >= key.entries.size()) {
    return file_->truth == Truth::kPairsKey ? Verdict{.genuine = false}
                                            : Verdict{.left_out = LeftOutReason::kNotInKey};
  }

  ++rows_in_key_;
  Key::Entry& entry = key.entries[number];
  const double score = scores_.front();
  if (entry.scored == 0) entry.first_score = score;
  // A key that lists a trial twice expects two scores. Any more must be the same score again.
  if (entry.scored == entry.listed) {
    if (score == entry.first_score || (std::isnan(score) && std::isnan(entry.first_score)))
      return Verdict{.left_out = LeftOutReason::kRepeat};
    return refuse_at(row.line, Cause::kScoreConflict, {readable_name(name_)});
  }
  ++entry.scored;
  if (key_file_->group) trial_.group = key.groups.name(entry.group);
  return entry.passes_filter ? verdict_for(entry.meaning) : Verdict{};
}

Status TableReader::emit(const Row& row, bool genuine) {
  const auto note = [&](std::size_t system, LeftOutReason reason, Count line) {
    pass_.ledger->note(
        system,
        {.reason = reason, .file = &file_->file, .line = line, .count = trial_.count, .genuine = genuine});
  };
  for (const Count line : blank_lines_) note(0, LeftOutReason::kMissingScore, line);
  blank_lines_.clear();
  for (std::size_t system = 0; system < scores_.size(); ++system) {
    if (std::isnan(scores_[system]))
      note(system, is_text_[system] ? LeftOutReason::kBadRow : LeftOutReason::kMissingScore, row.line);
  }
  if (plain_) plain_->learn(genuine, file_->label ? row.text(*file_->label) : "");

  trial_.genuine = genuine;
  trial_.line = row.line;
  trial_.probe = file_->probe ? row.text(*file_->probe) : "";
  trial_.model = file_->model ? row.text(*file_->model) : "";
  if (file_->group) trial_.group = row.text(*file_->group);
  return pass_.trials->add(trial_);
}

Status TableReader::report_unscored_key_rows() {
  const Key& key = *pass_.key;
  std::ranges::fill(scores_, std::nan(""));
  for (std::uint32_t number = 0; number < key.entries.size(); ++number) {
    const Key::Entry& entry = key.entries[number];
    if (entry.scored > 0 || !entry.passes_filter) continue;
    const Verdict verdict = verdict_for(entry.meaning);
    pass_.ledger->note_for_all({.reason = verdict.left_out.value_or(LeftOutReason::kNoScoreForKey),
                                .file = &key_file_->file,
                                .line = entry.line,
                                .genuine = verdict.genuine.value_or(false)});
    if (!verdict.genuine) continue;
    // Still a trial, so that systems on one key stay paired whatever each failed to score.
    const auto cells = split(key.names.name(number), std::string_view(&kNameJoint, 1));
    const auto cell_of = [&](Column column) {
      const auto place =
          static_cast<std::size_t>(std::ranges::find(file_->join, column) - file_->join.begin());
      return place < cells.size() ? cells[place] : std::string_view{};
    };
    const Trial unscored{.genuine = *verdict.genuine,
                         .scores = scores_,
                         .probe = cell_of(file_->probe),
                         .model = cell_of(file_->model),
                         .group = key_file_->group ? key.groups.name(entry.group) : ""};
    if (Status status = pass_.trials->add(unscored); !status) return status;
  }
  return {};
}

Status TableReader::finish() {
  if (!plain_status_ || key_file_ == nullptr) return plain_status_;
  const Key& key = *pass_.key;
  if (file_->truth == Truth::kLabelList) {
    if (rows_ == key.entries.size()) return {};
    return refuse(Cause::kLengthsDiffer,
                  {std::to_string(rows_), key_file_->file, std::to_string(key.entries.size())});
  }
  if (rows_in_key_ == 0 && !first_name_.empty() && !key.entries.empty()) {
    return refuse(Cause::kNothingMatchesKey,
                  {key_file_->file, readable_name(first_name_), readable_name(key.names.name(0))});
  }
  return report_unscored_key_rows();
}

}  // namespace eerlab
