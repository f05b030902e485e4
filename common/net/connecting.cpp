#include "common/net/connecting.hpp"

#include <algorithm>
#include <list>

namespace net {
namespace {

using boost::system::error_code;

void alternate_families(std::vector<tcp::endpoint>& endpoints) {
  for (auto placed = endpoints.begin(); placed != endpoints.end(); ++placed) {
    const auto other = std::find_if(placed + 1, endpoints.end(), [&](const tcp::endpoint& each) {
      return each.protocol() != placed->protocol();
    });
    if (other != endpoints.end()) std::rotate(placed + 1, other, other + 1);
  }
}

class Attempts : public std::enable_shared_from_this<Attempts> {
 public:
  Attempts(const asio::any_io_executor& executor, std::vector<tcp::endpoint> endpoints,
           ConnectHandler on_done)
      : endpoints_(std::move(endpoints)),
        on_done_(std::move(on_done)),
        delay_(executor),
        deadline_(executor) {}

  void start(base::Duration timeout) {
    deadline_.expires_after(timeout);
    deadline_.async_wait([self = shared_from_this()](error_code /*cancelled*/) {
      self->finish(std::unexpected(std::make_error_code(std::errc::timed_out)));
    });
    try_next();
  }

 private:
  void try_next() {
    if (!on_done_ || sockets_.size() == endpoints_.size()) return;
    const tcp::endpoint& endpoint = endpoints_[sockets_.size()];
    tcp::socket& socket = sockets_.emplace_back(delay_.get_executor());
    socket.async_connect(endpoint, [self = shared_from_this(), &socket](error_code error) {
      self->attempt_ended(socket, error);
    });
    delay_.expires_after(kConnectionAttemptDelay);
    delay_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->try_next();
    });
  }

  void attempt_ended(tcp::socket& socket, error_code error) {
    // A refusal says more than that the other family has no route.
    if (error_ != asio::error::connection_refused) error_ = error;
    if (!error) {
      finish(std::move(socket));
    } else if (++failures_ == endpoints_.size()) {
      finish(std::unexpected(error_));
    } else {
      try_next();
    }
  }

  void finish(std::expected<tcp::socket, std::error_code> result) {
    if (!on_done_) return;
    delay_.cancel();
    deadline_.cancel();
    error_code ignored;
    for (tcp::socket& each : sockets_) std::ignore = each.close(ignored);
    std::exchange(on_done_, nullptr)(std::move(result));
  }

  std::vector<tcp::endpoint> endpoints_;
  ConnectHandler on_done_;
  asio::steady_timer delay_;
  asio::steady_timer deadline_;
  std::list<tcp::socket> sockets_;  // one for each attempt so far
  std::size_t failures_ = 0;
  error_code error_;
};

}  // namespace

void connect_to_any(const asio::any_io_executor& executor, std::vector<tcp::endpoint> endpoints,
                    base::Duration timeout, ConnectHandler on_done) {
  alternate_families(endpoints);
  std::make_shared<Attempts>(executor, std::move(endpoints), std::move(on_done))->start(timeout);
}

}  // namespace net
