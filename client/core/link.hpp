#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/wire/fingerprint.hpp"

namespace client {

// A connection to a server. Nothing here waits.
class Link {
 public:
  struct Arrivals {
    std::optional<wire::Fingerprint> server;  // known before the first payload
    std::vector<std::string> payloads;
    std::optional<std::string> broken;  // why, for the player; nothing comes after it
    bool distrusted = false;            // so another connection would do no better
  };

  virtual ~Link() = default;

  // May be called before the link is up.
  virtual void send(std::string payload) = 0;
  virtual Arrivals take() = 0;
};

// Makes a new link to the same server, each time that it is called.
using LinkFactory = std::function<std::unique_ptr<Link>()>;

}  // namespace client
