#pragma once

#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "common/crypto/server_key.hpp"
#include "server/lobby/bans.hpp"
#include "server/lobby/limits.hpp"
#include "server/lobby/output.hpp"
#include "server/match/refusal.hpp"

namespace server {

// What every table shares with the lobby: the time, and a place to leave what must be done.
struct House {
  Limits limits;
  crypto::ServerKey key;
  game::Random& secrets;  // makes codes, seeds and pauses

  base::Time now;  // stands still while the server is paused or stalled
  base::Time outage_felt_until =
      base::Time::min();  // a line that drops before then is put down to it
  Bans bans{};
  PasswordQueue passwords;
  Output out;
  std::vector<Write> writes;
  bool listing_changed = false;
  std::uint64_t answers = 0;

  void send(ConnectionId to, wire::Frame frame) { out.sends.push_back({to, std::move(frame)}); }
  void dismiss(ConnectionId id, pb::Refusal::Code why) {
    send(id, frame_of(Refusal{.code = why}));
    out.closes.push_back(id);
  }
};

}  // namespace server
