#pragma once

// The smallest cooperative game: the seats take turns to pass a bucket, until the fire is out.

#include "common/match/ruleset.hpp"

namespace server::bucket_chain {

inline constexpr std::string_view kName = "buckets";
inline constexpr std::uint32_t kBuckets = 60;

// A decision's options, in order. `normal` bots carry, and all others spill.
enum Move : std::uint8_t {
  Carry,
  Dither,  // a private step, which leads back to the same decision
  Shout,   // a long event, and no progress
  Spill,   // "fire", which no seat plays for, wins
};

// Its set-up is the number of seats, as one digit. A view is the number of buckets carried.
match::SharedRuleset rules();

}  // namespace server::bucket_chain
