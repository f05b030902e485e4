#pragma once

#include "common/net/fair_shares.hpp"
#include "common/net/transport.hpp"

namespace server::web {

// Counts a socket, what waits to be written to it, and the time that all above it takes, against
// its address's shares.
class MeteredTransport final : public net::Transport,
                               public std::enable_shared_from_this<MeteredTransport> {
 public:
  MeteredTransport(std::shared_ptr<net::Transport> inner, net::FairShares& shares,
                   const net::Origin& origin);

  const net::Origin& origin() const { return share_.origin(); }
  void count_as(const net::Origin& origin) { share_.move_to(origin); }
  // Runs it now or later, and charges for its time.
  void in_turn(std::function<void()> task);

  void read(OnRead on_read) override;
  void write(std::string_view bytes, OnWritten on_written) override;
  void finish_sending() override { inner_->finish_sending(); }
  void close() override { inner_->close(); }

 private:
  std::shared_ptr<net::Transport> inner_;
  net::FairShares::Member share_;
};

}  // namespace server::web
