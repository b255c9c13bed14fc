#include "analyses/error_list.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analyses/csv_cells.h"
#include "base/text.h"

namespace eerlab {

std::vector<bool> ErrorList::samples_called(const std::string& text) const {
  const bool is_whole_name = names_.find(text) || session_->trials(source_).names.find(text);
  const std::string part = lowercase(text);
  std::vector<bool> fits(names_.size());
  for (std::uint32_t name = 0; name < names_.size(); ++name)
    fits[name] = is_whole_name ? names_.is_named(name, text) : lowercase(names_.name(name)).contains(part);
  std::vector<bool> called;
  called.reserve(samples_.size());
  for (const Sample& sample : samples_) called.push_back(fits[sample.name] || fits[sample.person]);
  return called;
}

ErrorCounts ErrorList::select(const ErrorFilter& filter) {
  if (filter_ == filter || entries_.empty()) return counts_;
  filter_ = filter;
  selected_.clear();
  counts_ = {};
  const auto side = [&](std::size_t place) {
    return place < filter.names.size() ? samples_called(filter.names[place])
                                       : std::vector<bool>(samples_.size(), true);
  };
  const std::vector<bool> one = side(0);
  const std::vector<bool> other = side(1);
  const auto is_in_group = [&](const Entry& entry) {
    return !filter.group || (entry.group != kNobody && facts_.groups[entry.group] == filter.group);
  };
  for (std::uint32_t place = 0; place < entries_.size(); ++place) {
    const Entry& entry = entries_[place];
    const bool is_error = entry.change != TrialChange::kFixed && !std::isnan(entry.score);
    if (filter.change ? entry.change != filter.change : !is_error) continue;
    if (filter.genuine.value_or(entry.genuine) != entry.genuine || !is_in_group(entry)) continue;
    const bool is_named =
        (one[entry.model] && other[entry.probe]) || (one[entry.probe] && other[entry.model]);
    if (!is_named) continue;
    selected_.push_back(place);
    (entry.genuine ? counts_.false_rejects : counts_.false_accepts) += entry.count;
  }
  counts_.rows = selected_.size();
  return counts_;
}

WrongTrial ErrorList::spelt_out(const Entry& entry) const {
  const auto name = [this](std::uint32_t number) { return std::string(names_.name(number)); };
  return {{.genuine = entry.genuine,
           .score = entry.score,
           .model = name(samples_[entry.model].name),
           .probe = name(samples_[entry.probe].name),
           .file = session_->importer().file_name(entry.file),
           .line = entry.line},
          entry.count,
          name(samples_[entry.model].person),
          name(samples_[entry.probe].person),
          entry.group == kNobody ? "" : facts_.groups[entry.group],
          std::isnan(entry.baseline_score) ? std::nullopt : std::optional(entry.baseline_score),
          entry.change};
}

std::vector<WrongTrial> ErrorList::rows(std::size_t from, std::size_t most) const {
  std::vector<WrongTrial> trials;
  for (std::size_t place = from; place < selected_.size() && trials.size() < most; ++place)
    trials.push_back(spelt_out(entries_[selected_[place]]));
  return trials;
}

std::string ErrorList::csv_header() {
  return "system,error,label,score,threshold,model,probe,model_person,probe_person,group,count,file,line,"
         "baseline_score,change\r\n";
}

std::string ErrorList::csv(std::string_view system, std::size_t from, std::size_t most) const {
  constexpr auto kChanges = std::to_array<std::string_view>({"", "still_wrong", "broken", "fixed"});
  // Spelt once, since it may have seventeen digits.
  const std::string threshold = number_cell(threshold_.value_or(std::nan("")));
  CsvText csv;
  for (std::size_t place = from; place < selected_.size() && place - from < most; ++place) {
    const Entry& entry = entries_[selected_[place]];
    const Sample model = samples_[entry.model];
    const Sample probe = samples_[entry.probe];
    csv.add_text(system);
    csv.add_plain(entry.genuine ? "false_reject,genuine" : "false_accept,impostor");
    csv.add_number(entry.score);
    csv.add_plain(threshold);
    for (const std::uint32_t name : {model.name, probe.name, model.person, probe.person})
      csv.add_text(names_.name(name));
    csv.add_text(entry.group == kNobody ? std::string_view() : facts_.groups[entry.group]);
    csv.add_number(static_cast<double>(entry.count));
    csv.add_text(session_->importer().file_name(entry.file));
    csv.add_number(entry.line);
    csv.add_number(entry.baseline_score);
    csv.add_plain(kChanges[std::to_underlying(entry.change)]);
    csv.end_row();
  }
  return std::move(csv).take();
}

}  // namespace eerlab
