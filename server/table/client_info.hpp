#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "common/crypto/player_key.hpp"
#include "common/net/origin.hpp"

namespace server {

// Never used twice.
enum class ConnectionId : std::uint64_t {};

// How a connection ended: by its client's doing, or for all that the server can tell, not.
enum class Departure : std::uint8_t { HungUp, ConnectionFailed };

// How a client has asked to be sent less.
struct ClientOptions {
  bool takes_patches = false;
  bool takes_briefing_patches = false;
  std::vector<crypto::Digest> known_contents;

  bool knows(const crypto::Digest& content) const {
    return std::ranges::count(known_contents, content) > 0;
  }
};

// A connection that has proved its key.
struct ClientInfo {
  ConnectionId connection{};
  crypto::PublicKey key;
  std::string name;
  std::string address;
  net::Origin origin;
  ClientOptions options;
  // Its silence may be this side's fault: it comes through another of our servers, or over the
  // network of the player who hosts.
  bool silence_is_excused = false;
};

// What one server signs to tell another, which shares its key, whom it speaks for.
inline crypto::Digest introduction(const std::string& challenge, const std::string& key,
                                   const std::string& address) {
  return crypto::digest("introduce", {challenge, key, address});
}

}  // namespace server
