#pragma once

#include "tests/client/virtual/virtual_client.hpp"

namespace client {

// Ada hosts as the Invader. Bob is Mankind, and so has the first decision.
struct TableForTwo {
  explicit TableForTwo(std::uint64_t seed = 1) : server(seed), bot_random(seed) {}

  void begin(const HostRequest& request = host_as(invaders::Side::Invader));
  // Long enough for a reply, a standing order or a first new line.
  void wait() { server.run_for(std::chrono::seconds(3)); }
  void choose(VirtualClient& player, invaders::Option option);
  void send(VirtualClient& from, const Command& command);
  // Through the line in use, as a server that is broken or dishonest might.
  void tell(VirtualClient& to, const pb::ServerMessage& message);

  // Plays at random, and says whether that came about before the match ended.
  bool play_until(const std::function<bool()>& holds);
  void play_out();
  VirtualClient& asked() { return ada.is_asked() ? ada : bob; }

  VirtualServer server;
  VirtualClient ada{server, "Ada"};
  VirtualClient bob{server, "Bob"};
  game::FastRandom bot_random;
};

const CheckedRecord& record_of(VirtualClient& player);  // throws if there is none

// "verified", "no record", or the verdict's code and its cause.
std::string verdict_of(VirtualClient& player);

}  // namespace client
