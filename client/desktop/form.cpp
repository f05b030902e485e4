#include "client/desktop/form.hpp"

#include "client/core/aliens/table.hpp"
#include "client/core/invaders/table_decks.hpp"
#include "client/core/mars/table.hpp"
#include "common/invaders/invaders.hpp"

namespace desktop {
namespace {

client::QuickRequest game_and_side(const Form& form) {
  client::QuickRequest wish{.game = std::string(game_in(form.box))};
  if (form.box == Box::Mars && form.mars_side) wish.side = mars::kSideCodes[*form.mars_side];
  if (form.box == Box::Invaders && form.side) wish.side = invaders::kSideCodes[*form.side];
  return wish;
}

client::HostRequest host_request(const Form& form, Page page) {
  const auto [game, side] = game_and_side(form);
  client::HostRequest request{.game = game, .side = side};
  if (page == Page::Solo) {
    request.opponent = form.level;
  } else {
    request.settings = form.table;
    request.settings.listed = form.table.listed && form.venue == Venue::Server;
    request.password = form.password;
  }
  if (form.box == Box::Aliens) {
    request.settings.best_of = wire::BestOf::One;
    request.settings.clock = {};
    request.settings.setup = client::encode_setup(form.mission);
    return request;
  }
  if (form.box == Box::Mars) {
    request.settings.best_of = wire::BestOf::One;
    request.settings.setup = client::encode_setup(
        page == Page::Solo ? mars::Setup{.scenario = form.skirmish.scenario} : form.skirmish);
    return request;
  }
  if (form.deck) request.side = invaders::kSideCodes[form.deck->side];
  request.settings.best_of = form.table.best_of;
  request.settings.setup = client::encode_setup(
      form.plot_start, form.deck ? std::optional(form.deck->size) : std::nullopt);
  return request;
}

// The file is read afresh, since its author may be editing it.
base::Result<void> bring_cards(const Form& form, Trip& trip) {
  if (form.box != Box::Invaders) return {};
  trip.deck = form.deck;
  if (form.cards.empty()) return {};
  const base::Result<invaders::SharedCardSet> cards = invaders::load_card_set_file(form.cards);
  if (!cards) return base::failure("The card set cannot be used: {}", cards.error());
  std::get<client::HostRequest>(trip.request).content = (*cards)->source;
  return {};
}

base::Result<wire::Address> reachable(std::string_view text) {
  base::Result<wire::Address> address = wire::parse_address(text);
  if (address && address->is_wildcard()) {
    return base::failure("nobody can connect to {}; give an address that your guest can reach",
                         address->host);
  }
  return address;
}

base::Result<void> host_here(const Form& form, const std::string& own_address, Trip& trip) {
  const base::Result<wire::Port> port = wire::parse_port(form.port);
  if (!port) return std::unexpected(port.error());
  const base::Result<wire::Address> shown = reachable(form.address);
  if (!shown) return std::unexpected(shown.error());
  if (shown->port != wire::kDefaultPort && shown->port != *port) {
    return base::failure("the address names another port; leave it out, and use the Port box");
  }
  trip.server = {.host = shown->host, .port = *port};
  trip.listen = {.host = "::", .port = *port};
  trip.settings.host_port = *port;
  // This computer's own address is looked up afresh each time, since it may change.
  trip.settings.host_address = shown->host == own_address ? "" : shown->host;
  return {};
}

base::Result<void> go_to_server(const Form& form, Trip& trip) {
  const base::Result<wire::Address> server = reachable(form.server);
  if (!server) return std::unexpected(server.error());
  trip.server = *server;
  trip.settings.server = server->text();
  trip.settings.note_server(server->text());
  return {};
}

}  // namespace

std::string_view game_in(Box box) {
  if (box == Box::Aliens) return aliens::Aliens::kName;
  return box == Box::Mars ? mars::Mars::kName : invaders::Invaders::kName;
}

Form form_from(const client::Settings& settings, const std::string& own_address) {
  return {.name = settings.name,
          .side = settings.side,
          .level = settings.level,
          .port = std::to_string(std::to_underlying(settings.host_port)),
          .address = settings.host_address.empty() ? own_address : settings.host_address,
          .server = settings.server,
          .recent_servers = settings.recent_servers};
}

base::Result<Trip> trip_from(const Form& form, Page page, const client::Settings& settings,
                             const std::string& own_address) {
  Trip trip{.request = host_request(form, page), .settings = settings};
  const std::optional<std::string> name = wire::valid_name(form.name);
  if (!name)
    return base::failure("your name must be 1 to {} visible characters", wire::kMaxNameLength);
  trip.settings.name = *name;
  trip.settings.side = form.side;

  if (page == Page::Solo || page == Page::Host) {
    if (const auto brought = bring_cards(form, trip); !brought)
      return std::unexpected(brought.error());
  }
  if (page == Page::Solo) {
    trip.settings.level = form.level;
    trip.listen = {.host = std::string(kLoopback), .port = wire::kAnyPort};
    trip.server = {.host = std::string(kLoopback)};
  } else if (page == Page::Find) {
    trip.request = game_and_side(form);
    if (const auto placed = go_to_server(form, trip); !placed)
      return std::unexpected(placed.error());
  } else if (page == Page::Host) {
    const base::Result<void> placed = form.venue == Venue::ThisComputer
                                          ? host_here(form, own_address, trip)
                                          : go_to_server(form, trip);
    if (!placed) return std::unexpected(placed.error());
  } else {
    const base::Result<wire::Invite> invite = wire::parse_invite(form.invite);
    if (!invite) return std::unexpected(invite.error());
    trip.server = invite->server;
    trip.fingerprint = invite->fingerprint;
    trip.request =
        client::JoinRequest{.code = invite->code,
                            .role = page == Page::Watch ? client::Role::Spectator : invite->role,
                            .password = form.password};
  }
  return trip;
}

Trip trip_from(const client::Bookmark& bookmark, const client::Settings& settings) {
  return {.request = bookmark.request(),
          .server = bookmark.invite.server,
          .fingerprint = bookmark.invite.fingerprint,
          .listen = bookmark.listen,
          .settings = settings};
}

base::Result<Trip> first_game(Box box, const client::Settings& settings) {
  const Form form{.name = settings.name, .box = box, .level = game::Level::Easy};
  base::Result<Trip> trip = trip_from(form, Page::Solo, settings, "");
  if (!trip) return trip;
  trip->settings = settings;
  trip->is_guided = true;
  return trip;
}

}  // namespace desktop
