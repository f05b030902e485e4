#pragma once

#include "client/games/invaders/model/lesson.hpp"

namespace client {

// Does as the guide says until it reaches that step, or its last.
inline void follow_the_guide(Lesson& lesson, std::size_t until_step = SIZE_MAX) {
  while (lesson.is_guided() && lesson.step_number() < until_step) {
    if (lesson.advance()) continue;
    if (lesson.waits_to_be_read()) {
      lesson.read_on();
      continue;
    }
    const invaders::Option taught = lesson.advice().value();
    if (lesson.table().offer(taught) == nullptr) {
      throw std::logic_error("step " + std::to_string(lesson.step_number()) +
                             " teaches what is not offered");
    }
    lesson.choose(taught);
  }
}

inline void let_the_other_side_move(Lesson& lesson) {
  for (bool moved = true; moved;) moved = lesson.advance();
}

}  // namespace client
