#pragma once

#include "common/net/loop.hpp"
#include "server/web/metered_transport.hpp"

namespace server::web {

// Shakes hands with a browser, and gives the stream inside its TLS, with any bytes that have come.
// If that fails, `then` is never called.
void accept_https(
    net::Loop& loop, std::shared_ptr<MeteredTransport> socket, const net::Tls& tls,
    std::string first_bytes,
    std::function<void(std::shared_ptr<net::Transport>, std::string first_bytes)> then);

}  // namespace server::web
