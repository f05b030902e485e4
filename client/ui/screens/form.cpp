#include "client/ui/screens/form.hpp"

#include "common/wire/subnet.hpp"

namespace ui {

Form::Form(const client::Settings& settings, std::string own_address)
    : name(settings.name),
      game_id(client::game_id(settings.game).value_or(client::GameId::Headline)),
      level(settings.level),
      port(std::to_string(std::to_underlying(settings.host_port))),
      address(std::move(own_address)),
      server(settings.server),
      recent_servers(settings.recent_servers) {
  if (wire::is_public(settings.host_address)) {
    guests = Guests::OnTheInternet;
    public_address = settings.host_address;
  } else if (!settings.host_address.empty()) {
    address = settings.host_address;
  }
  for (const GameUi& each : game_uis()) menus.push_back(each.menu());
  if (!settings.side.empty()) menu(client::GameId::Headline).set_side(settings.side);
}

}  // namespace ui
