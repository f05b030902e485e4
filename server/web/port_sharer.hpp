#pragma once

#include "server/web/http_connection.hpp"

namespace server::web {

// Lets game clients and browsers share one port, by the first bytes of each connection. A browser's
// WebSocket then carries just what a game client's socket does.
class PortSharer {
 public:
  // The loop must have stopped before this is destroyed.
  PortSharer(net::Loop& loop, net::Tls tls, Site site, std::function<void(net::Opened)> on_game)
      : tls_(std::move(tls)), site_(std::move(site)), services_{loop, site_, std::move(on_game)} {}
  PortSharer(const PortSharer&) = delete;
  PortSharer& operator=(const PortSharer&) = delete;
  ~PortSharer() = default;

  void take(net::Opened opened);

 private:
  struct Unsorted;

  void sort(const std::shared_ptr<Unsorted>& connection);

  net::Tls tls_;
  Site site_;
  HttpServices services_;
};

}  // namespace server::web
