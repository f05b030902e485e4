#include "client/ui/screens/connect_plan.hpp"

#include "client/club/club_link.hpp"
#include "common/base/text.hpp"
#include "common/wire/subnet.hpp"

namespace ui {

namespace {

base::Result<wire::Address> reachable(std::string_view text) {
  base::Result<wire::Address> address = wire::parse_address(text);
  if (address && address->is_wildcard()) {
    return base::failure("nobody can connect to {}; give an address that your guest can reach",
                         address->host);
  }
  return address;
}

base::Result<void> host_here(const Form& form, const std::string& own_address, ConnectPlan& plan) {
  const base::Result<wire::Port> port = wire::parse_port(form.port);
  if (!port) return std::unexpected(port.error());
  const bool is_public = form.guests == Guests::OnTheInternet;
  const std::string& typed = is_public ? form.public_address : form.address;
  const bool asks_router = is_public && base::trimmed(typed).empty();
  const base::Result<wire::Address> shown = reachable(asks_router ? own_address : typed);
  if (!shown) return std::unexpected(shown.error());
  if (shown->port != wire::kDefaultPort && shown->port != *port) {
    return base::failure("the address names another port; leave it out, and use the Port box");
  }
  if (is_public && !asks_router && !wire::is_on_the_internet(shown->host)) {
    return base::failure("{} is not a public address; leave it out, and your router is asked",
                         shown->host);
  }
  if (form.is_discoverable && !is_public && wire::is_loopback(shown->host)) {
    return base::failure("nobody on your network can reach {}; give another address", shown->host);
  }
  plan.server = {.host = shown->host, .port = *port};
  plan.listen = {.host = "::", .port = *port};
  plan.allows_plain_http = form.allows_plain_http && is_public;
  plan.home.is_discoverable = form.is_discoverable;
  if (is_public)
    plan.home.forwarding = asks_router ? wire::Forwarding::Automatic : wire::Forwarding::ByHand;
  plan.settings.host_port = *port;
  // This computer's own address is looked up afresh each time, since it may change.
  plan.settings.host_address = shown->host == own_address ? "" : shown->host;
  return {};
}

base::Result<void> go_to_server(const Form& form, ConnectPlan& plan) {
  const base::Result<wire::Address> server = reachable(client::ClubLink::server_in(form.server));
  if (!server) return std::unexpected(server.error());
  plan.server = *server;
  plan.settings.server = server->text();
  plan.settings.note_server(server->text());
  return {};
}

base::Result<void> ask_for_a_table(const Form& form, Page page, ConnectPlan& plan) {
  client::HostRequest request{.game = std::string(client::known_game(form.game_id).name)};
  if (page == Page::Solo) {
    request.opponent = form.level;
  } else {
    request.settings = form.table;
    request.settings.listed =
        form.venue == Venue::Server ? form.table.listed : form.is_discoverable;
    request.password = form.password;
  }
  if (page == Page::Host && !client::known_game(form.game_id).is_cooperative()) {
    const base::Result<wire::ClockRule> clock = form.clock.rule();
    if (!clock) return std::unexpected(clock.error());
    request.settings.clock = *clock;
  }
  if (const auto filled = form.menu().fill_in(request, page); !filled) return filled;
  plan.request = std::move(request);
  plan.deck = form.menu().deck();
  return {};
}

base::Result<void> follow_invite(const Form& form, Page page, ConnectPlan& plan) {
  const base::Result<wire::Invite> invite = wire::parse_invite(form.invite);
  if (!invite) return std::unexpected(invite.error());
  plan.server = invite->server;
  plan.alternatives = invite->alternatives;
  plan.fingerprint = invite->fingerprint;
  plan.request =
      client::JoinRequest{.code = invite->code,
                          .role = page == Page::Watch ? client::Role::Spectator : invite->role,
                          .password = form.password};
  return {};
}

base::Result<void> fill_in(const Form& form, Page page, const std::string& own_address,
                           ConnectPlan& plan) {
  if (page == Page::Find) {
    client::QuickRequest request{.game = std::string(client::known_game(form.game_id).name)};
    request.side = form.menu().side();
    plan.request = std::move(request);
    return go_to_server(form, plan);
  }
  if (page != Page::Solo && page != Page::Host) return follow_invite(form, page, plan);
  if (const auto asked = ask_for_a_table(form, page, plan); !asked) return asked;
  if (page == Page::Host) {
    return form.venue == Venue::ThisComputer ? host_here(form, own_address, plan)
                                             : go_to_server(form, plan);
  }
  plan.settings.level = form.level;
  plan.listen = {.host = std::string(kLoopback), .port = wire::kAnyPort};
  plan.server = {.host = std::string(kLoopback)};
  return {};
}

}  // namespace

std::vector<wire::Address> ConnectPlan::addresses() const {
  std::vector<wire::Address> all = alternatives;
  all.insert(all.begin(), server);
  return all;
}

std::optional<wire::Address> ConnectPlan::address_to_open() const {
  if (!listen || is_solo()) return std::nullopt;
  // Where the router is asked, the invite's addresses are not known yet.
  if (!wire::is_loopback(server.host) || home.forwarding == wire::Forwarding::Automatic)
    return listen;
  return wire::Address{server.host == "localhost" ? std::string(kLoopback) : server.host,
                       listen->port};
}

base::Result<ConnectPlan> plan_from(const Form& form, Page page, const client::Settings& settings,
                                    const std::string& own_address) {
  const std::optional<std::string> name = wire::valid_name(form.name);
  if (!name)
    return base::failure("your name must be 1 to {} visible characters", wire::kMaxNameLength);
  ConnectPlan plan{.settings = settings};
  plan.settings.name = *name;
  if (page == Page::Solo || page == Page::Host || page == Page::Find)
    plan.settings.game = client::known_game(form.game_id).name;
  plan.settings.side = form.menu(client::GameId::Headline).side().value_or(client::kByLot);
  const base::Result<void> filled = fill_in(form, page, own_address, plan);
  if (!filled) return std::unexpected(filled.error());
  return plan;
}

ConnectPlan plan_from(const client::Bookmark& bookmark, const client::Settings& settings) {
  wire::Address server = bookmark.invite.server;
  // Its addresses may have changed, and will be looked up again.
  if (bookmark.home.forwarding == wire::Forwarding::Automatic) server.host = kLoopback;
  return {.request = bookmark.request(),
          .server = server,
          .fingerprint = bookmark.invite.fingerprint,
          .listen = bookmark.listen,
          .settings = settings,
          .allows_plain_http = bookmark.allows_plain_http,
          .home = bookmark.home,
          .alternatives = bookmark.invite.alternatives};
}

base::Result<ConnectPlan> first_game(client::GameId game, const client::Settings& settings) {
  Form form({.name = settings.name, .level = game::Level::Beginner}, "");
  form.game_id = game;
  form.menu().set_up_first_game();
  base::Result<ConnectPlan> plan = plan_from(form, Page::Solo, settings, "");
  if (!plan) return plan;
  plan->settings = settings;
  plan->is_guided = true;
  return plan;
}

}  // namespace ui
