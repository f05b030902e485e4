// What a connection may ask: to be let in, and then for a table.

#include <algorithm>
#include <ranges>

#include "common/match/cooperative.hpp"
#include "server/lobby/lobby.hpp"

namespace server {
namespace {

using Code = pb::Refusal;
using Request = pb::ClientMessage;
using Sides = std::span<const std::string_view>;

constexpr wire::ClockRule kQuickMatchClock =
    wire::ClockRule::timed(std::chrono::minutes(20), std::chrono::seconds(5));

// An empty side is drawn by lot, if there is more than one.
OrRefusal<game::Seat> seat_for(const std::string& side, const match::Ruleset& ruleset,
                               game::Random& secrets) {
  const Sides sides = ruleset.sides();
  if (side.empty() && match::is_cooperative(ruleset)) return game::Seat{};
  if (side.empty()) return static_cast<game::Seat>(secrets.below(sides.size()));
  const auto found = std::ranges::find(sides, side);
  if (found != sides.end()) return static_cast<game::Seat>(found - sides.begin());
  std::vector<std::string_view> named;  // once each, though a team has several seats
  std::ranges::unique_copy(sides, std::back_inserter(named));
  return refuse(Code::UNKNOWN_SIDE, comma_list(named));
}

game::Seat opposite(game::Seat seat) {
  return static_cast<game::Seat>(1 - std::to_underlying(seat));
}

}  // namespace

Handled Lobby::handle(Guest& guest, const Request& message) {
  if (!guest.identified) return greet(guest, message);
  if (message.body_case() == Request::BODY_NOT_SET || message.has_hello() ||
      message.has_identify() || message.has_introduce()) {
    return refuse(Code::UNKNOWN_REQUEST);
  }

  const bool seeks_table = message.has_create_table() || message.has_join_table() ||
                           message.has_browse() || message.has_quick_match();
  if (seeks_table && guest.table) return refuse(Code::ALREADY_AT_A_TABLE);
  if (const auto& owner = house_.limits.owner; owner && seeks_table && !message.has_join_table()) {
    const bool opens_own = message.has_create_table() && guest.visitor.key == owner;
    if (!opens_own || tables_.size() > 0) return refuse(Code::PRIVATE_SERVER);
  }
  if (seeks_table && passes_on(guest, message)) return {};
  if (message.has_create_table()) return create_table(guest, message.create_table());
  if (message.has_join_table()) return join_table(guest, message.join_table());
  if (message.has_quick_match()) return quick_match(guest, message.quick_match());
  if (message.has_browse()) {
    browse(guest);
    return {};
  }

  if (!guest.table) return refuse(Code::NOT_AT_A_TABLE);
  if (message.has_say() && !guest.chat.allows(house_.now)) return refuse(Code::CHAT_TOO_FAST);
  if (message.has_point() && !guest.pointing.allows(house_.now)) {
    return refuse(Code::POINTING_TOO_FAST);
  }
  Handled handled;
  tables_.visit(*guest.table,
                [&](Table& table) { handled = table.handle(guest.visitor, message); });
  return handled;
}

Handled Lobby::greet(Guest& guest, const Request& message) {
  if (guest.challenge && message.has_identify()) {
    const std::optional<crypto::PublicKey> key = crypto::PublicKey::from(message.identify().key());
    guest.identified =
        key && crypto::proves(message.identify().signature(), *key, *guest.challenge, fingerprint_);
    if (!guest.identified) return refuse(Code::BAD_SIGNATURE);
    guest.visitor.key = *key;
    guest.visitor.line_is_ours = house_.limits.owner && house_.limits.owner != key;
    return house_.bans.admit(*key);
  }
  if (guest.challenge && message.has_introduce()) {
    return hear_introduction(guest, message.introduce());
  }
  if (guest.challenge || !message.has_hello()) return refuse(Code::HELLO_FIRST);
  return hear_hello(guest, message.hello());
}

Handled Lobby::hear_hello(Guest& guest, const pb::Hello& hello) {
  guest.version = std::min(hello.newest_version(), wire::kNewestVersion);
  if (guest.version < std::max(hello.oldest_version(), wire::kOldestVersion)) {
    return refuse(Code::VERSION_MISMATCH,
                  fmt::format("{} to {}", wire::kOldestVersion, wire::kNewestVersion));
  }
  const std::optional<std::string> name = wire::valid_name(hello.name());
  if (!name) return refuse(Code::BAD_NAME, std::to_string(wire::kMaxNameLength));
  guest.visitor.name = *name;

  Wishes& wishes = guest.visitor.wishes;
  wishes.takes_patches = hello.takes_patches();
  for (const auto& each : hello.known_contents() | std::views::take(wire::kMaxKnownContents)) {
    const auto digest = base::bytes_from<sizeof(crypto::Digest)>(each);
    if (digest) wishes.known_contents.push_back(*digest);
  }

  guest.challenge = crypto::draw_bytes(house_.secrets);
  pb::ServerMessage welcome;
  welcome.mutable_welcome()->set_version(guest.version);
  welcome.mutable_welcome()->set_challenge(base::string_of(*guest.challenge));
  ungated_.sends.push_back({guest.visitor.connection, frame_of(welcome)});
  return {};
}

Handled Lobby::create_table(Guest& guest, const pb::CreateTable& request) {
  if (!request.password().empty() &&
      !wire::is_plain_line(request.password(), wire::kMaxPasswordLength)) {
    return refuse(Code::BAD_SETTINGS, fmt::format("a password is up to {} characters of plain text",
                                                  wire::kMaxPasswordLength));
  }
  const Door door(house_.secrets, request.password());
  const std::optional<PasswordJob> job = door.job_to_hash_password();
  if (!job) return open_table(guest, request, door);
  after_password_job(guest, *job, [=, this](Guest& host, const auto& hash) -> Handled {
    if (!hash) return refuse(Code::SERVER_FULL);
    Door hashed = door;
    hashed.accept(*job, *hash);
    return open_table(host, request, std::move(hashed));
  });
  return {};
}

Handled Lobby::open_table(Guest& guest, const pb::CreateTable& request, Door door) {
  const OrRefusal<game::Level> bot = level_named(request.opponent());
  if (!bot && !request.opponent().empty()) return std::unexpected(bot.error());
  const OrRefusal<Table::Terms> terms = tables_.terms_for(request, guest.origin);
  if (!terms) return std::unexpected(terms.error());
  const OrRefusal<game::Seat> seat = seat_for(request.side(), *terms->ruleset, house_.secrets);
  if (!seat) return std::unexpected(seat.error());

  settle_at(guest, tables_.open(*terms, std::move(door)));
  tables_.visit(*guest.table, [&](Table& table) {
    table.sit(guest.visitor, *seat, Table::Rank::Host);
    if (bot) table.seat_bots(*bot);
  });
  return {};
}

Handled Lobby::join_table(Guest& guest, const pb::JoinTable& request) {
  const std::optional<Directory::Way> way = tables_.find(request.code());
  if (!way) return refuse(Code::NO_SUCH_TABLE);
  std::optional<PasswordJob> job;
  tables_.visit(way->table, [&](const Table& table) {
    if (table.asks_password_of(guest.visitor, request))
      job = table.door().job_to_check(request.password());
  });
  if (!job || !may_guess(guest)) return try_to_join(guest, request, *way);

  after_password_job(guest, *job, [=, this](Guest& waiting, const auto& hash) -> Handled {
    const std::optional<Directory::Way> still = tables_.find(request.code());
    if (!still) return refuse(Code::NO_SUCH_TABLE);
    if (hash) tables_.visit(still->table, [&](Table& at) { at.accept_password(*job, *hash); });
    return try_to_join(waiting, request, *still);
  });
  return {};
}

Handled Lobby::try_to_join(Guest& guest, const pb::JoinTable& request, const Directory::Way& way) {
  // Past the limit the password is not even tried, though a player can still come back.
  const bool is_tried = may_guess(guest);
  pb::JoinTable tried = request;
  if (!is_tried) tried.clear_password();

  Handled handled;
  tables_.visit(way.table,
                [&](Table& table) { handled = table.admit(guest.visitor, tried, way.access); });
  if (handled) settle_at(guest, way.table);
  if (handled || handled.error().code != Code::WRONG_PASSWORD) return handled;
  if (!is_tried) {
    return refuse(Code::TOO_MANY_GUESSES, std::to_string(Guesses::kRemembered.count()));
  }
  if (!request.password().empty()) guesses_.add(guest.origin, house_.now);
  return handled;
}

bool Lobby::may_guess(const Guest& guest) {
  return guesses_.count(guest.origin, house_.now) < house_.limits.wrong_passwords_a_minute;
}

// The rest of the request, and whatever the guest sends meanwhile, must wait for the job.
void Lobby::after_password_job(Guest& guest, const PasswordJob& job, Rest rest) {
  const ConnectionId id = guest.visitor.connection;
  guest.held.emplace();
  guest.held_bytes = 0;
  stop_looking(id);
  house_.passwords.add(
      guest.origin, id, job, [this, id, rest = std::move(rest)](const auto& result) {
        const auto waiting = guests_.find(id);
        if (waiting == guests_.end()) return;
        const std::vector<std::string> held = *std::exchange(waiting->second.held, std::nullopt);
        if (pause_) {
          turn_away_for_pause(id);
        } else if (const Handled handled = rest(waiting->second, result); !handled) {
          turn_down(id, handled.error());
        }
        for (const std::string& payload : held) {
          for (const ConnectionId closed : house_.out.closes) forget(closed);
          hear(id, payload);
        }
      });
}

// The longest-waiting person who does not insist on the same side becomes the opponent.
Handled Lobby::quick_match(Guest& guest, const pb::QuickMatch& request) {
  pb::CreateTable wanted;
  wanted.set_game(request.game());
  OrRefusal<Table::Terms> terms = tables_.terms_for(wanted, guest.origin);
  if (!terms) return std::unexpected(terms.error());
  const match::Ruleset& rules = *terms->ruleset;
  if (rules.sides().size() != 2 || match::is_cooperative(rules)) {
    return refuse(Code::BAD_SETTINGS, "a quick match is for two opponents");
  }
  terms->settings = {.listed = true, .clock = kQuickMatchClock};
  OrRefusal<game::Seat> seat = seat_for(request.side(), rules, house_.secrets);
  if (!seat) return std::unexpected(seat.error());

  const ConnectionId id = guest.visitor.connection;
  std::erase_if(queue_, [&](const Seeker& each) { return each.id == id; });
  const auto found = std::ranges::find_if(queue_, [&](const Seeker& each) {
    return each.game == request.game() && (each.side.empty() || each.side != request.side());
  });
  house_.listing_changed = guest.has_asked = true;
  if (found == queue_.end()) {
    queue_.push_back({.id = id, .game = request.game(), .side = request.side()});
    return {};
  }

  if (!found->side.empty()) seat = opposite(seat_for(found->side, rules, house_.secrets).value());
  Guest& opponent = guests_.at(found->id);
  const TableId opened = tables_.open(*terms, Door(house_.secrets, ""));
  settle_at(guest, opened);
  settle_at(opponent, opened);
  tables_.visit(opened, [&](Table& table) {
    table.sit(guest.visitor, *seat, Table::Rank::Guest);
    table.sit(opponent.visitor, opposite(*seat), Table::Rank::Guest);
  });
  return {};
}

// While others are browsing, the list in hand is at most a moment old, and a new one is due.
void Lobby::browse(Guest& guest) {
  if (browsers_.empty()) refresh_listing();
  guest.has_asked = true;
  browsers_.insert(guest.visitor.connection);
  house_.send(guest.visitor.connection, listing_);
}

void Lobby::settle_at(Guest& guest, TableId table) {
  guest.table = table;
  guest.has_asked = true;
  stop_looking(guest.visitor.connection);
}

void Lobby::stop_looking(ConnectionId id) {
  browsers_.erase(id);
  if (std::erase_if(queue_, [&](const Seeker& each) { return each.id == id; }) > 0) {
    house_.listing_changed = true;
  }
}

}  // namespace server
