#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "common/base/worker.hpp"
#include "common/match/registry.hpp"
#include "common/net/loop.hpp"
#include "server/lobby/limits.hpp"
#include "server/lobby/output.hpp"
#include "server/net/bot_pool.hpp"

namespace server {

class Lobby;

// Joins the lobby to the network and the store. The desktop client runs this same server to host
// a table.
class Server {
 public:
  Server(net::Tls tls, std::unique_ptr<Store> store, const Limits& limits = {},
         match::Registry games = match::all_games());
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  // Saves every table. The loop must have stopped.
  ~Server();

  // Resumes the stored tables and gives the port, or says what a host can do about the failure.
  base::Result<wire::Port> start(const wire::Address& address);

  net::Loop& loop() { return loop_; }

 private:
  base::Result<wire::Port> listen(const wire::Address& address);
  void accept(const net::Loop::SharedChannel& channel);
  void carry_out(Output output);
  void think(Output::Think job);
  void commit(Batch batch);

  Limits limits_;
  net::Tls tls_;
  std::unique_ptr<Store> store_;
  net::Loop loop_;  // before the channels, whose sockets must not outlive it
  game::SecureRandom secrets_;
  std::unique_ptr<Lobby> lobby_;
  std::unordered_map<ConnectionId, net::Loop::SharedChannel> channels_;
  ConnectionId newest_connection_{};
  base::Time alarm_ = base::kNever;
  std::optional<BotPool> bots_{std::in_place};
  std::optional<base::Worker> clerk_{std::in_place};  // the only thread to commit while serving
};

}  // namespace server
