#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "client/core/link.hpp"
#include "server/lobby/lobby.hpp"
#include "tests/server/lobby/memory_store.hpp"

namespace client {

// A real lobby at the far end of lines that are slow and can be cut. There are no sockets or
// threads, and time moves only in run_for().
class VirtualServer {
 public:
  struct Line;

  // One client's way to the server, which outlasts each line that is dialled over it.
  struct Route {
    base::Duration delay{};  // each way
    std::string address;     // empty: each line has its own
    bool blocked = false;    // connecting fails
    // These see each message as it leaves and as it arrives, and may change it.
    std::function<void(pb::ClientMessage&)> on_request;
    std::function<void(pb::ServerMessage&)> on_reply;
    std::function<void()> wake;
    std::vector<base::Time> dialled;
    std::shared_ptr<Line> line;  // the newest
  };
  using SharedRoute = std::shared_ptr<Route>;

  enum class Ending : std::uint8_t { Stopped, Killed, KilledAfterWriting };

  explicit VirtualServer(std::uint64_t seed = 1, const server::Limits& limits = {});

  LinkFactory links_to(const SharedRoute& route);
  // What is on its way is lost, and each end finds out after its own time.
  void cut(const Route& route, base::Duration client_learns = {},
           base::Duration server_learns = {});
  // As if that end had sent it.
  void send_as_client(const Route& route, const pb::ClientMessage& message);
  void send_as_server(const Route& route, std::string payload);

  void restart(Ending ending, base::Duration downtime = {});
  bool is_up() const { return lobby_.has_value(); }
  server::LobbyStats stats() const { return lobby_.value().stats(); }
  void close_tables(std::span<const server::TableId> ids) {
    carry_out(lobby_->close_tables(ids, now_));
  }
  bool is_committing() const { return committing_ != nullptr; }

  void after(base::Duration time, std::function<void()> task);
  void run_for(base::Duration time);

  base::Time now() const { return now_; }
  const crypto::ServerKey& key() const { return key_; }
  std::size_t requests_lost() const { return requests_lost_; }
  std::size_t replies_lost() const { return replies_lost_; }

  server::MemoryStore store;
  base::Duration commit_time{};
  base::Duration bot_time{};

 private:
  class VirtualLink;
  using SharedLine = std::shared_ptr<Line>;
  enum class Author : std::uint8_t { Lobby, Test };

  void start();
  void carry_out(const server::Output& output);
  void later_in_this_run(base::Duration time, std::function<void()> task);
  void go_up(const SharedLine& line, std::function<void()> arrive);
  void go_down(const SharedLine& line, std::function<void()> arrive);
  void connect(const SharedLine& line);
  void request(const SharedLine& line, std::string payload);
  void reply(const SharedLine& line, std::string payload, Author author = Author::Lobby);
  void disconnect(const Line& line);
  void cut(const SharedLine& line, base::Duration client_learns, base::Duration server_learns);

  crypto::ServerKey key_ = crypto::ServerKey::generate();
  wire::Fingerprint fingerprint_ = key_.fingerprint();
  server::Limits limits_;
  game::FastRandom secrets_;
  std::optional<server::Lobby> lobby_;
  std::uint64_t runs_ = 0;
  server::Batch committing_;
  std::map<server::ConnectionId, SharedLine> lines_;  // that the lobby takes to be open
  server::ConnectionId newest_{};
  base::Time now_;
  std::multimap<base::Time, std::function<void()>> tasks_;
  std::size_t requests_lost_ = 0;
  std::size_t replies_lost_ = 0;
};

}  // namespace client
