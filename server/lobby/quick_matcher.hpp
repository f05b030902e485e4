#pragma once

#include "server/lobby/clients.hpp"

namespace server {

// Seats the pairs that the quick match queue gives.
class QuickMatcher {
 public:
  QuickMatcher(LobbyContext& context, TableDirectory& tables, Clients& clients)
      : context_(context), tables_(tables), clients_(clients) {}

  Handled ask(Client& client, const pb::QuickMatch& request);
  void seat_pairs();

 private:
  using Seeker = QuickMatchQueue::Seeker;

  OrRefusal<TableTerms> terms_for(const std::string& game, const net::Origin& origin) const;
  void open_for(const Seeker& one, const Seeker& other);
  void join(const Seeker& guest, const Seeker& host);
  Client& client_of(const Seeker& seeker);
  void leave_any_table(const Seeker& seeker);
  void sit(const Seeker& seeker, Table& table, game::Seat seat);

  LobbyContext& context_;
  TableDirectory& tables_;
  Clients& clients_;
};

}  // namespace server
