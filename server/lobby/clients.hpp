#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/lobby/table_list.hpp"

namespace server {

// One connection, as the lobby knows it.
struct Client {
  // A request that waits for a slow password hash. What the client sends meanwhile waits too.
  struct Suspended {
    PasswordJob job;
    std::function<Handled(Client&, const PasswordJob::Result&)> rest;
    std::vector<std::string> later_payloads;
    std::size_t later_bytes = 0;
  };

  ClientInfo info;
  std::string origin;  // what the limits for one address count by
  net::RateLimit chat;
  net::RateLimit pointing;
  std::uint32_t version = 0;
  std::optional<crypto::Challenge> challenge;  // once it has said hello
  bool is_identified = false;
  bool has_asked = false;       // for a table, the list or a quick match
  bool was_introduced = false;  // by another server
  bool is_forwarded = false;    // to another server
  std::optional<TableId> table;
  std::optional<Suspended> suspended;
};

// Every connection, within the limits on their number and on their silence.
class Clients {
 public:
  Clients(LobbyContext& context, TableDirectory& tables, TableList& list, QuickMatchQueue& queue)
      : context_(context), tables_(tables), list_(list), queue_(queue) {}

  void add(ConnectionId id, const std::string& address);
  Client* find(ConnectionId id);
  const std::unordered_map<ConnectionId, Client>& all() const { return all_; }
  Handled change_address(Client& client, const std::string& address);
  void place_at(Client& client, TableId table);
  void stop_looking(ConnectionId id);  // for a table

  void send_refusal(ConnectionId id, const Refusal& refusal);
  void send_to_all(const wire::Frame& frame, Output& out) const;
  void leave_table(ConnectionId id, Departure how);
  void forget(ConnectionId id);
  void forget_closed();
  // It is told at once, since no commit may be coming.
  void turn_away_for_pause(ConnectionId id);
  void turn_away_newcomers();
  void turn_away_banned();

  base::Time next_due() const;
  void turn_away_slow();

 private:
  Handled count_in(Client& client, const std::string& address);
  void count_out(const Client& client);

  LobbyContext& context_;
  TableDirectory& tables_;
  TableList& list_;
  QuickMatchQueue& queue_;
  std::unordered_map<ConnectionId, Client> all_;
  std::unordered_map<std::string, std::size_t> count_by_origin_;
  std::deque<std::pair<base::Time, ConnectionId>> first_request_by_;
};

}  // namespace server
