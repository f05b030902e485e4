#pragma once
// Flags that several subcommands share.

#include <CLI/CLI.hpp>

#include "client/cli/commands.hpp"
#include "client/cli/game_cli.hpp"

namespace cli {

inline constexpr int kMaxPaceMs = 60'000;

CLI::IsMember one_of(const auto& names) {
  return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}
CLI::Validator is_a_level();

void add_level(CLI::App& app, const std::string& flag, std::optional<game::Level>& level,
               const std::string& help);
CLI::Option* add_json(CLI::App& app, Format& format);
void add_language(CLI::App& app, std::optional<client::Language>& language);
enum class Games : std::uint8_t { All, Competitive };

void add_game(CLI::App& app, client::GameId& game, Games games = Games::All);
void add_cards(CLI::App& app, std::filesystem::path& cards);
void add_game_flags(CLI::App& app, FlagList list, GameFlags& flags, Games games = Games::All);
void add_password(CLI::App& app, SeatFlags& seat);
void add_host_settings(CLI::App& app, HostFlags& host);  // with the next
void add_table_terms(CLI::App& app, HostFlags& host);

// Each of these adds to the one before.
void add_client_flags(CLI::App& app, SeatFlags& seat);
void add_table_flags(CLI::App& app, SeatFlags& seat);
void add_seat_flags(CLI::App& app, SeatFlags& seat);

}  // namespace cli
