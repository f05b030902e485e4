#pragma once

#include <optional>

#include "client/core/bookmark.hpp"
#include "client/ui/screens/form.hpp"

namespace ui {

// As the address to listen on, it marks a game against the computer, which opens no port.
inline constexpr std::string_view kLoopback = "127.0.0.1";

// A form that has been checked: where to go, and what to ask for there.
struct ConnectPlan {
  client::Request request;
  wire::Address server;                          // as an invite should give it
  std::optional<wire::Fingerprint> fingerprint;  // if an invite gave it
  std::optional<wire::Address> listen;           // if this computer is to be the server
  client::Settings settings;                     // with what the form has changed
  std::optional<BroughtDeck> deck;
  bool is_guided = false;
  bool is_ready = false;  // the player has seen the terms, and said so
  bool allows_plain_http = false;
  wire::HomeOptions home;
  std::vector<wire::Address> alternatives;  // to `server`, if an invite gave any

  std::vector<wire::Address> addresses() const;  // the server's, and then its alternatives
  // Where its own server takes connections, if anywhere. One whose invite leads only to this
  // computer is kept off the network.
  std::optional<wire::Address> address_to_open() const;
  bool is_solo() const { return listen && listen->host == kLoopback; }
};

base::Result<ConnectPlan> plan_from(const Form& form, Page page, const client::Settings& settings,
                                    const std::string& own_address);
ConnectPlan plan_from(const client::Bookmark& bookmark, const client::Settings& settings);
// The first scenario or mission, alone and with a guide.
base::Result<ConnectPlan> first_game(client::GameId game, const client::Settings& settings);

}  // namespace ui
