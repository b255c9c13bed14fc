#include "trials/trial_table.h"

#include <algorithm>
#include <bit>
#include <compare>
#include <tuple>

#include "base/limits.h"

namespace eerlab {
namespace {

constexpr std::size_t kBatchRows = 1U << 14U;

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
  for (auto* column : {&probes, &models, &groups}) column->clear();
  genuine.clear();
  counts.clear();
  for (auto& column : scores) column.clear();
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
  for (auto* column : {&probes, &models, &groups}) permute(*column, order);
  permute(genuine, order);
  permute(counts, order);
  for (auto& column : scores) permute(column, order);
}

Status TableSink::add(const Trial& trial) {
  TrialTable& table = *table_;
  if (trial.count == 0) return {};
  if (trial.count != 1 || !table.counts.empty()) {
    table.counts.resize(table.size(), 1);
    table.counts.push_back(trial.count);
  }
  append_name(table.probes, table.names, trial.probe);
  append_name(table.models, table.names, trial.model);
  append_name(table.groups, table.group_names, trial.group);
  table.has_probes |= !trial.probe.empty();
  table.has_models |= !trial.model.empty();
  table.genuine.push_back(trial.genuine ? 1 : 0);
  table.scores.resize(trial.scores.size());
  for (std::size_t system = 0; system < trial.scores.size(); ++system)
    table.scores[system].push_back(trial.scores[system]);
  if (table.group_names.size() > limits::kGroups)
    return refuse_at(trial.line, Cause::kTooManyGroups, {std::to_string(limits::kGroups)});
  if (table.size() == kBatchRows) flush();
  return {};
}

void TableSink::flush() {
  if (!take_ || table_->size() == 0) return;
  take_();
  table_->drop_rows();
}

}  // namespace eerlab
