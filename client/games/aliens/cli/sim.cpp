#include "client/cli/printing.hpp"
#include "client/games/aliens/cli/commands.hpp"
#include "client/games/aliens/cli/simulation.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/text/log_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"

namespace cli {
namespace {

using namespace aliens;

void print_log(const Content& content, const Setup& setup, std::span<const Event> events,
               Format format) {
  Field field{.setup = setup};
  for (const Event& event : events) {
    follow(content, field, event);
    if (const auto line = narrate(content, field, event)) say_as(format, "log", line->text);
  }
}

std::int64_t wins_of(const AliensTotals& totals, int players) {
  return totals.won.contains(players) ? totals.won.at(players) : 0;
}

Json json_of(const Setup& setup, const AliensTotals& totals, double cpu_seconds) {
  const std::int64_t games = totals.played.games();
  Json report{
      {"games", games},
      {"scenario", setup.mission ? Json(std::to_underlying(*setup.mission)) : Json(kCampaign)}};
  report["wins"][kMarines] = totals.won.games();
  report["wins"][kAliens] = games - totals.won.games();
  for (const auto& [players, played] : totals.played) {
    report["by_players"].push_back(
        {{"players", players}, {"games", played}, {"wins", wins_of(totals, players)}});
  }
  for (const auto& [reason, ended] : totals.reasons) report["reasons"][reason] = ended;
  report["median_rounds"] = totals.rounds.median();
  if (setup.is_campaign()) {
    report["median_score"] = totals.scores.empty() ? Json() : Json(totals.scores.median());
  }
  report["decisions"] = totals.decisions;
  report["cpu_seconds"] = cpu_seconds;
  return report;
}

void print_report(const std::string& title, const AliensTotals& totals) {
  const std::int64_t games = totals.played.games();
  say("{}: {} games, with a median of {} rounds.", title, games, totals.rounds.median());
  say("{} {}.", share_text(totals.won.games(), games),
      client::winner_text({.winner = std::string(kMarines)}));
  for (const auto& [reason, ended] : totals.reasons) {
    say("{} {}", share_text(ended, games), client::reason_text(reason));
  }
  if (!totals.scores.empty()) {
    say("Scores ran from {} to {}, with a median of {}.", totals.scores.begin()->first,
        totals.scores.rbegin()->first, totals.scores.median());
  }
  if (totals.played.size() < 2) return;
  for (const auto& [players, played] : totals.played) {
    say("{} of {} won by {}.", share_text(wins_of(totals, players), played), played,
        base::counted(players, "player"));
  }
}

}  // namespace

base::Result<void> sim_aliens(const Aliens& game, const SimFlags& flags) {
  if (flags.both_sides || flags.bots.size() > 1) {
    return base::failure(
        "the game plays the aliens, so give --bots one level, and no --both-sides");
  }
  const base::Result<std::vector<Setup>> setups = aliens_setups(game, flags.of_game);
  if (!setups) return std::unexpected(setups.error());

  const auto [totals, cpu_seconds] = run_timed(flags, [&](const Dealing& dealing) {
    AliensSimulation plan{.dealing = dealing, .setups = *setups, .bots = flags.bots.front()};
    if (flags.log) {
      plan.on_game = [&](const Setup& setup, std::span<const Event> events) {
        print_log(game.content(), setup, events, flags.format);
      };
    }
    return simulate(game, plan);
  });
  if (!totals) return std::unexpected(totals.error());
  if (flags.format == Format::Json) {
    say_json(json_of(setups->front(), *totals, cpu_seconds));
  } else {
    print_report(setup_title(game.content(), setups->front()), *totals);
  }
  return {};
}

}  // namespace cli
