#include "trials/name_queue.h"

#include <utility>

#include "base/words.h"

namespace eerlab {

void NameQueue::push(std::string_view name) {
  const std::size_t end = starts_[size_] + name.size();
  if (end >= text_.size()) text_.resize((2 * end) + 1);
  copy_text(name, &text_[starts_[size_]]);
  starts_[++size_] = end;
}

std::span<const std::uint32_t> NameQueue::take_numbers() {
  const std::size_t size = std::exchange(size_, 0);
  std::array<std::string_view, kRoom> names;
  for (std::size_t k = 0; k < size; ++k) names[k] = {&text_[starts_[k]], starts_[k + 1] - starts_[k]};
  names_->add_all(std::span(names).first(size), numbers_);
  return std::span(numbers_).first(size);
}

}  // namespace eerlab
