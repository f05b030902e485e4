#pragma once

#include <cstdint>
#include <utility>

#include "common/wire/enum_cast.hpp"

namespace wire {

// Reads a message's numbers into typed values. One that is out of range gives a harmless value and
// spoils the whole message.
class Checker {
 public:
  bool ok() const { return ok_; }
  bool require(bool condition) {
    ok_ = ok_ && condition;
    return condition;
  }

  template <class To>
  To within(std::int64_t number, std::int64_t min, std::int64_t max) {
    return static_cast<To>(require(number >= min && number <= max) ? number : min);
  }
  template <class Enum>
  Enum up_to(Enum last, std::int64_t number) {
    return within<Enum>(number, 0, std::to_underlying(last));
  }
  template <class Enum, ProtoEnum Proto>
  Enum up_to(Enum last, Proto value) {
    const std::optional<Enum> read = from_proto<Enum>(value);
    return require(read && *read <= last) ? *read : Enum{};
  }
  void add(auto& list, const auto& item) {
    if (require(!list.full())) list.push_back(item);
  }

 private:
  bool ok_ = true;
};

}  // namespace wire
