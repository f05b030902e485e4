#pragma once

#include "common/wire/enum_cast.hpp"

namespace wire {

// Becomes whichever number or enum a message's field takes.
template <class From>
struct Number {
  From value;

  template <class To>
  operator To() const {
    if constexpr (ProtoEnum<To>) {
      return to_proto<To>(value);
    } else {
      return static_cast<To>(value);
    }
  }
};

template <class From>
Number<From> number(From value) {
  return {value};
}

}  // namespace wire
