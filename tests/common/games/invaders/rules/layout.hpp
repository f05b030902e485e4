#pragma once

// A position as a test writes it out, and the state that it stands for.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/invaders/cards/load.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders::test {

using enum Side;
using enum Zone;
using enum Strategy;

// A card's name or its label. Lists that the fixture returns hold labels.
using Name = std::string_view;
using Names = std::vector<std::string>;

const SharedCardSet& bundled();
CardId id_of(Name card, const CardSet& set = *bundled());
const Card& design(Name card);

// A set in which one card keeps its name, deck, copies and tags, and says this TOML instead.
SharedCardSet with_card(Name card, std::string_view toml, const SharedCardSet& base = bundled());
// The bundled set with one set value changed.
SharedCardSet with_value(std::string_view key, std::string_view toml);

// A card in play. Implicit, so that a plain one is only its name.
struct Placed {
  Placed(const char* name) : card(name) {}
  Placed(const char* name, Zone where) : card(name), zone(where) {}

  Placed with_tokens(int count) const;
  Placed with_power_tokens(int net) const;
  Placed turned() const;

  Name card;
  std::optional<Zone> zone;
  std::optional<int> tokens;  // none: as many as it enters with
  int power_tokens = 0;
  bool is_turned = false;
};

struct Column {
  Side side{};
  Zone zone{};
};

struct Counts {
  std::optional<int> invader;
  std::optional<int> mankind;

  std::optional<int> operator[](Side side) const { return side == Invader ? invader : mankind; }
};

// The main phase of `turn`, with its every-turn effects already over. Each card is taken out of
// the real decks and goes to its own side. Fillers are designs that the layout does not name and
// that are not responses, so they never get into a test's way. Naming a card of the reserve
// makes both decks built ones, with that card in a filler's place.
struct Layout {
  SharedCardSet cards = bundled();
  Side turn = Invader;
  Zone zone = Eurasia;  // of each card in play that names none
  std::vector<Placed> invader;
  std::vector<Placed> mankind;  // if no hero is among them, the Hacker stands in another zone
  std::vector<Column> full;     // topped up with fillers that have no lasting or every-turn text
  Names hands;
  Counts spare;                   // fillers in hand, to pay with; plenty unless given
  Names decks;                    // the top cards, topmost first, with fillers below
  Counts deck_size;               // the surplus lies at the bottom of the discard pile
  Names discards;                 // the top cards, topmost last
  std::optional<Name> next_hero;  // none: one whose arrival changes nothing
  int heroes_left = kHeroCount;   // the one in play included
  int plot = kPlotStart;
  std::map<Zone, int> damage;
};

State state_of(const Layout& layout);

}  // namespace invaders::test
