#include "client/cli/commands.hpp"
#include "client/cli/progress.hpp"
#include "client/cli/sim_run.hpp"
#include "client/games/invaders/cli/commands.hpp"
#include "client/games/invaders/cli/sim_report.hpp"
#include "common/games/invaders/decks/random_decks.hpp"
#include "common/games/invaders/text/log_text.hpp"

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

// A side that is given no deck has the standard one, brought up to size at random.
base::Result<void> give_decks(Simulation& simulation, const CardSet& set, const SimFlags& flags) {
  if (flags.of_game.has("--random-decks") && flags.of_game.has("--deck"))
    return base::failure("--random-decks excludes --deck");
  if (flags.of_game.has("--random-decks"))
    simulation.set_up = std::bind_front(random_set_up, std::cref(set));
  PerSide<std::optional<DeckList>> given;
  std::optional<int> size;
  for (const std::string& file : flags.of_game.values("--deck")) {
    const base::Result<NamedDeck> deck = legal_deck_in(set, file);
    if (!deck) return std::unexpected(deck.error());
    if (given[deck->side] || size.value_or(deck->cards.size()) != deck->cards.size()) {
      return base::failure("the two decks must be of one size, and one for each side");
    }
    given[deck->side] = deck->cards;
    size = deck->cards.size();
  }
  if (!size) return {};
  simulation.set_up = [&set, given, size](game::Random& random) {
    Setup setup = Setup::for_built_decks(*size);
    for (const Side side : kSides) {
      setup.decks[side] =
          resized(set, side, given[side].value_or(standard_deck(set, side)), *size, random);
    }
    return setup;
  };
  return {};
}

}  // namespace

base::Result<void> sim_invaders(const Invaders& game, const SimFlags& flags) {
  Simulation simulation{.bots = {{flags.bots.front(), flags.bots.back()}}};
  if (const auto given = give_decks(simulation, game.cards(), flags); !given) return given;
  if (flags.log)
    simulation.on_game = [&](auto events) { print_log(game.cards(), events, flags.format); };
  const auto [totals, cpu_seconds] = run_timed(flags, [&](const Dealing& dealing) {
    simulation.dealing = dealing;
    return simulate(game, simulation);
  });
  if (!totals) return std::unexpected(totals.error());

  const SimReport report{game.cards(), simulation, *totals, cpu_seconds};
  if (flags.format == Format::Json) {
    say_json(json_of(report));
  } else {
    std::cout << text_of(report) << std::flush;
  }
  return {};
}

}  // namespace cli
