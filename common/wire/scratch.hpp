#pragma once

#include <array>
#include <cstddef>

#include <google/protobuf/arena.h>

namespace wire {

// A message that is built only to be encoded. Its many small parts go on the stack, not the heap.
template <class Message>
class Scratch {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the arena writes before it reads
  Scratch() : arena_(room_.data(), room_.size()) {}

  Message& operator*() { return *message_; }

 private:
  static constexpr std::size_t kBytes = 8192;  // past this, the heap is used after all

  alignas(std::max_align_t) std::array<char, kBytes> room_;
  google::protobuf::Arena arena_;
  Message* message_ = Message::default_instance().New(&arena_);
};

}  // namespace wire
