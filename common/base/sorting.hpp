#pragma once

#include <algorithm>
#include <functional>

namespace base {

// For short lists. Ties keep their order: std::sort leaves them to the library, and
// std::stable_sort allocates.
template <class Range, class Score>
void sort_best_first(Range& items, Score score) {
  for (auto next = items.begin(); next != items.end(); ++next) {
    const auto place = std::ranges::upper_bound(items.begin(), next, std::invoke(score, *next),
                                                std::greater{}, score);
    std::rotate(place, next, next + 1);
  }
}

}  // namespace base
