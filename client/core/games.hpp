#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/core/coach.hpp"
#include "client/core/match_model.hpp"
#include "client/core/replay_timeline.hpp"

namespace pb {
class SignedRecord;
}

namespace client {

// A deck list as it was typed, to be read with the cards of the table that it is brought to.
struct DeckText {
  std::optional<std::string> list;                                   // none: the standard deck
  std::string origin;                                                // names it in a failure
  std::function<void(int line, const std::string& why)> on_skipped;  // optional
};

// The set-ups that a table can change between, which keep its seats: scenarios, say.
struct Variants {
  struct Variant {
    std::string word;  // as it is typed
    std::string label;
    std::string setup;
  };

  std::string_view word;  // as the flag that picks one
  std::string label;
  std::vector<Variant> all;
  std::size_t current = 0;
};

// What the clients need of a game to list it, sit at it and replay it. No two games share a code
// for a side, or for a way of ending.
struct KnownGame {
  struct Side {
    std::string_view code;
    std::string label;
    std::string wins;  // "Mankind wins"
    std::string wins_series;
    bool has_seats = true;  // otherwise the rules play it
  };

  std::string_view name;
  std::string_view title;
  std::vector<Side> (*sides)();
  std::optional<std::string> (*ending_text)(std::string_view code);
  // Whatever a set-up has that a player would want to know before sitting down.
  std::vector<std::string> (*terms)(const std::string& setup);
  Variants (*variants)(const Seating& seating);
  base::Result<std::unique_ptr<MatchModel>> (*open)(const Seating& seating);
  base::Result<std::unique_ptr<ReplayTimeline>> (*timeline)(const Seating& seating);

  // These are null in a game that has no built decks.
  bool (*takes_decks)(const Seating& seating) = nullptr;
  base::Result<std::string> (*deck_for)(const Seating& seating, const DeckText& deck) = nullptr;
  std::string (*setup_for_built_decks)() = nullptr;  // of the usual size

  // Null in a game that has no coach. The record must be one that verifies.
  base::Result<std::shared_ptr<const Coach>> (*coach)(const pb::SignedRecord& sealed) = nullptr;
  std::optional<Puzzles> puzzles;

  std::vector<std::string_view> playable_sides() const;
  // So it has no clock, no quick match and no hidden hand.
  bool is_cooperative() const { return playable_sides().size() == 1; }
};

// A game's place in the build's list of games, which has the headline first.
enum class GameId : std::uint8_t { Headline };

// The build defines this, from its list of games.
std::span<const KnownGame> known_games();

std::vector<GameId> game_ids();
std::optional<GameId> game_id(std::string_view name);
const KnownGame& known_game(GameId id);
const KnownGame* game_named(std::string_view name);

base::Result<std::unique_ptr<MatchModel>> open_model(const Seating& seating);
base::Result<std::unique_ptr<ReplayTimeline>> open_timeline(const Seating& seating);

bool takes_decks(const Seating& seating);
// As Ready gives it.
base::Result<std::string> deck_for(const Seating& seating, const DeckText& deck);

// For KnownGame::ending_text, from a game's codes for its endings and its words for each.
template <const auto& Codes, auto* Text>
std::optional<std::string> ending_text_of(std::string_view code) {
  const auto found = Codes.find(code);
  return found ? std::optional(Text(*found)) : std::nullopt;
}

}  // namespace client
