#include "analyses/score_list.h"

#include <cmath>

#include "analyses/csv_cells.h"
#include "layout/purpose.h"

namespace eerlab {
namespace {

constexpr std::size_t kPieceBytes = 1 << 22;

}  // namespace

ScoreList::ScoreList(std::size_t sources, std::size_t source) : pieces_{"model,probe,label,score\r\n"} {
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
  std::string piece = std::move(pieces_.front());
  pieces_.pop_front();
  return piece;
}

Status ScoreList::Writer::add(const Trial& trial) {
  if (pieces_ == nullptr) return {};
  if (Status status = check_room(Purpose::kList, ++rows_); !status) return status;
  std::string& text = pieces_->back().size() < kPieceBytes ? pieces_->back() : pieces_->emplace_back();
  append_text(text, trial.model);
  append_text(text, trial.probe);
  text += trial.genuine ? "genuine," : "impostor,";
  text += std::isnan(trial.scores.front()) ? "" : spell(trial.scores.front());
  text += "\r\n";
  return {};
}

}  // namespace eerlab
