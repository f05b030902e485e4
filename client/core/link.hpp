#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/wire/fingerprint.hpp"

namespace client {

// A line to a server. Nothing here waits.
class Link {
 public:
  struct Arrivals {
    std::optional<wire::Fingerprint> server;  // known before the first payload
    std::vector<std::string> payloads;
    std::optional<std::string> broken;  // why, for the player; nothing comes after it
  };

  virtual ~Link() = default;

  // May be called before the line is up.
  virtual void send(std::string payload) = 0;
  virtual Arrivals take() = 0;
};

}  // namespace client
