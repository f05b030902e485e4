#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/logic.hpp"
#include "common/games/invaders/cards/effect.hpp"

namespace invaders {

enum class Deck : std::uint8_t { Invader, Mankind, Heroes };
inline constexpr auto kDeckCodes = base::enum_names<Deck>("invader", "mankind", "heroes");

constexpr Deck deck_of(Side side) { return side == Side::Invader ? Deck::Invader : Deck::Mankind; }

// Something about a card that a publication may have fixed.
enum class Fact : std::uint8_t { Name, Side, Kind, Type, Discard, Drain, Power, Copies, Text };
inline constexpr auto kFactCodes = base::enum_names<Fact>("name", "side", "kind", "type", "discard",
                                                          "drain", "power", "copies", "text");

// I6.1
struct Cost {
  int discard = 0;
  int drain = 0;

  friend bool operator==(Cost, Cost) = default;
};

// I7.1
struct Ability {
  Cost cost;
  int tokens = 0;  // spent from the card
  bool sacrifice = false;
  ScriptId script{};
};

struct Card {
  std::string name;
  std::string label;  // short enough for a slot
  Deck deck{};
  int copies = 1;   // in the standard deck
  int reserve = 0;  // further copies, for built decks
  Tags tags;
  Cost cost;
  std::optional<int> power;  // none: a one-shot (I6.5)
  int tokens = 0;            // plain tokens that it enters with (I7.3)

  std::optional<ScriptId> on_play;
  std::optional<ScriptId> on_entry;
  std::optional<ScriptId> every_turn;
  std::vector<Ability> abilities;
  std::vector<Lasting> lasting;
  LastingRules rules;           // those of `lasting`
  std::optional<Tags> cancels;  // which cards it can cancel (I6.10)
  int prevents = 0;             // how many drains it prevents (I11.5)

  std::vector<Fact> published;  // every other fact is the set's own design
  std::string known;            // what has been published about its text

  Side side() const { return deck == Deck::Invader ? Side::Invader : Side::Mankind; }
  int in_pool() const { return copies + reserve; }  // I14.2
  bool is_hero() const { return deck == Deck::Heroes; }
  bool is_response() const { return base::any(cancels.has_value(), prevents > 0); }
  const Ability& ability(AbilityIndex index) const { return abilities[std::to_underlying(index)]; }
  const Lasting* find(Lasting::Rule rule) const {
    return rules.has(rule) ? &*std::ranges::find(lasting, rule, &Lasting::rule) : nullptr;
  }
};

// Numbers and symbols that the rulebook shows only as pictures.
struct SetValues {
  PerZone<int> zone_power;       // I1.4
  Tags hero_counts_as;           // I8.2
  Tags ops_centre_moves;         // I9.2
  Tags retribution_sacrifices;   // I9.5
  Tags retribution_hits;         // I9.5
  Tags indian_ocean_surcharges;  // I9.7
  Tags moon_surcharges;          // I9.8
  Tags pods_snatch;              // I9.9
};

// Made by load_card_set(), which has checked it, and never changed.
struct CardSet {
  std::string name;
  std::string source;  // TOML that extends no other, which clients are sent and records keep
  std::vector<std::string> tag_names;
  SetValues values;
  std::vector<Card> cards;
  std::vector<Script> scripts;
  PerStrategy<ScriptId> strategies;
  PerSide<std::vector<CardId>> responses;  // the cards that cancel or prevent

  const Card& operator[](CardId id) const { return cards[std::to_underlying(id)]; }
  const Script& operator[](ScriptId id) const { return scripts[std::to_underlying(id)]; }

  // In the file's order.
  auto ids() const {
    return std::views::iota(std::size_t{0}, cards.size()) |
           std::views::transform([](std::size_t index) { return static_cast<CardId>(index); });
  }

  ScriptId add(Script script) {
    scripts.push_back(std::move(script));
    return static_cast<ScriptId>(scripts.size() - 1);
  }
};

}  // namespace invaders
