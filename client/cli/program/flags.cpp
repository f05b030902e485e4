#include "client/cli/program/flags.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace cli {
namespace {

constexpr int kMaxPatienceSeconds = 86'400;

std::vector<client::GameId> ids_of(Games games) {
  std::vector<client::GameId> ids;
  for (const client::GameId id : client::game_ids()) {
    if (games == Games::All || !client::known_game(id).is_cooperative()) ids.push_back(id);
  }
  return ids;
}

}  // namespace

CLI::Validator is_a_level() {
  const auto mistake_in = [](const std::string& name) {
    const base::Result<game::Level> level = game::Level::parse(name);
    return level ? "" : fmt::format("'{}' will not do: {}", base::printable(name), level.error());
  };
  return {mistake_in, "{random,beginner,easy,normal,hard,hard:N}"};
}

void add_level(CLI::App& app, const std::string& flag, std::optional<game::Level>& level,
               const std::string& help) {
  const auto set = [&level](const std::string& name) { level = *game::Level::parse(name); };
  app.add_option_function<std::string>(flag, set, help)->check(is_a_level());
}

CLI::Option* add_json(CLI::App& app, Format& format) {
  return app.add_flag_callback(
      "--json", [&format] { format = Format::Json; }, "Print one JSON object a line");
}

void add_language(CLI::App& app, std::optional<client::Language>& language) {
  const auto set = [&language](const std::string& code) {
    language = client::kLanguageCodes.find(code);
  };
  app.add_option_function<std::string>("--language", set, "The language of what players read")
      ->check(one_of(client::kLanguageCodes));
}

void add_game(CLI::App& app, client::GameId& game, Games games) {
  const auto set = [&game](const std::string& name) { game = *client::game_id(name); };
  std::vector<std::string_view> names;
  for (const client::GameId each : ids_of(games)) names.push_back(client::known_game(each).name);
  app.add_option_function<std::string>("--game", set, fmt::format("Which game [{}]", names.front()))
      ->check(one_of(names));
}

void add_cards(CLI::App& app, std::filesystem::path& cards) {
  app.add_option("--cards", cards, "A card set, in place of the bundled one")->type_name("FILE");
}

void add_game_flags(CLI::App& app, FlagList list, GameFlags& flags, Games games) {
  for (const client::GameId game : ids_of(games)) {
    for (const GameFlag& flag : game_cli(game).*list) {
      const std::string name(flag.name);
      const std::string help = fmt::format("{}: {}", client::known_game(game).title, flag.help);
      if (CLI::Option* shared = app.get_option_no_throw(name)) {
        shared->description(shared->get_description() + ". " + help);
      } else if (flag.value_name.empty()) {
        app.add_flag_callback(name, [&flags, &flag] { flags.given[flag.name] = {}; }, help);
      } else if (flag.most_values == 1) {
        const auto set = [&flags, &flag](const std::string& value) {
          flags.given[flag.name] = {value};
        };
        app.add_option_function<std::string>(name, set, help)
            ->type_name(std::string(flag.value_name));
      } else {
        const auto set = [&flags, &flag](const std::vector<std::string>& values) {
          flags.given[flag.name] = values;
        };
        app.add_option_function<std::vector<std::string>>(name, set, help)
            ->type_name(std::string(flag.value_name))
            ->delimiter(flag.is_list ? ',' : '\0')
            ->expected(1, flag.most_values);
      }
    }
  }
}

void add_client_flags(CLI::App& app, SeatFlags& seat) {
  app.add_option("--profile", seat.profile.folder,
                 "A folder for your files, in place of the usual ones")
      ->type_name("DIR");
  app.add_option("--name", seat.name, "Your name at the table");
  add_language(app, seat.language);
  add_json(app, seat.format);
}

void add_table_flags(CLI::App& app, SeatFlags& seat) {
  add_client_flags(app, seat);
  const auto set_patience = [&seat](int time) { seat.patience = std::chrono::seconds(time); };
  app.add_option_function<int>("--patience", set_patience,
                               "How long to try again after a lost connection, in seconds [300]")
      ->check(CLI::Range(0, kMaxPatienceSeconds));
}

void add_password(CLI::App& app, SeatFlags& seat) {
  const auto is_plain = [](const std::string& text) {
    return text.empty() || wire::is_plain_line(text, wire::kMaxPasswordLength)
               ? ""
               : fmt::format("a password is up to {} characters of plain text",
                             wire::kMaxPasswordLength);
  };
  app.add_option("--password", seat.password, "The table's password")
      ->envname("INVADERS_PASSWORD")
      ->check(is_plain);
}

void add_host_settings(CLI::App& app, HostFlags& host) {
  app.add_flag("--public", host.listed, "List the table, for anyone to join");
  app.add_option("--address", host.address, "The server's address, as the invites are to give it")
      ->type_name("HOST:PORT");
  add_table_terms(app, host);
}

void add_table_terms(CLI::App& app, HostFlags& host) {
  app.add_flag("--rated", host.rated, "Count it for the two members' ratings");
  app.add_option("--clock", host.clock,
                 "none; 15+5 for minutes, and seconds more a move; 3d for days a move")
      ->capture_default_str();
  const auto set_length = [&host](int games) { host.best_of = static_cast<wire::BestOf>(games); };
  app.add_option_function<int>("--best-of", set_length,
                               "One game, or a series, which is the default with built decks")
      ->check(CLI::IsMember({1, 3}));
  const auto set_spectators = [&host](const std::string& name) {
    host.spectators = *wire::kSpectatorsNames.find(name);
  };
  app.add_option_function<std::string>(
         "--spectators", set_spectators,
         "With 'hands', they see both hands on a delay, if both players agree")
      ->check(one_of(wire::kSpectatorsNames));
  const auto set_delay = [&host](int minutes) { host.hand_delay = std::chrono::minutes(minutes); };
  app.add_option_function<int>("--hand-delay", set_delay,
                               "That delay in minutes, besides two turns [2]")
      ->check(CLI::Range(1, static_cast<int>(wire::kLongestHandDelay.count())));
}

void add_seat_flags(CLI::App& app, SeatFlags& seat) {
  add_table_flags(app, seat);
  app.add_flag("--show-hand", seat.show_hand, "Agree to show your hand to spectators, on a delay");
  app.add_option("--save", seat.save, "Write the finished match's record here")->type_name("FILE");
  app.add_option("--deck", seat.deck, "Your deck's list, for a table with built decks")
      ->type_name("FILE");
  add_level(app, "--bot", seat.bot, "Let a bot play this seat");
  const auto set_pace = [&seat](int ms) { seat.pace = std::chrono::milliseconds(ms); };
  app.add_option_function<int>("--pace", set_pace, "The bot's pause before each answer, in ms")
      ->check(CLI::Range(0, kMaxPaceMs));
}

}  // namespace cli
