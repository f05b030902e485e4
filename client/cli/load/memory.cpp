#include "client/cli/load/memory.hpp"

namespace cli {

Memory::Finding Memory::take(std::uint32_t game, const pb::Update& update) {
  constexpr std::size_t kMixer = 0x100000001b3;
  const Memory before = game > moment_.game ? Memory() : *this;
  if (update.whole_log()) *this = {};
  moment_.game = game;
  answers_ = update.answers();
  bool differs = false;
  for (const pb::Happening& each : update.log()) {
    hash_ = (hash_ ^ std::hash<std::string>()(each.event())) * kMixer;
    if (++moment_.happenings == before.moment_.happenings) differs = hash_ != before.hash_;
  }
  if (moment_ < before.moment_ || answers_ < before.answers_) return Finding::Lost;
  return differs ? Finding::Forked : Finding::Agrees;
}

}  // namespace cli
