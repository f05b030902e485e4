#include <ctime>

#include <unistd.h>

#include "client/cli/commands.hpp"
#include "client/cli/invaders/sim_report.hpp"
#include "client/cli/progress.hpp"
#include "common/invaders/decks/random_decks.hpp"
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

// A side that is given no deck has the standard one, brought up to size at random.
base::Result<void> give_decks(Simulation& simulation, const CardSet& set, const SimFlags& flags) {
  if (flags.random_decks) simulation.set_up = std::bind_front(random_set_up, std::cref(set));
  PerSide<std::optional<DeckList>> given;
  std::optional<int> size;
  for (const std::filesystem::path& file : flags.decks) {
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

base::Result<void> sim(const SimFlags& flags) {
  if (const auto refused = flags.scenario.refuse_any(); !refused) return refused;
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
  if (const auto given = give_decks(simulation, game->cards(), flags); !given) return given;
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
