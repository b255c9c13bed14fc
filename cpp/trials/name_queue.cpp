#include "trials/name_queue.h"

#include <utility>

#include "base/words.h"

namespace eerlab {

void NameQueue::push(std::string_view name, std::uint32_t theirs) {
  const std::size_t end = starts_[size_] + name.size();
  if (end >= text_.size()) text_.resize((2 * end) + 1);
  copy_text(name, &text_[starts_[size_]]);
  if (theirs == kUnnumbered) hashes_[hashed_++] = NameIndex::hash_of(name);
  numbers_[size_] = theirs;
  starts_[++size_] = end;
}

std::span<const std::uint32_t> NameQueue::take_numbers() {
  const auto numbers = std::span(numbers_).first(std::exchange(size_, 0));
  names_->warm_up(std::span(hashes_).first(std::exchange(hashed_, 0)));
  for (std::size_t k = 0, hashed = 0; k < numbers.size(); ++k) {
    const std::string_view name(&text_[starts_[k]], starts_[k + 1] - starts_[k]);
    numbers[k] =
        numbers[k] == kUnnumbered ? names_->add(name, hashes_[hashed++]) : number_of(name, numbers[k]);
  }
  return numbers;
}

}  // namespace eerlab
