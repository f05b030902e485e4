#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/core/bookmark.hpp"
#include "client/core/settings.hpp"
#include "client/desktop/intent.hpp"
#include "common/aliens/rules/setup.hpp"
#include "common/invaders/decks/deck_text.hpp"
#include "common/invaders/invaders.hpp"
#include "common/mars/rules/field.hpp"

namespace desktop {

inline constexpr std::string_view kLoopback = "127.0.0.1";

enum class Venue : std::uint8_t { ThisComputer, Server };

// As text, since a table's cards may turn out to be others than those that it was picked with.
struct BroughtDeck {
  std::string name;
  invaders::Side side{};
  int size = 0;
  std::string list;

  static BroughtDeck of(const invaders::CardSet& set, const invaders::NamedDeck& deck) {
    return {deck.name, deck.side, deck.cards.size(), invaders::canonical_text(set, deck.cards)};
  }
};

// What has been typed and picked in the menus. It outlives a failed attempt, so nothing is lost.
struct Form {
  std::string name;
  Box box = Box::Invaders;
  std::optional<invaders::Side> side;
  std::optional<mars::Side> mars_side = mars::Side::Humans;
  mars::Setup skirmish;
  aliens::Setup mission;
  game::Level level = game::Level::Normal;
  Venue venue = Venue::ThisComputer;
  std::string port;
  std::string address;  // of this computer, as the invite gives it
  std::string server;
  std::string invite;
  std::string password;
  wire::TableSettings table;  // but for its set-up
  int plot_start = invaders::kPlotStart;
  std::optional<BroughtDeck> deck;  // none: the standard decks
  std::filesystem::path cards;      // empty: the bundled set
  invaders::Invaders game{
      invaders::bundled_card_set()};  // with those cards, as they were when picked
  std::vector<std::string> recent_servers;
  std::size_t scrolled = 0;  // the page's list
  std::string notice;
  std::string error;
  bool fresh = true;  // its page has only just been opened
};

// A form that has been checked: where to go, and what to ask for there.
struct Trip {
  client::Request request;
  wire::Address server;                          // as an invite should give it
  std::optional<wire::Fingerprint> fingerprint;  // if an invite gave it
  std::optional<wire::Address> listen;           // if this computer is to be the server
  client::Settings settings;                     // with what the form has changed
  std::optional<BroughtDeck> deck;
  bool is_guided = false;

  bool is_solo() const { return listen && listen->host == kLoopback; }
};

// A server's public tables, while they are on show.
struct Browser {
  client::Session session;
  wire::Address server;
  std::size_t scrolled = 0;
};

std::string_view game_in(Box box);  // its name on the wire

Form form_from(const client::Settings& settings, const std::string& own_address);
base::Result<Trip> trip_from(const Form& form, Page page, const client::Settings& settings,
                             const std::string& own_address);
Trip trip_from(const client::Bookmark& bookmark, const client::Settings& settings);
// The first scenario or mission, alone and with a guide.
base::Result<Trip> first_game(Box box, const client::Settings& settings);

}  // namespace desktop
