#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/lobby/limits.hpp"
#include "server/lobby/table.hpp"
#include "server/match/registry.hpp"

namespace server {

// The whole server but for its sockets: something happens, and what to do about it comes back.
class Lobby {
 public:
  using Time = net::Clock::time_point;

  // `secrets` makes the table codes and the matches' seeds.
  Lobby(Registry games, const Limits& limits, game::Random& secrets);

  Output connected(ConnectionId id, const std::string& address, Time now);
  Output received(ConnectionId id, std::string_view payload);
  Output received_oversized(ConnectionId id);
  Output disconnected(ConnectionId id);
  Output bot_chose(const BotTurn& turn, std::optional<game::OptionIndex> option);
  Output tick(Time now);

  std::size_t table_count() const { return tables_.size(); }

 private:
  struct Guest {
    std::string address;
    Time connected_at;
    std::optional<std::string> name;  // once it has said hello
    std::optional<wire::TableCode> table;
  };

  Handled handle(ConnectionId id, Guest& guest, const pb::ClientMessage& message, Output& out);
  Handled create_table(ConnectionId id, Guest& guest, const pb::CreateTable& request, Output& out);
  Handled join_table(ConnectionId id, Guest& guest, const pb::JoinTable& request, Output& out);
  std::expected<SharedRuleset, Refusal> ruleset_for(const pb::CreateTable& request) const;
  bool is_custom(const Table& table) const;

  void turn_down(ConnectionId id, const Refusal& refusal, Output& out);
  void forget(ConnectionId id, Output& out);

  Registry games_;
  Limits limits_;
  game::Random& secrets_;
  std::unordered_map<ConnectionId, Guest> guests_;
  std::unordered_map<std::string, std::size_t> guests_by_address_;
  std::map<wire::TableCode, Table> tables_;
  TableNumber newest_table_{};
};

}  // namespace server
