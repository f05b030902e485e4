#pragma once

#include <functional>
#include <memory>
#include <span>

#include "client/cli/commands.hpp"
#include "client/cli/deck_swap.hpp"
#include "client/cli/text_player.hpp"
#include "common/game/content.hpp"

namespace cli {

// What a load test answers to a decision.
struct LoadAnswer {
  game::OptionIndex option{};
  bool is_counted = false;  // it had two or more options besides going back
};

// All that the command line knows of a game.
struct GameCli {
  // Its first argument is --cards.
  template <class... Arguments>
  using Command = std::function<base::Result<void>(const std::filesystem::path&, Arguments...)>;

  std::vector<GameFlag> host_flags;
  std::vector<GameFlag> sim_flags;

  // Gives a request what depends on the game: its set-up, and perhaps its side and length.
  Command<client::HostRequest&, const HostFlags&, const SeatFlags&> set_up;
  Command<const SimFlags&> sim;
  Command<Format> list_cards;
  Command<Format> check_cards;
  std::unique_ptr<TextPlayer> (*text_player)(std::ostream& out) = nullptr;

  // For a game with built decks.
  Command<const DeckFlags&> show_deck;
  Command<const DeckFlags&> check_deck;
  std::unique_ptr<DeckSwap> (*deck_swap)() = nullptr;

  // For the game that `load` plays. It reads no more of the briefing than it must.
  LoadAnswer (*load_answer)(const std::string& briefing, game::Random& random) = nullptr;
};

// A command that first reads the game's content.
template <class Game, class... Arguments>
GameCli::Command<Arguments...> with_content(base::Result<void> (*command)(const Game&,
                                                                          Arguments...)) {
  return
      [command](const std::filesystem::path& file, Arguments... arguments) -> base::Result<void> {
        const base::Result<Game> rules = game::with_content_file<Game>(file);
        if (!rules) return std::unexpected(rules.error());
        return command(*rules, arguments...);
      };
}

// The same for `set_up`, which also sends any content that is not the bundled one.
template <class Game>
decltype(GameCli::set_up) hosting_with_content(base::Result<void> (*set_up)(
    const Game&, client::HostRequest&, const HostFlags&, const SeatFlags&)) {
  return [set_up](const std::filesystem::path& file, client::HostRequest& request,
                  const HostFlags& flags, const SeatFlags& seat) -> base::Result<void> {
    const base::Result<Game> rules = game::with_content_file<Game>(file);
    if (!rules) return std::unexpected(rules.error());
    if (!file.empty()) request.content = rules->content().source;
    return set_up(*rules, request, flags, seat);
  };
}

template <class Player>
std::unique_ptr<TextPlayer> make_text_player(std::ostream& out) {
  return std::make_unique<Player>(out);
}

// The build defines this, from its list of games and in the order of client::known_games().
std::span<const GameCli> game_clis();

const GameCli& game_cli(client::GameId game);

// Refuses a flag that is for other games.
using FlagList = std::vector<GameFlag> GameCli::*;
base::Result<void> check_flags(const GameFlags& flags, client::GameId game, FlagList list);

}  // namespace cli
