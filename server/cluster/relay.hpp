#pragma once

#include <functional>
#include <memory>

#include "common/net/loop.hpp"
#include "server/table/output.hpp"

namespace server {

// A connection to another server, which is told whom it speaks for. Destroying it hangs up.
class Relay {
 public:
  struct Handlers {
    std::function<void()> on_open;  // so requests can be sent
    std::function<void(std::string_view payload)> on_frame;
    std::function<void()> on_closed;  // or never opened
  };

  Relay(net::Loop& loop, const wire::Address& server, const crypto::ServerKey& key,
        const ForwardedRequest& request, Handlers handlers);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  bool is_open() const;
  void send(std::string_view payload);

 private:
  struct Upstream;

  std::shared_ptr<Upstream> upstream_;  // shared with its channel, which may outlast this
};

}  // namespace server
