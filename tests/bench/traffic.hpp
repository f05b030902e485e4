#pragma once

// Real matches between `normal` players, noted down so that a benchmark can put them through a
// lobby or a store again without paying for the players.

#include <cstdint>
#include <string>
#include <vector>

#include "server/lobby/lobby.hpp"

namespace bench {

struct Traffic {
  // Each match gets an answer this often, which decides how often it is saved whole.
  static constexpr std::chrono::seconds kPace{2};

  struct Input {
    enum class Kind : std::uint8_t { Connects, Sends, Tick };

    Kind kind{};
    base::Time time;
    server::ConnectionId from{};
    std::string payload;

    server::Output give_to(server::Lobby& lobby) const;
  };

  crypto::ServerKey key = crypto::ServerKey::generate();
  std::vector<Input> inputs;
  std::vector<std::vector<server::Write>> writes;  // of each input that had any
  std::int64_t games = 0;
  std::int64_t answers = 0;
  std::int64_t decisions = 0;  // answers with two or more options besides going back
};

// With the same secrets, a lobby replies to the same inputs in the same way.
inline game::FastRandom same_secrets() { return game::FastRandom(1); }
server::Lobby lobby_for(const Traffic& traffic, game::Random& secrets);

// All of them at once. Made on first use.
const Traffic& many_matches();

}  // namespace bench
