#include "analyses/score_list.h"

#include <cmath>

#include "layout/purpose.h"

namespace eerlab {
namespace {

constexpr std::size_t kPieceBytes = 1 << 22;

}  // namespace

ScoreList::ScoreList(std::size_t sources, std::size_t source) : pieces_(1) {
  pieces_.front().add_plain("model,probe,label,score");
  pieces_.front().end_row();
  for (std::size_t k = 0; k < sources; ++k) writers_.emplace_back(k == source ? &pieces_ : nullptr);
}

std::vector<TrialSink*> ScoreList::sinks() {
  std::vector<TrialSink*> sinks;
  sinks.reserve(writers_.size());
  for (Writer& writer : writers_) sinks.push_back(&writer);
  return sinks;
}

std::string ScoreList::take() {
  if (pieces_.empty()) return {};
  std::string piece = std::move(pieces_.front()).take();
  pieces_.pop_front();
  return piece;
}

Status ScoreList::Writer::add(const Trial& trial) {
  if (pieces_ == nullptr) return {};
  if (Status status = check_room(Purpose::kList, ++rows_); !status) return status;
  CsvText& csv = pieces_->back().size() < kPieceBytes ? pieces_->back() : pieces_->emplace_back();
  csv.add_text(trial.model);
  csv.add_text(trial.probe);
  csv.add_plain(trial.genuine ? "genuine" : "impostor");
  csv.add_plain(std::isnan(trial.scores.front()) ? "" : spell(trial.scores.front()));
  csv.end_row();
  return {};
}

}  // namespace eerlab
