// Coming to a table, talking at it, and going.

#include "server/lobby/table.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/match/record.hpp"
#include "server/lobby/unique_name.hpp"

namespace server {
namespace {

using Code = pb::Refusal;
using Request = pb::ClientMessage;
using game::Seat;
using wire::Stage;

constexpr std::chrono::seconds kCrowdedRosterDelay{1};
constexpr std::chrono::minutes kChatSaveDelay{1};

}  // namespace

Table::Table(House& house, TableId id, Terms terms, Door door)
    : house_(house),
      id_(id),
      terms_(std::move(terms)),
      content_digest_(match::content_digest(terms_.ruleset->content())),
      door_(std::move(door)),
      chairs_(terms_.ruleset->sides().size()),
      next_seed_(crypto::draw_bytes(house.secrets)),
      idle_since_(house.now),
      save_at_(house.now) {}

game::Viewer Table::seat_of(ConnectionId id) const {
  const auto found = std::ranges::find(chairs_, std::optional(id), &Chair::connection);
  if (found == chairs_.end()) return game::kSpectator;
  return static_cast<Seat>(found - chairs_.begin());
}

std::optional<Seat> Table::free_seat() const {
  const auto found = std::ranges::find(chairs_, Holder::Nobody, &Chair::holder);
  if (found == chairs_.end()) return std::nullopt;
  return static_cast<Seat>(found - chairs_.begin());
}

Stage Table::stage() const {
  if (!match_) return Stage::Gathering;
  if (!match_->outcome()) return Stage::Playing;
  return series_ && !series_->is_over() ? Stage::Interval : Stage::Over;
}

bool Table::is_by_correspondence() const {
  return terms_.settings.clock.kind == wire::ClockRule::Kind::PerMove;
}

bool Table::is_attended() const {
  return std::ranges::any_of(chairs_,
                             [](const Chair& each) { return each.connection.has_value(); });
}

bool Table::has_opponent_here(Seat seat) const {
  return std::ranges::any_of(all_seats(), [&](Seat other) {
    return match_->are_opponents(seat, other) && !chair(other).is_away();
  });
}

wire::PersonId Table::person_at(Seat seat) const {
  return chair(seat).holder == Holder::Bot ? door_.bot_at(seat) : door_.person(chair(seat).key);
}

// Whoever watches again, or beside their own seat, is no second person.
std::string Table::name_for(const Visitor& visitor, wire::Role role) const {
  std::vector<std::string_view> taken;
  for (const Chair& each : chairs_) {
    if (role == wire::Role::Player || each.key != visitor.key) taken.push_back(each.name);
  }
  for (const Visitor& each : spectators_) {
    if (each.key != visitor.key) taken.push_back(each.name);
  }
  return unique_name(visitor.name, taken);
}

void Table::changed() { save_at_ = roster_at_ = house_.now; }

// A crowd arriving would otherwise cost a message to everyone for each of them.
void Table::spectators_changed() {
  const bool crowded = spectators_.size() > kSpectatorsNamed;
  roster_at_ = std::min(roster_at_, crowded ? house_.now + kCrowdedRosterDelay : house_.now);
}

// One key may hold several seats, as when two windows on one computer play each other. So a key
// that is connected, and does not say that it is coming back, takes a free seat before its own.
std::optional<Seat> Table::seat_to_come_back_to(const crypto::PublicKey& key,
                                                const pb::JoinTable& request) const {
  std::optional<Seat> own;
  for (const Seat seat : all_seats()) {
    if (chair(seat).holder != Holder::Person || chair(seat).key != key) continue;
    if (request.has_seat() && request.seat() == std::to_underlying(seat)) return seat;
    if (!own || chair(seat).is_away()) own = seat;
  }
  const bool sits_again = own && !chair(*own).is_away() && !request.has_seat() && free_seat();
  return sits_again ? std::nullopt : own;
}

Handled Table::admit(const Visitor& visitor, const pb::JoinTable& request, Access access) {
  if (!request.watch()) {
    if (access == Access::Watch) return refuse(Code::WATCH_ONLY);
    if (const std::optional<Seat> own = seat_to_come_back_to(visitor.key, request)) {
      // A request held up on a line that was given up must not oust the line that followed it.
      if (chair(*own).connection > visitor.connection) return refuse(Code::REPLACED);
      come_back(visitor, *own);
      return {};
    }
  }
  if (access == Access::ComeBack) {
    return refuse(door_.bars(visitor.key) ? Code::REMOVED : Code::NO_SUCH_TABLE);
  }
  if (Handled admitted = door_.admit(visitor.key, request.password()); !admitted) return admitted;
  if (request.watch()) return watch(visitor);
  const std::optional<Seat> seat = free_seat();
  if (!seat) return refuse(Code::TABLE_FULL);
  sit(visitor, *seat, Rank::Guest);
  return {};
}

void Table::sit(const Visitor& visitor, Seat seat, Rank rank) {
  chair(seat) = {.holder = Holder::Person,
                 .name = name_for(visitor, wire::Role::Player),
                 .key = visitor.key,
                 .address = visitor.address,
                 .connection = visitor.connection,
                 .wishes = visitor.wishes,
                 .line_is_ours = visitor.line_is_ours,
                 .heard_at = house_.now,
                 .is_host = rank == Rank::Host};
  idle_since_ = house_.now;
  changed();
  welcome(visitor.connection, seat, visitor.key, visitor.wishes);
}

void Table::come_back(const Visitor& visitor, Seat seat) {
  if (is_under_way(stage()) && !is_attended()) note_return_to_empty_table();
  // The time for a move begins when they can see that it is theirs.
  if (is_waiting_for(seat)) idle_since_ = house_.now;
  chair(seat).is_excused = false;
  end_cover(seat);
  account_for_silence(seat, Departure::LineFailed);
  chair(seat).line_is_ours = visitor.line_is_ours;
  if (const auto older = std::exchange(chair(seat).connection, visitor.connection)) {
    house_.dismiss(*older, Code::REPLACED);
  }
  chair(seat).address = visitor.address;
  chair(seat).wishes = visitor.wishes;
  roster_at_ = house_.now;
  welcome(visitor.connection, seat, visitor.key, visitor.wishes);
  send_match(visitor.connection, seat);
}

Handled Table::watch(const Visitor& visitor) {
  if (terms_.settings.spectators == wire::Spectators::Barred) return refuse(Code::NO_SPECTATORS);
  if (spectators_.size() >= house_.limits.spectators_per_table) {
    return refuse(Code::TOO_MANY_SPECTATORS);
  }
  std::string name = name_for(visitor, wire::Role::Spectator);
  spectators_.emplace_back(visitor).name = std::move(name);
  spdlog::info("table {}: a spectator arrives", std::to_underlying(id_));
  spectators_changed();
  welcome(visitor.connection, game::kSpectator, visitor.key, visitor.wishes);
  send_match(visitor.connection, game::kSpectator);
  return {};
}

void Table::send_everything_again(ConnectionId id) { send_match(id, seat_of(id)); }

void Table::seat_bot(game::Level level, Seat seat) {
  chair(seat) = {.holder = Holder::Bot, .name = level.name(), .shows_hand = true, .level = level};
  changed();
}

void Table::seat_bots(game::Level level) {
  while (const std::optional<Seat> seat = free_seat()) seat_bot(level, *seat);
}

void Table::disconnect(ConnectionId id, Departure how) {
  if (const game::Viewer seat = seat_of(id)) {
    account_for_silence(*seat, how);
    // A player's window cannot tell its guest's dead line from its own, nor whether a guest who is
    // to come back another day can reach it.
    const bool may_be_cut_off =
        house_.now < house_.outage_felt_until ||
        (house_.limits.owner && (how == Departure::LineFailed || is_by_correspondence()));
    chair(*seat).is_excused = match_ && (may_be_cut_off || !has_opponent_here(*seat));
    chair(*seat).connection.reset();
    chair(*seat).away_since = roster_at_ = house_.now;
    cover_after(*seat, house_.limits.away_until_covered);
  } else {
    std::erase_if(spectators_, [&](const Visitor& each) { return each.connection == id; });
    spectators_changed();
  }
}

Handled Table::handle(const Visitor& visitor, const Request& message) {
  hear_from(visitor.connection);
  if (message.has_say()) return say(visitor, message.say().text());
  if (message.has_leave()) return leave(visitor.connection);
  const game::Viewer seat = seat_of(visitor.connection);
  if (!seat) return refuse(Code::NOT_A_PLAYER);
  if (message.has_ready()) return ready(*seat, message.ready());
  if (message.has_seat_bot() || message.has_remove()) return handle_for_host(*seat, message);
  return handle_in_match(*seat, message);
}

Handled Table::say(const Visitor& visitor, const std::string& text) {
  const std::string_view line = base::trimmed(text);
  if (!wire::is_plain_line(line, wire::kMaxChatLength)) {
    return refuse(Code::BAD_CHAT, std::to_string(wire::kMaxChatLength));
  }
  const game::Viewer seat = seat_of(visitor.connection);
  pb::ServerMessage message;
  pb::Chat& chat = *message.mutable_chat();
  chat.set_person(std::to_underlying(door_.person(visitor.key)));
  const auto spectator = std::ranges::find(spectators_, visitor.connection, &Visitor::connection);
  chat.set_name(seat ? chair(*seat).name : spectator->name);
  chat.set_spectator(!seat);
  chat.set_text(std::string(line));

  const wire::Frame frame = frame_of(message);
  send_to_spectators(frame);
  if (!seat && is_under_way(stage())) return {};
  send_to_players(frame);
  if (chat_.size() >= kChatLinesKept) chat_.erase(chat_.begin());
  chat_.push_back(chat);
  save_by(house_.now + kChatSaveDelay);
  return {};
}

Handled Table::leave(ConnectionId id) {
  const game::Viewer seat = seat_of(id);
  if (seat && is_under_way(stage()) && !has_covers()) return refuse(Code::MATCH_IN_PROGRESS);
  disconnect(id, Departure::HungUp);
  house_.out.closes.push_back(id);
  if (seat && has_covers()) {
    cover_after(*seat, {});
  } else if (seat) {
    give_up(*seat);
  }
  return {};
}

// Before a match, the seat is free for someone else, as long as there is a host to find them.
void Table::give_up(Seat seat) {
  chair(seat) = match_ ? Chair{.holder = Holder::Gone, .name = chair(seat).name} : Chair{};
  changed();
  const auto keeps_it_open = [&](const Chair& each) {
    return each.holder == Holder::Person && (match_ || each.is_host);
  };
  if (std::ranges::none_of(chairs_, keeps_it_open)) close();
}

void Table::close() {
  closed_ = true;
  for (const Chair& each : chairs_) {
    if (each.connection) house_.dismiss(*each.connection, Code::TABLE_CLOSED);
  }
  for (const Visitor& each : spectators_) house_.dismiss(each.connection, Code::TABLE_CLOSED);
  house_.writes.push_back({.kind = Write::Kind::Drop, .table = id_});
  house_.listing_changed = house_.listing_changed || terms_.settings.listed;
  spdlog::info("table {}: closed", std::to_underlying(id_));
}

Handled Table::handle_for_host(Seat host, const Request& message) {
  if (!chair(host).is_host) return refuse(Code::NOT_THE_HOST);
  if (message.has_remove()) return remove(host, wire::PersonId{message.remove().person()});
  const OrRefusal<game::Level> level = level_named(message.seat_bot().level());
  if (!level) return std::unexpected(level.error());
  if (!free_seat()) return refuse(Code::TABLE_FULL);
  if (!message.seat_bot().has_seat()) {
    seat_bots(*level);
    return {};
  }
  const std::uint32_t wanted = message.seat_bot().seat();
  if (wanted >= chairs_.size() || chairs_[wanted].holder != Holder::Nobody) {
    return refuse(Code::TABLE_FULL);
  }
  seat_bot(*level, static_cast<Seat>(wanted));
  return {};
}

bool Table::remove_bot(wire::PersonId person) {
  for (const Seat seat : all_seats()) {
    if (match_ || chair(seat).holder != Holder::Bot || person_at(seat) != person) continue;
    give_up(seat);
    return true;
  }
  return false;
}

Handled Table::remove(Seat host, wire::PersonId person) {
  if (remove_bot(person)) return {};
  std::optional<crypto::PublicKey> key;
  std::erase_if(spectators_, [&](const Visitor& each) {
    if (door_.person(each.key) != person) return false;
    house_.dismiss(each.connection, Code::REMOVED);
    key = each.key;
    return true;
  });
  for (const Seat seat : all_seats()) {
    const Chair& held = chair(seat);
    if (seat == host || held.holder != Holder::Person || person_at(seat) != person) continue;
    if (is_under_way(stage())) {
      if (key) continue;
      return refuse(Code::MATCH_IN_PROGRESS);
    }
    if (held.connection) house_.dismiss(*held.connection, Code::REMOVED);
    key = held.key;
    give_up(seat);
  }
  if (!key) return refuse(Code::NO_SUCH_PERSON);
  if (key != chair(host).key) door_.bar(*key);
  change_codes();
  changed();
  return {};
}

// A new key costs nothing, so the invite that they came by must stop working too.
void Table::change_codes() {
  door_.change_codes(house_.secrets);
  save_codes();
  send_codes();
}

}  // namespace server
