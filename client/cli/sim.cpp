#include <ctime>

#include "client/cli/commands.hpp"
#include "client/cli/printing.hpp"
#include "client/cli/simulation.hpp"
#include "common/invaders/text/log_text.hpp"

namespace cli {
namespace {

using namespace invaders;

// With both hands shown: nobody is playing.
void print_log(const CardSet& set, std::span<const Event> events, Format format) {
  std::vector<SeenEvent> seen;
  for (const Event& event : events) seen.push_back(redact(event, event.open.side));
  for (const LogLine& line : narrate(set, seen)) {
    if (format == Format::Json) {
      say_json({{"log", line.text}});
    } else {
      say("{}{}", line.tone == LogLine::Tone::Heading ? "" : "  ", line.text);
    }
  }
}

void print_table(std::string_view title, const std::map<std::string, std::int64_t>& counts,
                 std::int64_t games) {
  say("{}", title);
  for (const auto& [name, count] : counts) {
    say("  {:<18}{:>9}{:>7.1f}%", name, count,
        100.0 * static_cast<double>(count) / static_cast<double>(games));
  }
}

}  // namespace

base::Result<void> sim(const SimFlags& flags) {
  const base::Result<Invaders> game = game_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  Simulation simulation{.games = flags.games,
                        .seed = flags.seed,
                        .bots = {{flags.bots.front(), flags.bots.back()}},
                        .check = flags.check};
  if (flags.log) {
    simulation.on_game = [&](auto events) { print_log(game->cards(), events, flags.format); };
  }

  const std::clock_t began = std::clock();
  base::Result<Totals> totals = simulate(*game, simulation);
  if (!totals) return std::unexpected(totals.error());
  const double cpu_seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  for (const std::string_view side : kSideCodes) totals->wins.try_emplace(std::string(side));

  if (flags.format == Format::Json) {
    say_json({{"games", flags.games},
              {"wins", totals->wins},
              {"reasons", totals->reasons},
              {"median_rounds", totals->median_rounds()},
              {"decisions", totals->decisions},
              {"cpu_seconds", cpu_seconds}});
    return {};
  }
  print_table("Wins", totals->wins, flags.games);
  print_table("Ways of winning", totals->reasons, flags.games);
  say("{} games, median {} rounds, {} decisions, {:.2f} CPU-seconds", flags.games,
      totals->median_rounds(), totals->decisions, cpu_seconds);
  return {};
}

}  // namespace cli
