#pragma once

#include <set>
#include <span>

#include "server/lobby/table_directory.hpp"

namespace server {

// Each part has the same chance of the places, and tables with a free seat come first.
pb::Listing merged(std::span<const pb::Listing> parts, std::size_t places);

// The list of public tables, this server's and any others', and who is looking at it.
class TableList {
 public:
  static constexpr std::chrono::seconds kInterval{1};  // between two lists
  // In a full list, an address has more than this only if nobody else needs the places.
  static constexpr std::size_t kPlacesPerAddress = 50;

  TableList(LobbyContext& context, const TableDirectory& tables)
      : context_(context), tables_(tables) {}

  void subscribe(ConnectionId id);
  void unsubscribe(ConnectionId id) { subscribers_.erase(id); }
  base::Time next_due() const;
  void send_if_due();

  pb::Listing own_part() const;
  void set_others_part(pb::Listing listing);

 private:
  void refresh();

  LobbyContext& context_;
  const TableDirectory& tables_;
  std::set<ConnectionId> subscribers_;
  pb::Listing others_part_;
  wire::Frame frame_;
  base::Time refreshed_at_;
};

}  // namespace server
