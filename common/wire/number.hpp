#pragma once

namespace wire {

// A game's enums are numbered as its messages' are, so each becomes whichever a field takes.
struct Number {
  int value = 0;

  template <class To>
  operator To() const {
    return static_cast<To>(value);
  }
};

Number number(auto value) { return {static_cast<int>(value)}; }

}  // namespace wire
