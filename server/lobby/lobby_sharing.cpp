// Being one of several servers: guests whose tables are elsewhere, and the one list.

#include "server/lobby/lobby.hpp"

namespace server {

using Code = pb::Refusal;

void Lobby::share(TableId before_the_first) {
  is_shared_ = true;
  tables_.number_after(before_the_first);
}

// All quick matches are made by one server, so that there is one queue.
bool Lobby::passes_on(Guest& guest, const pb::ClientMessage& message) {
  if (!is_shared_ || std::exchange(guest.is_passed_on, false)) return false;
  const std::optional<wire::TableCode> code = wire::TableCode::parse(message.join_table().code());
  if (code ? has_table(*code) : !message.has_quick_match() || guest.was_introduced) return false;
  guest.is_passed_on = guest.has_asked = true;
  stop_looking(guest.visitor.connection);
  house_.out.strays.push_back({.visitor = guest.visitor,
                               .version = guest.version,
                               .was_introduced = guest.was_introduced,
                               .code = code,
                               .request = message.SerializeAsString()});
  return true;
}

Handled Lobby::hear_introduction(Guest& guest, const pb::Introduce& request) {
  const std::optional<crypto::PublicKey> key = crypto::PublicKey::from(request.key());
  const crypto::Digest statement =
      introduction(base::string_of(*guest.challenge), request.key(), request.address());
  if (!key || !is_shared_ || !house_.key.has_signed(statement, request.signature())) {
    return refuse(Code::BAD_SIGNATURE);
  }
  guest.identified = guest.was_introduced = guest.visitor.line_is_ours = true;
  guest.visitor.key = *key;
  count_out(guest);
  const Handled counted = count_in(guest, request.address());
  return counted ? house_.bans.admit(*key) : counted;
}

Output Lobby::turn_away(ConnectionId id, pb::Refusal::Code why, base::Time now) {
  catch_up(now);
  turn_down(id, {.code = why});
  return finish();
}

pb::Listing Lobby::own_listing() const {
  pb::Listing listing;
  tables_.list(listing);
  listing.set_queued(static_cast<std::uint32_t>(queue_.size()));
  return listing;
}

Output Lobby::set_others_listing(pb::Listing listing, base::Time now) {
  catch_up(now);
  others_listing_ = std::move(listing);
  house_.listing_changed = true;
  return finish();
}

pb::Listing Lobby::whole_listing() const {
  const pb::Listing own = own_listing();
  const auto has_free_seat = [](const pb::Listing::Table& table) {
    return std::ranges::count(table.seats(), pb::Roster::Seat::NOBODY, &pb::Roster::Seat::holder) >
           0;
  };
  pb::Listing whole;
  whole.set_queued(own.queued() + others_listing_.queued());
  whole.set_left_out(own.left_out() + others_listing_.left_out());
  for (const bool free_seat : {true, false}) {
    for (const pb::Listing* part : {&own, &others_listing_}) {
      for (const pb::Listing::Table& table : part->tables()) {
        if (has_free_seat(table) != free_seat) continue;
        if (std::cmp_less(whole.tables_size(), house_.limits.tables_listed)) {
          *whole.add_tables() = table;
        } else {
          whole.set_left_out(whole.left_out() + 1);
        }
      }
    }
  }
  return whole;
}

}  // namespace server
