#pragma once

#include "common/net/coroutines.hpp"
#include "common/net/transport.hpp"

namespace server::web {

// Closes a connection if its time runs out while this lives.
class Deadline {
 public:
  Deadline(net::asio::io_context& io, const std::shared_ptr<net::Transport>& transport,
           base::Duration time)
      : timer_(io), transport_(transport) {
    reset(time);
  }

  void reset(base::Duration time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = transport_](boost::system::error_code cancelled) {
      if (const auto transport = weak.lock(); transport && !cancelled) transport->close();
    });
  }

 private:
  net::asio::steady_timer timer_;
  std::weak_ptr<net::Transport> transport_;
};

}  // namespace server::web
