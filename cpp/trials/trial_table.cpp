#include "trials/trial_table.h"

#include <algorithm>
#include <bit>
#include <compare>
#include <tuple>

#include "base/limits.h"

namespace eerlab {
namespace {

constexpr std::size_t kBatchRows = 1U << 14U;
/// Of trials that are known to be too many to keep, so many are kept for the audits.
constexpr Count kAuditedRows = 1U << 20U;

/// Neighbouring trials mostly share a name, which then needs no look-up.
void append_name(std::vector<std::uint32_t>& column, NameIndex& names, std::string_view name) {
  const bool repeats = !column.empty() && names.is_named(column.back(), name);
  column.push_back(repeats ? column.back() : names.add(name));
}

std::vector<std::uint32_t> identity(std::size_t size) {
  std::vector<std::uint32_t> order(size);
  for (std::uint32_t k = 0; k < size; ++k) order[k] = k;
  return order;
}

/// Renumbers the names in alphabetical order, in the index and in the columns that use it.
void sort_names(NameIndex& names, std::initializer_list<std::vector<std::uint32_t>*> columns) {
  std::vector<std::uint32_t> order = identity(names.size());
  std::ranges::sort(order, {}, [&names](std::uint32_t number) { return names.name(number); });
  NameIndex sorted;
  std::vector<std::uint32_t> renumbered(order.size());
  for (const std::uint32_t number : order) renumbered[number] = sorted.add(names.name(number));
  for (auto* column : columns) {
    for (std::uint32_t& number : *column) number = renumbered[number];
  }
  names = std::move(sorted);
}

template <class Value>
void permute(std::vector<Value>& column, const std::vector<std::uint32_t>& order) {
  std::vector<Value> moved(column.size());
  for (std::size_t k = 0; k < column.size(); ++k) moved[k] = column[order[k]];
  column = std::move(moved);
}

}  // namespace

void TrialTable::drop_rows() {
  for (auto* column : {&probes, &models, &groups, &folds, &lines}) column->clear();
  facets.clear();
  files.clear();
  genuine.clear();
  counts.clear();
  for (auto& column : scores) column.clear();
}

std::size_t TrialTable::file_of(std::size_t trial) const {
  const auto after = std::ranges::upper_bound(files, trial, {}, &std::pair<std::size_t, std::size_t>::first);
  return (after - 1)->second;
}

Status TrialTable::replay(std::size_t systems, TrialSink& sink) const {
  std::vector<double> own(systems);
  Trial trial{.scores = own};
  auto next_file = files.begin();
  for (std::size_t row = 0; row < size(); ++row) {
    if (next_file != files.end() && next_file->first == row) trial.file = (next_file++)->second;
    for (std::size_t system = 0; system < systems; ++system) own[system] = scores[system][row];
    trial.genuine = genuine[row] != 0;
    trial.count = count(row);
    trial.probe = names.name(probes[row]);
    trial.model = names.name(models[row]);
    if (!groups.empty()) trial.group = group_names.name(groups[row]);
    if (!folds.empty()) trial.fold = fold_names.name(folds[row]);
    trial.line = lines[row];
    if (Status status = sink.add(trial); !status) return status;
  }
  return {};
}

void TrialTable::sort() {
  sort_names(names, {&probes, &models});
  std::vector<std::uint32_t> order = identity(size());
  std::ranges::sort(order, [this](std::uint32_t left, std::uint32_t right) {
    auto by = std::tie(models[left], probes[left], genuine[left]) <=>
              std::tie(models[right], probes[right], genuine[right]);
    // Any fixed order of the scores will do, and their bits order NaN too.
    for (auto column = scores.begin(); std::is_eq(by) && column != scores.end(); ++column) {
      by = std::bit_cast<std::uint64_t>((*column)[left]) <=> std::bit_cast<std::uint64_t>((*column)[right]);
    }
    return std::is_eq(by) ? count(left) < count(right) : std::is_lt(by);
  });
  for (auto* column : {&probes, &models, &groups, &folds, &lines}) permute(*column, order);
  decltype(files) moved;
  for (std::size_t trial = 0; trial < order.size(); ++trial) {
    const std::size_t file = file_of(order[trial]);
    if (moved.empty() || moved.back().second != file) moved.emplace_back(trial, file);
  }
  files = std::move(moved);
  permute(genuine, order);
  permute(counts, order);
  for (auto& column : scores) permute(column, order);
}

TableSink::TableSink(TrialTable& table, const Source& source, Count most_rows, std::function<void()> take)
    : table_(&table),
      has_groups_(source.has_groups()),
      has_folds_(source.parts.front().fold || source.truth_part().fold),
      most_rows_(most_rows),
      take_(std::move(take)),
      queue_(table.names) {
  table.scores.resize(std::max(table.scores.size(), source.systems.size()));
}

void TableSink::expect(Count trials) {
  if (take_) return;
  if (trials > most_rows_) most_rows_ = std::min(most_rows_, kAuditedRows);
  const auto rows = static_cast<std::size_t>(std::min(trials, most_rows_));
  for (auto* column : {&table_->probes, &table_->models, &table_->lines}) column->reserve(rows);
  table_->genuine.reserve(rows);
  table_->scores.front().reserve(rows);
}

bool TableSink::admits(std::size_t trials, std::size_t file) {
  TrialTable& table = *table_;
  table.is_cut_short = table.is_cut_short || table.size() + trials > most_rows_;
  if (table.is_cut_short || trials == 0) return false;
  if (table.files.empty() || table.files.back().second != file) table.files.emplace_back(table.size(), file);
  return true;
}

void TableSink::number_names() {
  if (queue_.is_empty()) return;
  const std::span<const std::uint32_t> numbers = queue_.take_numbers();
  for (std::size_t k = 0; k < numbers.size(); k += 2) {
    table_->probes.push_back(numbers[k]);
    table_->models.push_back(numbers[k + 1]);
  }
}

Status TableSink::add(const Trial& trial) {
  TrialTable& table = *table_;
  if (trial.count == 0 || !admits(1, trial.file)) return {};
  if (trial.count != 1 || !table.counts.empty()) {
    table.counts.resize(table.size(), 1);
    table.counts.push_back(trial.count);
  }
  if (trial.numbers[0] != kUnnumbered && trial.numbers[1] != kUnnumbered) {
    number_names();
    table.probes.push_back(queue_.number_of(trial.probe, trial.numbers[0]));
    table.models.push_back(queue_.number_of(trial.model, trial.numbers[1]));
  } else {
    queue_.push(trial.probe);
    queue_.push(trial.model);
    if (queue_.is_full()) number_names();
  }
  if (has_groups_) append_name(table.groups, table.group_names, trial.group);
  if (has_folds_) append_name(table.folds, table.fold_names, trial.fold);
  table.has_probes |= !trial.probe.empty();
  table.has_models |= !trial.model.empty();
  table.genuine.push_back(trial.genuine ? 1 : 0);
  table.lines.push_back(static_cast<std::uint32_t>(trial.line));
  for (std::size_t system = 0; system < trial.scores.size(); ++system)
    table.scores[system].push_back(trial.scores[system]);
  if (table.facets.size() < trial.facets.size()) table.facets.resize(trial.facets.size());
  for (std::size_t facet = 0; facet < trial.facets.size(); ++facet)
    table.facets[facet].add(trial.facets[facet]);
  if (table.group_names.size() > limits::kGroups)
    return refuse_at(trial.line, Cause::kTooManyGroups, {std::to_string(limits::kGroups)});
  if (take_ && table.size() >= kBatchRows) flush();
  return {};
}

Status TableSink::add_run(const Run& run) {
  TrialTable& table = *table_;
  if (!admits(run.scores().size(), run.file)) return {};
  number_names();
  const std::size_t first = table.size();
  const std::size_t size = first + run.scores().size();
  (run.others_are_probes ? table.models : table.probes).resize(size, table.names.add(run.name));
  std::vector<std::uint32_t>& column = run.others_are_probes ? table.probes : table.models;
  column.resize(size);

  std::uint32_t* next = &column[first];
  for (const std::uint32_t place : run.places()) *next++ = queue_.number_of(run.others[place], place);
  table.has_probes = table.has_models = true;
  table.lines.resize(size, static_cast<std::uint32_t>(run.line));
  table.genuine.insert(table.genuine.end(), run.genuine().begin(), run.genuine().end());
  table.scores.front().insert(table.scores.front().end(), run.scores().begin(), run.scores().end());
  if (take_ && table.size() >= kBatchRows) flush();
  return {};
}

Status TableSink::add_batch(const Batch& batch) {
  TrialTable& table = *table_;
  const std::size_t size = batch.size();
  if (table.is_cut_short) return {};
  // A limit is met at its own row.
  if (table.size() + size > most_rows_ || table.group_names.size() + size > limits::kGroups ||
      !table.counts.empty())
    return TrialSink::add_batch(batch);
  admits(size, batch.file);
  number_names();
  std::array<std::string_view, 2 * RowBlock::kMostRows> names;
  std::array<std::uint32_t, 2 * RowBlock::kMostRows> numbers{};
  for (std::size_t k = 0; k < size; ++k) {
    table.has_probes |= !(names[2 * k] = Batch::cell(batch.probes, k)).empty();
    table.has_models |= !(names[(2 * k) + 1] = Batch::cell(batch.models, k)).empty();
  }
  table.names.add_all(std::span(names).first(2 * size), numbers);
  for (std::size_t k = 0; k < size; ++k) {
    table.probes.push_back(numbers[2 * k]);
    table.models.push_back(numbers[(2 * k) + 1]);
    table.lines.push_back(static_cast<std::uint32_t>(batch.first_line + k));
    if (has_groups_) append_name(table.groups, table.group_names, Batch::cell(batch.groups, k));
    if (has_folds_) append_name(table.folds, table.fold_names, Batch::cell(batch.folds, k));
  }
  table.genuine.insert(table.genuine.end(), batch.genuine.begin(), batch.genuine.end());
  for (std::size_t system = 0; system < batch.scores.size(); ++system)
    table.scores[system].insert(table.scores[system].end(), batch.scores[system].begin(),
                                batch.scores[system].end());
  if (table.facets.size() < batch.facets.size()) table.facets.resize(batch.facets.size());
  for (std::size_t facet = 0; facet < batch.facets.size(); ++facet) {
    for (const std::string_view value : batch.facets[facet]) table.facets[facet].add(value);
  }
  if (take_ && table.size() >= kBatchRows) flush();
  return {};
}

void TableSink::flush() {
  number_names();
  if (!take_ || table_->size() == 0) return;
  take_();
  table_->drop_rows();
}

}  // namespace eerlab
