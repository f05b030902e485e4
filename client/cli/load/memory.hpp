#pragma once

#include <compare>
#include <cstdint>

#include "proto/session.pb.h"

namespace cli {

// How far a table has got.
struct Moment {
  std::uint32_t game = 0;
  int happenings = 0;

  friend auto operator<=>(const Moment&, const Moment&) = default;
};

// All that a server has shown one player, in a few bytes, to hold against what it shows later.
class Memory {
 public:
  enum class Finding : std::uint8_t { Agrees, Lost, Forked };

  Finding take(std::uint32_t game, const pb::Update& update);

  Moment moment() const { return moment_; }
  std::uint32_t answers() const { return answers_; }

 private:
  Moment moment_;
  std::uint32_t answers_ = 0;
  std::size_t hash_ = 0;  // of the happenings
};

}  // namespace cli
