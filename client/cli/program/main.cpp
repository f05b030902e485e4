#include <functional>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "client/cli/program/club_flags.hpp"
#include "common/base/version.hpp"
#include "common/platform/terminal.hpp"

namespace {

using namespace cli;

constexpr int kMaxLoadSeconds = 86'400;
constexpr int kMaxLoadCount = 25'000;
constexpr std::int64_t kMaxGames = 1'000'000'000;

// Everything that any subcommand's flags fill in.
struct Arguments {
  cli::HostFlags host;
  cli::SeatFlags seat;
  cli::SimFlags sim;
  cli::LoadFlags load;
  cli::DeckFlags deck;
  std::string invite;
  bool nearby = false;
  client::GameId game{};
  std::filesystem::path cards;
  std::filesystem::path record;
  Format format = Format::Text;
  std::function<base::Result<void>()> command;
};

CLI::App& add_command(CLI::App& parent, Arguments& args, const std::string& name,
                      const std::string& help, std::function<base::Result<void>()> command) {
  return *parent.add_subcommand(name, help)->callback([&args, command = std::move(command)] {
    args.command = command;
  });
}

std::string sides_help() {
  std::vector<std::string> games;
  for (const client::KnownGame& game : client::known_games()) {
    games.push_back(fmt::format("{}", fmt::join(game.playable_sides(), " or ")));
  }
  return fmt::format("{}", fmt::join(games, "; "));
}

void add_play_commands(CLI::App& app, Arguments& args) {
  CLI::App& host = add_command(app, args, "host", "Make a table, and print its invite",
                               [&args] { return cli::host(args.host, args.seat); });
  host.add_option("server", args.host.server, "The server")->type_name("HOST:PORT")->required();
  add_game(host, args.host.game);
  add_cards(host, args.host.cards);
  add_game_flags(host, &GameCli::host_flags, args.host.of_game);
  host.add_option("--side", args.host.side, sides_help() + ". By lot if not given");
  add_level(host, "--opponent", args.host.opponent, "Have the server seat bots in the other seats");
  add_host_settings(host, args.host);
  add_password(host, args.seat);
  add_seat_flags(host, args.seat);

  CLI::App& join =
      add_command(app, args, "join", "Take the free seat at a table, or come back to yours",
                  [&args] { return cli::join(args.invite, client::Role::Player, args.seat); });
  join.add_option("invite", args.invite, "The table's invite")->required();
  add_password(join, args.seat);
  add_seat_flags(join, args.seat);

  CLI::App& watch = add_command(app, args, "watch", "Follow a table's match", [&args] {
    return cli::join(args.invite, client::Role::Spectator, args.seat);
  });
  watch.add_option("invite", args.invite, "The table's invite")->required();
  add_password(watch, args.seat);
  add_table_flags(watch, args.seat);

  CLI::App& resume = add_command(app, args, "resume", "Come back to the seat that you last held",
                                 [&args] { return cli::resume(args.seat); });
  resume.add_flag("--forget", args.seat.forgets_missing_seats,
                  "Forget any seat on the way that its server does not have");
  add_seat_flags(resume, args.seat);
}

void add_meeting_commands(CLI::App& app, Arguments& args) {
  CLI::App& tables = add_command(
      app, args, "tables", "List the public tables of a server, or of your network", [&args] {
        return args.nearby ? cli::list_nearby_tables(args.seat)
                           : cli::list_tables(args.host.server, args.seat);
      });
  CLI::App& where = *tables.add_option_group("Where")->require_option(1);
  where.add_option("server", args.host.server, "The server")->type_name("HOST:PORT");
  where.add_flag("--nearby", args.nearby, "Search the local network");
  add_client_flags(tables, args.seat);

  CLI::App& quick = add_command(app, args, "quick", "Play whoever else asks for a quick match",
                                [&args] { return cli::quick(args.host, args.seat); });
  quick.add_option("server", args.host.server, "The server")->type_name("HOST:PORT")->required();
  quick.add_option("--side", args.host.side, "Your side; either if not given");
  add_game(quick, args.host.game, Games::Competitive);
  add_seat_flags(quick, args.seat);
}

void add_replay_commands(CLI::App& app, Arguments& args) {
  CLI::App& replay = *app.add_subcommand("replay", "Read, check or analyse a match's record")
                          ->require_subcommand(1);
  CLI::App& show = add_command(replay, args, "show", "Print its whole log, with both sides' draws",
                               [&args] { return cli::show_replay(args.record, args.format); });
  CLI::App& verify = add_command(replay, args, "verify", "Check its signature, seed and every move",
                                 [&args] { return cli::verify_replay(args.record, args.format); });
  CLI::App& analyse =
      add_command(replay, args, "analyse", "Find its turning points, its mistakes and its luck",
                  [&args] { return cli::analyse_replay(args.record, args.format); });
  analyse.alias("analyze");
  for (CLI::App* command : {&show, &verify, &analyse}) {
    command->add_option("file", args.record, "The record")->required();
    add_json(*command, args.format);
    add_language(*command, args.seat.language);
  }
}

void add_sim_command(CLI::App& app, Arguments& args) {
  CLI::App& sim = add_command(app, args, "sim", "Play games between bots, with no server", [&args] {
    const auto fit = check_flags(args.sim.of_game, args.sim.game, &GameCli::sim_flags);
    return fit ? game_cli(args.sim.game).sim(args.sim.cards, args.sim) : fit;
  });
  add_game(sim, args.sim.game);
  add_cards(sim, args.sim.cards);
  add_game_flags(sim, &GameCli::sim_flags, args.sim.of_game);
  sim.add_option("--games", args.sim.games, "How many")
      ->check(CLI::Range(std::int64_t{1}, kMaxGames))
      ->capture_default_str();
  sim.add_option("--seed", args.sim.seed, "The same seed gives the same games")
      ->capture_default_str();
  const auto set_bots = [&args](const std::vector<std::string>& names) {
    args.sim.bots.clear();
    for (const std::string& name : names) args.sim.bots.push_back(*game::Level::parse(name));
  };
  sim.add_option_function<std::vector<std::string>>(
         "--bots", set_bots, "The first side's level and the other's, or one for every seat")
      ->delimiter(',')
      ->expected(1, 2)
      ->check(is_a_level());
  sim.add_flag("--both-sides", args.sim.both_sides,
               "Play each deal again with the bots swapped, and give the first one's win rate");
  sim.add_flag("--check", args.sim.check, "Check the engine's invariants after every step");
  sim.add_flag("--log", args.sim.log, "Print each game's log");
  add_json(sim, args.sim.format);
  add_language(sim, args.seat.language);
}

void add_load_command(CLI::App& app, Arguments& args) {
  cli::LoadFlags& flags = args.load;
  CLI::App& load = add_command(app, args, "load", "Play many matches at once on a server of yours",
                               [&flags] { return cli::load(flags); });
  load.add_option("server", flags.server, "The server")->type_name("HOST:PORT")->required();
  load.add_option("--matches", flags.matches, "How many, each with two connections")
      ->check(CLI::Range(1, kMaxLoadCount))
      ->capture_default_str();
  const auto set_time = [&flags](int time) { flags.time = std::chrono::seconds(time); };
  load.add_option_function<int>("--seconds", set_time, "How long, once all have begun [10]")
      ->check(CLI::Range(1, kMaxLoadSeconds));
  const auto set_pace = [&flags](int ms) { flags.pace = std::chrono::milliseconds(ms); };
  load.add_option_function<int>("--pace", set_pace, "The mean pause before a decision, in ms [0]")
      ->check(CLI::Range(0, kMaxPaceMs));
  load.add_option("--spectators", flags.spectators, "How many watch the first match")
      ->check(CLI::Range(0, kMaxLoadCount));
  add_json(load, flags.format);
}

void add_deck_commands(CLI::App& app, Arguments& args) {
  const auto run =
      [&args](const GameCli::Command<const DeckFlags&>& command) -> base::Result<void> {
    if (command) return command(args.deck.cards, args.deck);
    return base::failure("--game: {} has no built decks", client::known_game(args.game).title);
  };
  CLI::App& deck = *app.add_subcommand("deck", "Print or check a deck list")->require_subcommand(1);
  CLI::App& show = add_command(deck, args, "show", "Print a side's standard deck, or an example",
                               [&args, run] { return run(game_cli(args.game).show_deck); });
  show.add_option("side", args.deck.subject, "A side, or an example's name")->required();
  show.add_flag("--pool", args.deck.pool, "Print all that the side may build from");
  CLI::App& check =
      add_command(deck, args, "check", "Read a list, and print it if it is a legal deck",
                  [&args, run] { return run(game_cli(args.game).check_deck); });
  check.add_option("file", args.deck.subject, "The list")->required();
  for (CLI::App* command : {&show, &check}) {
    add_game(*command, args.game);
    add_cards(*command, args.deck.cards);
    add_json(*command, args.deck.format);
    add_language(*command, args.seat.language);
  }
}

void add_cards_commands(CLI::App& app, Arguments& args) {
  CLI::App& cards = *app.add_subcommand("cards", "List or check a card set")->require_subcommand(1);
  CLI::App& list = add_command(cards, args, "list", "Print every card", [&args] {
    return game_cli(args.game).list_cards(args.cards, args.format);
  });
  add_game(list, args.game);
  add_cards(list, args.cards);
  add_language(list, args.seat.language);
  list.add_flag_callback(
          "--markdown", [&args] { args.format = Format::Markdown; }, "Print a reference page")
      ->excludes(add_json(list, args.format));

  CLI::App& check =
      add_command(cards, args, "check", "Read a card set, and play random games with it",
                  [&args] { return game_cli(args.game).check_cards(args.cards, args.format); });
  check.add_option("file", args.cards, "The card set")->required()->check(CLI::ExistingFile);
  add_game(check, args.game);
  add_json(check, args.format);
}

}  // namespace

int main(int argc, char** argv) try {
  platform::prepare_terminal();
  Arguments args;
  CLI::App app("Invaders Online from the command line.", "invaders-cli");
  app.allow_windows_style_options(false);  // a path may begin with a slash
  app.set_version_flag("--version", fmt::format("invaders-cli {}", base::version()));
  app.require_subcommand(1);
  add_play_commands(app, args);
  add_meeting_commands(app, args);
  add_replay_commands(app, args);
  add_club_commands(app, args.host, args.seat, args.command);
  add_sim_command(app, args);
  add_load_command(app, args);
  add_deck_commands(app, args);
  add_cards_commands(app, args);
  if (argc == 1) {
    std::cerr << app.help();
    return 1;
  }
  CLI11_PARSE(app, argc, argv);

  client::set_language(args.seat.language.value_or(client::Language::English));
  const base::Result<void> done = args.command();
  if (!done) std::cerr << "invaders-cli: " << done.error() << '\n';
  return done ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "invaders-cli: " << error.what() << '\n';
  return 1;
}
