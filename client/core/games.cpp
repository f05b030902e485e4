#include "client/core/games.hpp"

#include <algorithm>
#include <array>

#include "client/core/aliens/game.hpp"
#include "client/core/invaders/game.hpp"
#include "client/core/mars/game.hpp"

namespace client {
namespace {

auto unknown(const Seating& seating) {
  return base::failure("that table plays '{}', which this client does not know", seating.game);
}

}  // namespace

std::span<const KnownGame> known_games() {
  static const std::array games{invaders_game(), mars_game(), aliens_game()};
  return games;
}

const KnownGame* game_named(std::string_view name) {
  const auto found = std::ranges::find(known_games(), name, &KnownGame::name);
  return found == known_games().end() ? nullptr : &*found;
}

base::Result<std::unique_ptr<Table>> open_table(const Seating& seating) {
  const KnownGame* game = game_named(seating.game);
  return game == nullptr ? unknown(seating) : game->open(seating);
}

base::Result<std::unique_ptr<Reel>> open_reel(const Seating& seating) {
  const KnownGame* game = game_named(seating.game);
  return game == nullptr ? unknown(seating) : game->reel(seating);
}

}  // namespace client
