#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/net/loop_thread.hpp"
#include "server/net/server.hpp"

namespace desktop {

// The same server as invaders-server, on a thread of this window's, for as long as this lives.
class LocalServer {
 public:
  static base::Result<std::unique_ptr<LocalServer>> start(const wire::Address& listen,
                                                          const net::Tls& tls);

  wire::Port port() const { return port_; }

 private:
  server::Server server_;
  wire::Port port_{};
  std::optional<net::LoopThread> thread_;
};

// This computer's address on its local network, or the loopback address if it is on none.
std::string own_address();

}  // namespace desktop
