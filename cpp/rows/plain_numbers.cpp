#include "rows/plain_numbers.h"

namespace eerlab {

std::size_t PlainNumbers::read(std::span<const double> numbers) {
  const std::size_t rows = numbers.size() / width_;
  for (auto& scores : scores_) scores.resize(std::max(scores.size(), rows));
  const auto [impostor_label, genuine_label] = labels_;
  double* const impostor_scores = scores_[0].data();
  double* const genuine_scores = scores_[1].data();
  std::size_t impostors = 0;
  std::size_t genuines = 0;
  for (const double* row = numbers.data(); impostors + genuines < rows; row += width_) {
    const double label = label_ ? row[*label_] : 0;
    const bool genuine = label == genuine_label;
    if (genuine == (label == impostor_label) || std::isnan(row[score_])) break;
    // Written to both and kept by one, since the class is a coin toss to the branch predictor.
    impostor_scores[impostors] = genuine_scores[genuines] = row[score_];
    genuines += static_cast<std::size_t>(genuine);
    impostors += static_cast<std::size_t>(!genuine);
  }
  found_ = {impostors, genuines};
  return impostors + genuines;
}

}  // namespace eerlab
