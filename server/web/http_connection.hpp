#pragma once

#include "common/net/loop.hpp"
#include "server/web/metered_transport.hpp"
#include "server/web/site.hpp"

namespace server::web {

inline constexpr std::size_t kMaxRequestBytes = std::size_t{16} * 1024;
inline constexpr std::chrono::seconds kTimeToAsk{10};
inline constexpr std::chrono::minutes kTimeToTakeAResponse{5};

struct HttpServices {
  net::Loop& loop;
  Site& site;
  std::function<void(net::Opened)> on_game;  // takes each WebSocket
};

// Answers one request after another. `opened` is the socket itself, or the stream inside its TLS.
void serve_http(const HttpServices& services, std::shared_ptr<MeteredTransport> socket,
                net::Opened opened);

}  // namespace server::web
