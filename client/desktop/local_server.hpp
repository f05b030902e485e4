#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "common/net/loop_thread.hpp"
#include "server/net/server.hpp"

namespace desktop {

// The same server as invaders-server, on a thread of this window's, for as long as this lives.
class LocalServer {
 public:
  // It serves only its owner's table, which is kept in `folder`. Its own key is in `identity`.
  static base::Result<std::unique_ptr<LocalServer>> start(const wire::Address& listen,
                                                          const std::filesystem::path& folder,
                                                          const std::filesystem::path& identity,
                                                          const crypto::PublicKey& owner);

  LocalServer(const net::Tls& tls, std::unique_ptr<server::Store> store,
              const crypto::PublicKey& owner)
      : fingerprint_(tls.fingerprint()), server_(tls, std::move(store), {.owner = owner}) {}

  wire::Port port() const { return port_; }
  const wire::Fingerprint& fingerprint() const { return fingerprint_; }

 private:
  wire::Fingerprint fingerprint_;
  server::Server server_;
  wire::Port port_{};
  std::optional<net::LoopThread> thread_;
};

// This computer's address on its local network, or the loopback address if it is on none.
std::string own_address();

}  // namespace desktop
