#pragma once

#include "client/core/table_client.hpp"
#include "client/games/invaders/model/model.hpp"
#include "tests/client/virtual/virtual_server.hpp"

namespace client {

// A client program. Like the real ones, it runs only when something arrives or falls due.
class VirtualClient {
 public:
  // The same name always gives the same key.
  VirtualClient(VirtualServer& server, const std::string& name);
  VirtualClient(const VirtualClient&) = delete;
  VirtualClient& operator=(const VirtualClient&) = delete;
  ~VirtualClient() = default;

  void start(const Request& request);
  void stop() { client_.reset(); }
  // With nothing but what a bookmark would hold.
  void restart() { start(Request(session().request())); }
  bool is_running() const { return client_.has_value(); }

  TableClient& table_client() { return client_.value(); }
  Session& session() { return table_client().session(); }
  const InvadersModel& table();  // throws if there is none
  bool is_asked() const { return client_ && client_->is_asking(); }
  bool has_outcome() const {
    return client_ && client_->table() != nullptr && client_->table()->outcome;
  }
  std::string failure() const;  // empty if there is none
  JoinRequest invite(Role role = Role::Player);

  // The task is dropped if this client is destroyed first.
  void after(base::Duration time, std::function<void()> task);

  PlayerOptions player;
  std::chrono::milliseconds pace{};
  const VirtualServer::SharedRoute route = std::make_shared<VirtualServer::Route>();
  std::function<void()> on_step;  // after each time that it has caught up

 private:
  void wake_at(base::Time time);
  void step();

  VirtualServer& server_;
  std::optional<TableClient> client_;
  std::uint64_t starts_ = 0;
  base::Time wakes_at_ = base::kNever;
};

HostRequest host_as(invaders::Side side);
HostRequest solo_as(invaders::Side side);

// Any offer, Back included, though seldom one that throws the game away.
invaders::Option any_option(const InvadersModel& table, game::Random& bot_random);

// Does nothing unless the option is on offer.
inline void choose(TableClient& client, invaders::Option option) {
  const auto* table = client.model_as<InvadersModel>();
  if (const auto index = table == nullptr ? std::nullopt : table->index_of(option))
    client.answer(*index);
}

}  // namespace client
