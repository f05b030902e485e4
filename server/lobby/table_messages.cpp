// What a table says of itself.

#include <ranges>

#include "common/match/record.hpp"
#include "server/lobby/table.hpp"

namespace server {

using game::Seat;

void Table::send_to_players(const wire::Frame& frame) {
  for (const Chair& each : chairs_) {
    if (each.connection) house_.send(*each.connection, frame);
  }
}

void Table::send_to_spectators(const wire::Frame& frame) {
  for (const Visitor& each : spectators_) house_.send(each.connection, frame);
}

void Table::send_update(Seat seat, pb::Update update) {
  Chair& to = chair(seat);
  if (to.wishes.takes_patches) to.last_view.shorten(update);
  house_.send(to.connection.value(), frame_of(std::move(update)));
}

// However many watch, it is encoded once in each of its two forms.
void Table::send_spectators_update(pb::Update update) {
  const wire::Frame whole = frame_of(update);
  spectators_view_.shorten(update);
  const wire::Frame patched = frame_of(std::move(update));
  for (const Visitor& each : spectators_) {
    house_.send(each.connection, each.wishes.takes_patches ? patched : whole);
  }
}

std::string Table::shown_watch_code() const {
  return terms_.settings.spectators == wire::Spectators::Barred ? "" : door_.watch_code().text();
}

void Table::send_codes() {
  pb::ServerMessage message;
  message.mutable_new_codes()->set_watch_code(shown_watch_code());
  send_to_spectators(frame_of(message));
  message.mutable_new_codes()->set_code(door_.code().text());
  send_to_players(frame_of(message));
}

void Table::welcome(ConnectionId id, game::Viewer viewer, const crypto::PublicKey& key,
                    const Wishes& wishes) {
  pb::ServerMessage message;
  pb::Joined& joined = *message.mutable_joined();
  if (viewer) {
    joined.set_seat(std::to_underlying(*viewer));
    joined.set_code(door_.code().text());
  }
  joined.set_watch_code(shown_watch_code());
  joined.set_game(std::string(terms_.ruleset->name()));
  if (wishes.knows(content_digest_)) {
    joined.set_known_content(base::string_of(content_digest_));
  } else {
    joined.set_content(std::string(terms_.ruleset->content()));
  }
  joined.set_rules_version(std::to_underlying(terms_.ruleset->version()));
  wire::write(terms_.settings, *joined.mutable_settings());
  joined.set_match_number(games_before_);
  joined.set_person(std::to_underlying(door_.person(key)));
  house_.send(id, frame_of(message));

  for (const pb::Chat& line : chat_) {
    *message.mutable_chat() = line;
    house_.send(id, frame_of(message));
  }
  if (viewer) send_own_deck(*viewer);
}

// Where a team points is its own secret, which a spectator could pass on.
void Table::send_pointer(Seat seat, const pb::Point& point) {
  pb::ServerMessage message;
  message.mutable_pointed()->set_seat(std::to_underlying(seat));
  message.mutable_pointed()->set_place(point.place());
  const wire::Frame frame = frame_of(message);
  for (const Seat other : all_seats()) {
    const std::optional<ConnectionId> to = chair(other).connection;
    if (to && !match_->are_opponents(seat, other)) house_.send(*to, frame);
  }
  if (is_cooperative()) send_to_spectators(frame);
}

void Table::send_own_deck(Seat seat) {
  if (chair(seat).deck.empty()) return;
  pb::ServerMessage message;
  message.mutable_own_deck()->set_deck(chair(seat).deck);
  house_.send(chair(seat).connection.value(), frame_of(message));
}

void Table::send_match(ConnectionId id, game::Viewer viewer) {
  house_.send(id, roster_frame());
  if (!match_) return;
  if (viewer) {
    match_->renumber(*viewer);
    send_update(*viewer, match_->catch_up(viewer, house_.now));
    if (stage() == wire::Stage::Over) send_records(chair(*viewer), sealed_records());
    return;
  }
  pb::Update update = hand_delay_ ? hand_delay_->shown() : match_->catch_up(viewer, house_.now);
  spectators_view_.add_holder_of(update.view());
  house_.send(id, frame_of(std::move(update)));
}

void Table::describe(Seat seat, pb::Roster::Seat& out) const {
  const Chair& held = chair(seat);
  out.set_side(std::string(terms_.ruleset->sides()[std::to_underlying(seat)]));
  out.set_holder(held.is_away() ? pb::Roster::Seat::AWAY
                                : static_cast<pb::Roster::Seat::Holder>(held.holder));
  out.set_name(held.name);
  out.set_host(held.is_host);
}

std::uint32_t Table::ms_until(base::Time time) const {
  const auto wait = ceil<std::chrono::milliseconds>(time - house_.now);
  return static_cast<std::uint32_t>(base::to_ms(wait));
}

wire::Frame Table::roster_frame() const {
  pb::ServerMessage message;
  pb::Roster& roster = *message.mutable_roster();
  roster.set_stage(static_cast<pb::Roster::Stage>(stage()));
  roster.set_commitment(base::string_of(match::commitment_to(next_seed_)));
  for (const Seat seat : all_seats()) {
    pb::Roster::Seat& out = *roster.add_seats();
    describe(seat, out);
    out.set_person(std::to_underlying(person_at(seat)));
    out.set_ready(chair(seat).is_ready());
    out.set_show_hand(chair(seat).shows_hand);
    if (const base::Time time = claimable_at(seat); time != base::kNever) {
      out.set_claim_in_ms(ms_until(time));
    }
    describe_cover(seat, out);
  }
  if (series_) series_->describe(*roster.mutable_series());
  roster.set_spectators(static_cast<std::uint32_t>(spectators_.size()));
  for (const Visitor& each : spectators_ | std::views::take(kSpectatorsNamed)) {
    pb::Roster::Spectator& out = *roster.add_first_spectators();
    out.set_person(std::to_underlying(door_.person(each.key)));
    out.set_name(each.name);
  }
  return frame_of(message);
}

void Table::send_roster() {
  const wire::Frame frame = roster_frame();
  send_to_players(frame);
  send_to_spectators(frame);
  roster_at_ = base::kNever;
  shown_as_stalled_ = is_stalled();
  house_.listing_changed = house_.listing_changed || terms_.settings.listed;
}

// There must be something to join or to watch, and somebody there.
bool Table::is_worth_listing() const {
  const bool attended = is_by_correspondence() || is_attended();
  const bool watchable = terms_.settings.spectators != wire::Spectators::Barred;
  return terms_.settings.listed && attended && stage() != wire::Stage::Over &&
         (has_free_seat() || watchable);
}

void Table::describe(pb::Listing::Table& out) const {
  out.set_code((has_free_seat() ? door_.code() : door_.watch_code()).text());
  out.set_game(std::string(terms_.ruleset->name()));
  wire::write(terms_.settings, *out.mutable_settings());
  for (const Seat seat : all_seats()) describe(seat, *out.add_seats());
  out.set_spectators(static_cast<std::uint32_t>(spectators_.size()));
  out.set_password(door_.has_password());
  out.set_custom_content(terms_.ruleset->has_custom_content());
}

}  // namespace server
