#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/core/settings.hpp"
#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/game/game_ui.hpp"

namespace ui {

enum class Venue : std::uint8_t { ThisComputer, Server };
enum class Guests : std::uint8_t { OnThisNetwork, OnTheInternet };

// What has been typed and picked in the menus. It outlives a failed attempt, so nothing is lost.
struct Form {
  Form(const client::Settings& settings, std::string own_address);

  GameMenu& menu(client::GameId of) const { return *menus[std::to_underlying(of)]; }
  GameMenu& menu() const { return menu(game_id); }
  // It is for two opponents, at the club of which the player is a member.
  bool can_be_rated() const {
    return venue == Venue::Server && !club.empty() && server == club &&
           !client::known_game(game_id).is_cooperative();
  }

  std::string name;
  client::GameId game_id = client::GameId::Headline;
  std::vector<std::unique_ptr<GameMenu>> menus;  // each game's own part
  game::Level level;

  Venue venue = Venue::ThisComputer;
  std::string port;
  Guests guests = Guests::OnThisNetwork;
  std::string address;         // of this computer, as the invite gives it to those on this network
  std::string public_address;  // empty: the router is asked
  bool is_discoverable = false;
  bool allows_plain_http = false;
  std::string server;
  std::vector<std::string> recent_servers;
  std::string club;
  std::string invite;
  bool is_from_link = false;  // in a browser, so only a name is asked for
  bool needs_password = false;
  std::string password;
  ClockChoice clock;
  wire::TableSettings table;  // but for the clock, and what the game's menu settles
};

// What lasts only while one page is open.
struct PageState {
  std::size_t scrolled = 0;  // its list
  std::string notice;
  std::string error;
  bool is_table_full = false;  // which is the error
  bool fresh = true;           // it has only just been opened
};

}  // namespace ui
