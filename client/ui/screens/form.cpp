#include "client/ui/screens/form.hpp"

namespace ui {

Form::Form(const client::Settings& settings, const std::string& own_address)
    : name(settings.name),
      level(settings.level),
      port(std::to_string(std::to_underlying(settings.host_port))),
      address(settings.host_address.empty() ? own_address : settings.host_address),
      server(settings.server),
      recent_servers(settings.recent_servers) {
  for (const GameUi& each : game_uis()) menus.push_back(each.menu());
  if (!settings.side.empty()) menu().set_side(settings.side);
}

}  // namespace ui
