// host, join, watch, quick, resume and tables.

#include <map>

#include <fmt/format.h>

#include "client/cli/printing.hpp"
#include "client/cli/sitting.hpp"
#include "client/core/aliens/table.hpp"
#include "client/core/games.hpp"
#include "client/core/identity.hpp"
#include "client/core/invaders/table_decks.hpp"
#include "client/core/mars/table.hpp"
#include "client/core/network.hpp"
#include "client/core/settings.hpp"
#include "client/core/wording.hpp"

namespace cli {
namespace {

using client::Role;

struct Visitor {
  client::Player player;
  std::chrono::milliseconds pace;
};

// The list is read with the table's own cards, which only the server can tell.
base::Result<void> bring_deck(client::Player& player, const std::filesystem::path& file) {
  std::optional<std::string> list;
  if (!file.empty()) {
    const base::Result<std::string> bytes = base::read_file(file, invaders::kMaxDeckListBytes);
    if (!bytes) return std::unexpected(bytes.error());
    list = *bytes;
  }
  player.deck = [list, file, reported = false](const client::Seating& seating) mutable {
    const base::Result<client::InvadersTable> table = client::InvadersTable::open(seating);
    if (list && table && !reported) note_skipped(read_deck_list(table->cards(), *list), file);
    reported = true;
    return client::deck_for(seating, list, list ? file.string() : base::tr("No --deck was given"));
  };
  return {};
}

// A host's own deck settles their side, and the size of both decks.
base::Result<void> follow_deck(HostFlags& flags, const invaders::CardSet& set,
                               const std::filesystem::path& file) {
  if (!file.empty()) {
    const base::Result<invaders::NamedDeck> deck = legal_deck_in(set, file, Skipped::NotedLater);
    if (!deck) return std::unexpected(deck.error());
    if (!flags.side) flags.side = invaders::kSideCodes[deck->side];
    if (!flags.deck_size) flags.deck_size = deck->cards.size();
  }
  if (!flags.best_of) flags.best_of = flags.deck_size ? wire::BestOf::Three : wire::BestOf::One;
  if (flags.deck_size > invaders::kStandardDeckSize && flags.plot_start != invaders::kPlotStart) {
    return base::failure("--plot is only for decks of {} cards", invaders::kStandardDeckSize);
  }
  return {};
}

// Each of these fills in the part of a request that depends on the game.
base::Result<void> set_up_invaders(client::HostRequest& request, HostFlags& flags,
                                   const SeatFlags& seat) {
  if (const auto refused = flags.scenario.refuse_any(); !refused) return refused;
  const base::Result<invaders::Invaders> game = game_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  if (const auto followed = follow_deck(flags, game->cards(), seat.deck); !followed) {
    return followed;
  }
  if (!flags.cards.empty()) request.content = game->cards().source;
  request.settings.setup = client::encode_setup(flags.plot_start, flags.deck_size);
  return {};
}

base::Result<void> set_up_mars(client::HostRequest& request, const HostFlags& flags) {
  const base::Result<mars::Setup> setup = flags.scenario.for_mars();
  if (!setup) return std::unexpected(setup.error());
  const base::Result<mars::Mars> game = mars_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  if (!flags.cards.empty()) request.content = game->content().source;
  request.settings.setup = client::encode_setup(*setup);
  return {};
}

base::Result<void> set_up_aliens(client::HostRequest& request, const HostFlags& flags) {
  const base::Result<aliens::Aliens> game = aliens_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  const base::Result<std::vector<aliens::Setup>> setups = flags.scenario.for_aliens(*game);
  if (!setups) return std::unexpected(setups.error());
  if (setups->size() > 1) return base::failure("--players all is for sim");
  if (!flags.cards.empty()) request.content = game->content().source;
  request.settings.setup = client::encode_setup(setups->front());
  return {};
}

base::Result<void> set_up(client::HostRequest& request, HostFlags& flags, const SeatFlags& seat) {
  if (flags.game == GameName::Invaders) return set_up_invaders(request, flags, seat);
  if (flags.deck_size || !seat.deck.empty() || flags.plot_start != invaders::kPlotStart) {
    return base::failure("--deck, --deck-size and --plot are for --game invaders");
  }
  return flags.game == GameName::Mars ? set_up_mars(request, flags) : set_up_aliens(request, flags);
}

base::Result<void> check_side(const HostFlags& flags) {
  std::vector<std::string_view> codes;
  for (const auto& side : client::game_named(kGameNames[flags.game])->sides()) {
    if (side.code == aliens::kAliens) continue;  // it has no seats
    if (flags.side.value_or(std::string(side.code)) == side.code) return {};
    codes.push_back(side.code);
  }
  return base::failure("--side: that takes one of: {}", fmt::join(codes, ", "));
}

// The profile, as the flags change it.
base::Result<Visitor> visitor_for(const SeatFlags& seat) {
  const base::Result<client::Settings> loaded = client::load_settings(seat.profile.settings());
  const client::Settings settings = loaded.value_or(client::Settings{});
  // Scripts read JSON, so it does not follow the system's language.
  const client::Language usual = seat.format == Format::Json
                                     ? client::Language::English
                                     : settings.language.value_or(client::system_language());
  client::speak(seat.language.value_or(usual));
  if (!loaded) {
    std::cerr << base::tr("Your settings are left as they are, and not used:") << '\n'
              << loaded.error() << '\n';
  }
  const std::optional<std::string> name =
      wire::valid_name(seat.name.empty() ? settings.name : seat.name);
  if (!name)
    return base::failure("--name must be 1 to {} visible characters", wire::kMaxNameLength);
  const base::Result<crypto::PlayerKey> key = client::load_identity(seat.profile.identity());
  if (!key) return std::unexpected(key.error());

  // Only a person at a terminal needs time to read.
  const bool unattended = seat.bot || seat.format == Format::Json || !Console::has_a_reader();
  return Visitor{.player = {.name = *name,
                            .key = *key,
                            .ready_at_once = client::Ready{.show_hand = seat.show_hand},
                            .order = seat.bot ? wire::Order::AlwaysAsk : wire::Order::AskIfAble,
                            .patience = seat.patience},
                 .pace = unattended ? std::chrono::milliseconds() : settings.pace};
}

base::Result<void> visit_table(
    Sitting::Place place, const client::Trust& trust, const client::Request& request,
    const SeatFlags& seat, const std::function<base::Result<void>(Sitting&)>& sit = &Sitting::run) {
  base::Result<Visitor> visitor = visitor_for(seat);
  if (!visitor) return std::unexpected(visitor.error());
  if (const auto brought = bring_deck(visitor->player, seat.deck); !brought) return brought;
  const auto* joins = std::get_if<client::JoinRequest>(&request);
  if (!place.bookmark && !seat.bot && (!joins || joins->role == Role::Player)) {
    base::Result<client::BookmarkFolder> folder = client::BookmarkFolder::make(seat.profile);
    if (!folder) return std::unexpected(folder.error());
    place.bookmark = std::move(*folder);
  }

  Console console;
  client::Network network([&console] { console.wake(); });
  client::Session session(network.dialler(place.server, trust), visitor->player, request,
                          base::Clock::now());
  Sitting sitting({std::move(session), visitor->pace}, console, seat, std::move(place));
  return sit(sitting);
}

base::Result<wire::Address> reachable(const std::string& text) {
  base::Result<wire::Address> server = wire::parse_address(text);
  if (!server || !server->is_wildcard()) return server;
  return base::failure("{} is where a server listens; give an address that others can reach",
                       server->host);
}

client::KnownServers known_servers(const SeatFlags& seat) { return {seat.profile.known_servers()}; }

void print_listed(const client::Listing::Table& table, const wire::Invite& invite, Format format) {
  Json seats = Json::object();
  std::map<std::string, int> seats_of;  // each side
  std::vector<std::string> players;
  for (const client::Roster::Seat& seat : table.roster.seats) {
    const bool free = seat.holder == client::Roster::Holder::Nobody;
    const int number = ++seats_of[seat.side];
    seats[number == 1 ? seat.side : fmt::format("{}_{}", seat.side, number)] =
        free ? Json() : Json(client::name_of(seat));
    players.push_back(base::tr("{}: {}", client::side_label(seat.side), client::name_of(seat)));
  }
  if (format == Format::Json) {
    say_json({{"invite", invite.text()},
              {"game", table.game},
              {"seats", seats},
              {"terms", client::terms_text(table.game, table.settings)},
              {"spectators", table.roster.spectators},
              {"password", table.needs_password},
              {"custom_cards", table.custom_content}});
    return;
  }
  say("{}. {}{}{}.\n  {}", fmt::join(players, ", "), client::terms_text(table.game, table.settings),
      table.needs_password ? " · " + base::tr("password") : "",
      table.custom_content ? " · " + base::tr("custom cards") : "", invite.text());
}

}  // namespace

base::Result<void> host(HostFlags flags, const SeatFlags& seat) {
  const base::Result<wire::Address> server = reachable(flags.server);
  if (!server) return std::unexpected(server.error());
  const base::Result<wire::Address> shown =
      flags.address.empty() ? server : reachable(flags.address);
  if (!shown) return base::failure("--address: {}", shown.error());
  const base::Result<wire::ClockRule> clock = wire::parse_clock(flags.clock);
  if (!clock) return base::failure("--clock: {}", clock.error());
  if (const auto side = check_side(flags); !side) return side;

  client::HostRequest request{
      .game = std::string(kGameNames[flags.game]),
      .opponent = flags.opponent,
      .settings = {.listed = flags.listed, .clock = *clock, .spectators = flags.spectators},
      .password = seat.password};
  if (const auto filled = set_up(request, flags, seat); !filled) return filled;
  request.side = flags.side;
  request.settings.best_of = flags.best_of.value_or(wire::BestOf::One);
  return visit_table({.server = *server, .invites_give = *shown}, known_servers(seat), request,
                     seat);
}

base::Result<void> join(const std::string& invite, Role role, const SeatFlags& seat) {
  const base::Result<wire::Invite> parsed = wire::parse_invite(invite);
  if (!parsed) return std::unexpected(parsed.error());
  return visit_table(
      {.server = parsed->server}, parsed->fingerprint,
      client::JoinRequest{.code = parsed->code, .role = role, .password = seat.password}, seat);
}

base::Result<void> quick(const HostFlags& flags, const SeatFlags& seat) {
  const base::Result<wire::Address> server = reachable(flags.server);
  if (!server) return std::unexpected(server.error());
  if (const auto side = check_side(flags); !side) return side;
  return visit_table(
      {.server = *server, .invites_give = *server}, known_servers(seat),
      client::QuickRequest{.game = std::string(kGameNames[flags.game]), .side = flags.side}, seat);
}

base::Result<void> resume(const SeatFlags& seat) {
  const client::Shelf shelf = client::list_bookmarks(seat.profile);
  for (const auto& [path, bookmark] : shelf.items) {
    if (bookmark.listen) continue;  // only the window can host it
    base::Result<client::BookmarkFolder> folder = client::BookmarkFolder::take(path);
    if (!folder) return std::unexpected(folder.error());
    bool is_missing = false;
    const auto sit = [&](Sitting& sitting) {
      const base::Result<void> done = sitting.run();
      is_missing = sitting.is_seat_missing();
      return done;
    };
    const base::Result<void> done =
        visit_table({.server = bookmark.invite.server, .bookmark = std::move(*folder)},
                    bookmark.invite.fingerprint, bookmark.request(), seat, sit);
    if (!is_missing) return done;
    std::cerr << fmt::format("{}: {}\n", base::printable(bookmark.title), done.error());
    if (!seat.forgets_missing_seats) {
      std::cerr << base::tr("The way back to it is kept, until you give --forget.") << '\n';
    }
  }
  return base::failure("{}you hold no seat on a server", shelf.errors);
}

base::Result<void> list_tables(const std::string& address, const SeatFlags& seat) {
  const base::Result<wire::Address> server = reachable(address);
  if (!server) return std::unexpected(server.error());
  const base::Result<Visitor> visitor = visitor_for(seat);
  if (!visitor) return std::unexpected(visitor.error());

  Console console;
  client::Network network([&console] { console.wake(); });
  client::Session session(network.dialler(*server, known_servers(seat)), visitor->player,
                          client::BrowseRequest{}, base::Clock::now());
  while (!session.listing()) {
    if (session.failure()) return std::unexpected(session.failure()->text);
    console.wait_until(session.next_due(), false);
    session.poll(base::Clock::now());
  }

  const client::Listing& listing = *session.listing();
  for (const client::Listing::Table& table : listing.tables) {
    print_listed(table, {*server, table.code, *session.server(), table.role()}, seat.format);
  }
  const int tables = static_cast<int>(listing.tables.size()) + listing.left_out;
  if (seat.format == Format::Json) {
    say_json({{"tables", tables}, {"queued", listing.queued}});
  } else {
    say("{}",
        base::tr_n("{} public table, and {} waiting for a quick match.",
                   "{} public tables, and {} waiting for a quick match.", tables, listing.queued));
  }
  return {};
}

}  // namespace cli
