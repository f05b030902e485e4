#pragma once

#include <set>

#include "server/lobby/quick_match_queue.hpp"
#include "server/lobby/table_directory.hpp"

namespace server {

// The list of public tables, this server's and any others', and who is looking at it.
class TableList {
 public:
  static constexpr std::chrono::seconds kInterval{1};  // between two lists

  TableList(LobbyContext& context, const TableDirectory& tables, const QuickMatchQueue& queue)
      : context_(context), tables_(tables), queue_(queue) {}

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
  const QuickMatchQueue& queue_;
  std::set<ConnectionId> subscribers_;
  pb::Listing others_part_;
  wire::Frame frame_;
  base::Time refreshed_at_;
};

}  // namespace server
