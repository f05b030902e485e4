#include "client/core/games.hpp"

#include <algorithm>
#include <utility>

namespace client {

namespace {

auto unknown(const Seating& seating) {
  return base::failure("that table plays '{}', which this client does not know", seating.game);
}

}  // namespace

std::vector<std::string_view> KnownGame::playable_sides() const {
  std::vector<std::string_view> codes;
  for (const Side& side : sides()) {
    if (side.has_seats) codes.push_back(side.code);
  }
  return codes;
}

std::vector<GameId> game_ids() {
  std::vector<GameId> ids;
  while (ids.size() < known_games().size()) ids.push_back(static_cast<GameId>(ids.size()));
  return ids;
}

std::optional<GameId> game_id(std::string_view name) {
  const auto found = std::ranges::find(known_games(), name, &KnownGame::name);
  if (found == known_games().end()) return std::nullopt;
  return static_cast<GameId>(found - known_games().begin());
}

const KnownGame& known_game(GameId id) { return known_games()[std::to_underlying(id)]; }

const KnownGame* game_named(std::string_view name) {
  const std::optional<GameId> id = game_id(name);
  return id ? &known_game(*id) : nullptr;
}

base::Result<std::unique_ptr<MatchModel>> open_model(const Seating& seating) {
  const KnownGame* game = game_named(seating.game);
  return game == nullptr ? unknown(seating) : game->open(seating);
}

base::Result<std::unique_ptr<ReplayTimeline>> open_timeline(const Seating& seating) {
  const KnownGame* game = game_named(seating.game);
  return game == nullptr ? unknown(seating) : game->timeline(seating);
}

bool takes_decks(const Seating& seating) {
  const KnownGame* game = game_named(seating.game);
  return game != nullptr && game->takes_decks != nullptr && game->takes_decks(seating);
}

base::Result<std::string> deck_for(const Seating& seating, const DeckText& deck) {
  const KnownGame* game = game_named(seating.game);
  if (game != nullptr && game->deck_for != nullptr) return game->deck_for(seating, deck);
  if (deck.list) return base::failure("That table has no decks.");
  return "";
}

}  // namespace client
