#pragma once

#include <memory>
#include <unordered_map>

#include "common/net/loop.hpp"
#include "server/lobby/limits.hpp"
#include "server/lobby/output.hpp"

namespace server {

class Lobby;

// Joins the lobby to the network. The desktop client runs this same server to host a table.
class Server {
 public:
  explicit Server(const Limits& limits = {});
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // Gives the port, or says what a host can do about the failure.
  base::Result<wire::Port> listen(const wire::Address& address, const net::Tls& tls);

  net::Loop& loop() { return loop_; }

 private:
  void accept(const net::Loop::SharedChannel& channel);
  void carry_out(Output output);
  void think(Output::Think job);

  Limits limits_;
  net::Loop loop_;  // before the channels, whose sockets must not outlive it
  game::SecureRandom secrets_;
  std::unique_ptr<Lobby> lobby_;
  std::unordered_map<ConnectionId, net::Loop::SharedChannel> channels_;
  ConnectionId newest_connection_{};
};

}  // namespace server
