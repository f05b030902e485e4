#pragma once

#include <cstdint>
#include <utility>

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
  void add(auto& list, const auto& item) {
    if (require(!list.full())) list.push_back(item);
  }

 private:
  bool ok_ = true;
};

}  // namespace wire
