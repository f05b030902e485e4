#include <ctime>

#include <unistd.h>

#include "client/cli/commands.hpp"
#include "client/cli/progress.hpp"
#include "client/cli/sim_report.hpp"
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

}  // namespace

base::Result<void> sim(const SimFlags& flags) {
  const base::Result<Invaders> game = game_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  const auto output =
      isatty(STDERR_FILENO) == 1 ? Progress::Output::Terminal : Progress::Output::Log;
  auto progress = std::make_optional<Progress>(std::cerr, output, flags.games, base::Clock::now());
  Simulation simulation{.games = flags.games,
                        .seed = flags.seed,
                        .bots = {{flags.bots.front(), flags.bots.back()}},
                        .both_sides = flags.both_sides,
                        .check = flags.check};
  if (flags.log) {
    simulation.on_game = [&](auto events) { print_log(game->cards(), events, flags.format); };
  } else {
    simulation.on_progress = [&](auto ended) { progress->reach(ended, base::Clock::now()); };
  }

  const std::clock_t began = std::clock();
  const base::Result<Totals> totals = simulate(*game, simulation);
  const double cpu_seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  progress.reset();
  if (!totals) return std::unexpected(totals.error());

  const SimReport report{game->cards(), simulation, *totals, cpu_seconds};
  if (flags.format == Format::Json) {
    say_json(json_of(report));
  } else {
    std::cout << text_of(report) << std::flush;
  }
  return {};
}

}  // namespace cli
