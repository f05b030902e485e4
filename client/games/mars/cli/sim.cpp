#include "client/cli/printing.hpp"
#include "client/games/mars/cli/commands.hpp"
#include "client/games/mars/cli/simulation.hpp"
#include "common/games/mars/rules/following.hpp"
#include "common/games/mars/text/log_text.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/scenario_text.hpp"

namespace cli {
namespace {

using namespace mars;

// With both hands shown: nobody is playing.
void print_log(const Content& content, const SimFlags& flags, const Setup& setup,
               std::span<const Event> events) {
  Field field = opening_field(content, setup);
  for (const Event& event : events) {
    const SeenEvent seen = redact(event, event.open.side);
    follow(content, field, seen);
    if (const auto line = narrate(content, field, seen)) say_as(flags.format, "log", line->text);
  }
}

Json json_of(const SimFlags& flags, const Setup& setup, const MarsTotals& totals,
             double cpu_seconds) {
  Json report{{"games", totals.games}, {"scenario", std::to_underlying(setup.scenario)}};
  for (const Side side : kSides) report["wins"][kSideCodes[side]] = totals.wins[side];
  if (flags.both_sides) report["wins_of_first_bot"] = totals.wins_of_first_bot;
  for (const auto& [ending, games] : totals.endings)
    report["reasons"][kEndingCodes[ending]] = games;
  report["median_rounds"] = totals.rounds.median();
  report["decisions"] = totals.decisions;
  report["cpu_seconds"] = cpu_seconds;
  return report;
}

void print_report(const Content& content, const SimFlags& flags, const Setup& setup,
                  const MarsTotals& totals) {
  const auto share = [&](std::int64_t games) { return share_text(games, totals.games); };
  say("{}: {} games, with a median of {} rounds.", scenario_title(content, setup.scenario),
      totals.games, totals.rounds.median());
  for (const Side side : kSides) say("{} {}.", share(totals.wins[side]), winner_text(side));
  if (flags.both_sides) {
    say("{} {} wins, on either side.", share(totals.wins_of_first_bot), flags.bots[0].name());
  }
  for (const auto& [ending, games] : totals.endings)
    say("{} {}", share(games), ending_text(ending));
}

}  // namespace

base::Result<void> sim_mars(const Mars& game, const SimFlags& flags) {
  const base::Result<Setup> setup = mars_setup(flags.of_game);
  if (!setup) return std::unexpected(setup.error());

  const auto [totals, cpu_seconds] = run_timed(flags, [&](const Dealing& dealing) {
    MarsSimulation plan{
        .dealing = dealing, .setup = *setup, .bots = {{flags.bots.front(), flags.bots.back()}}};
    if (flags.log) {
      plan.on_game = [&](auto events) { print_log(game.content(), flags, *setup, events); };
    }
    return simulate(game, plan);
  });
  if (!totals) return std::unexpected(totals.error());
  if (flags.format == Format::Json) {
    say_json(json_of(flags, *setup, *totals, cpu_seconds));
  } else {
    print_report(game.content(), flags, *setup, *totals);
  }
  return {};
}

}  // namespace cli
