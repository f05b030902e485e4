#include "server/lobby/table_list.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <tuple>

namespace server {

pb::Listing merged(std::span<const pb::Listing> parts, std::size_t places) {
  pb::Listing whole;
  std::vector<std::tuple<bool, int, std::size_t, const pb::Listing::Table*>> all;
  for (const pb::Listing& part : parts) {
    whole.set_queued(whole.queued() + part.queued());
    whole.set_left_out(whole.left_out() + part.left_out());
    for (int place = 0; const pb::Listing::Table& table : part.tables()) {
      const bool is_full = std::ranges::count(table.seats(), pb::Roster::Seat::NOBODY,
                                              &pb::Roster::Seat::holder) == 0;
      all.emplace_back(is_full, place++, all.size(), &table);
    }
  }
  std::ranges::sort(all);
  for (const auto* table : all | std::views::take(places) | std::views::elements<3>)
    *whole.add_tables() = *table;
  whole.set_left_out(whole.left_out() +
                     static_cast<std::uint32_t>(all.size() - std::min(all.size(), places)));
  return whole;
}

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

// Tables with a free seat come first, and among like ones, every address's first before any second.
pb::Listing TableList::own_part() const {
  std::vector<const Table*> tables = tables_.worth_listing();
  const auto is_full = [](const Table* table) { return !table->state.seats.first_free(); };
  std::ranges::sort(tables, {},
                    [&](const Table* table) { return std::pair(is_full(table), table->state.id); });
  std::map<net::Origin, std::size_t> counts;
  std::vector<std::tuple<bool, bool, std::size_t, std::size_t>> ranked;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const std::size_t before = counts[tables[index]->state.terms.origin]++;
    ranked.emplace_back(before >= kPlacesPerAddress, is_full(tables[index]), before, index);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), context_.limits.tables_listed));

  pb::Listing listing;
  for (const std::size_t index : ranked | std::views::elements<3>)
    tables[index]->roster.describe(*listing.add_tables());
  listing.set_left_out(static_cast<std::uint32_t>(tables.size() - ranked.size()));
  listing.set_queued(static_cast<std::uint32_t>(context_.queue.size()));
  return listing;
}

void TableList::set_others_part(pb::Listing listing) {
  others_part_ = std::move(listing);
  context_.listing_changed = true;
}

void TableList::refresh() {
  pb::ServerMessage message;
  *message.mutable_listing() =
      merged(std::array{own_part(), others_part_}, context_.limits.tables_listed);
  frame_ = frame_of(message);
  refreshed_at_ = context_.now;
  context_.listing_changed = false;
}

}  // namespace server
