#include "server/lobby/table_list.hpp"

#include <algorithm>

namespace server {

// While others are subscribed, the list in hand is at most a moment old, and a new one is due.
void TableList::subscribe(ConnectionId id) {
  if (subscribers_.empty()) refresh();
  subscribers_.insert(id);
  context_.send(id, frame_);
}

base::Time TableList::next_due() const {
  return context_.listing_changed && !subscribers_.empty() ? refreshed_at_ + kInterval
                                                           : base::kNever;
}

void TableList::send_if_due() {
  if (next_due() > context_.now) return;
  refresh();
  for (const ConnectionId id : subscribers_) context_.send(id, frame_);
}

pb::Listing TableList::own_part() const {
  pb::Listing listing;
  tables_.list(listing);
  listing.set_queued(static_cast<std::uint32_t>(queue_.size()));
  return listing;
}

void TableList::set_others_part(pb::Listing listing) {
  others_part_ = std::move(listing);
  context_.listing_changed = true;
}

void TableList::refresh() {
  const pb::Listing own = own_part();
  const auto has_free_seat = [](const pb::Listing::Table& table) {
    return std::ranges::count(table.seats(), pb::Roster::Seat::NOBODY, &pb::Roster::Seat::holder) >
           0;
  };
  pb::ServerMessage message;
  pb::Listing& whole = *message.mutable_listing();
  whole.set_queued(own.queued() + others_part_.queued());
  whole.set_left_out(own.left_out() + others_part_.left_out());
  for (const bool free_seat : {true, false}) {
    for (const pb::Listing* part : {&own, &std::as_const(others_part_)}) {
      for (const pb::Listing::Table& table : part->tables()) {
        if (has_free_seat(table) != free_seat) continue;
        if (std::cmp_less(whole.tables_size(), context_.limits.tables_listed)) {
          *whole.add_tables() = table;
        } else {
          whole.set_left_out(whole.left_out() + 1);
        }
      }
    }
  }
  frame_ = frame_of(message);
  refreshed_at_ = context_.now;
  context_.listing_changed = false;
}

}  // namespace server
