#include "client/cli/game_cli.hpp"

#include <fmt/ranges.h>

namespace cli {

const GameCli& game_cli(client::GameId game) { return game_clis()[std::to_underlying(game)]; }

base::Result<void> check_flags(const GameFlags& flags, client::GameId game, FlagList list) {
  for (const std::string_view flag : flags.given | std::views::keys) {
    const auto takes_it = [&](client::GameId id) {
      return std::ranges::count(game_cli(id).*list, flag, &GameFlag::name) > 0;
    };
    if (takes_it(game)) continue;
    std::vector<std::string_view> games;
    for (const client::GameId id : client::game_ids()) {
      if (takes_it(id)) games.push_back(client::known_game(id).name);
    }
    return base::failure("{} is for --game {}", flag, fmt::join(games, " or "));
  }
  return {};
}

}  // namespace cli
