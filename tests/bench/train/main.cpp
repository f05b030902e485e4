// invaders-train: learns the network's weights by self-play. docs/bots.md describes the method.

#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "common/base/time.hpp"
#include "common/platform/files.hpp"
#include "tests/training/invaders/self_play.hpp"
#include "tests/training/mars/self_play.hpp"

namespace {

using learning::Trainer;
namespace fs = std::filesystem;

constexpr std::size_t kMaxCheckpointBytes = std::size_t{64} << 20U;

std::atomic<bool> is_told_to_stop;  // NOLINT(*-avoid-non-const-global-variables)

enum class Game : std::uint8_t { Invaders, Mars };

struct Arguments {
  Game game = Game::Invaders;
  fs::path folder;
  fs::path cards;
  fs::path from;
  Trainer::Plan plan{.games = 300'000, .first_rate = 0.0012F};
  std::uint64_t reports = 20;
  int trial_deals = 500;
};

void report(const Trainer& trainer, const Arguments& arguments, base::Time began) {
  const auto percent_won = [&](std::size_t side) {
    return 100 * trainer.game().share_won(trainer.weights(), side, arguments.trial_deals);
  };
  std::future<double> other = std::async(std::launch::async, percent_won, 1);
  const double first = percent_won(0);
  const double second = other.get();
  const auto [first_side, second_side] = trainer.game().sides();
  fmt::print(
      "{} of {} games, {:.0f} s: it beats normal in {:.1f}% ({:.1f}% as {}, {:.1f}% as {})\n",
      trainer.games(), arguments.plan.games,
      std::chrono::duration<double>(base::Clock::now() - began).count(), (first + second) / 2,
      first, first_side, second, second_side);
  std::cout.flush();
}

template <class Value>
Value or_throw(base::Result<Value> result, const fs::path& about) {
  if (!result) throw std::runtime_error(fmt::format("{}: {}", about.string(), result.error()));
  return std::move(result).value();
}

std::unique_ptr<learning::SelfPlay> self_play_of(const Arguments& arguments) {
  const fs::path& file = arguments.cards;
  if (arguments.game == Game::Mars) {
    return mars::self_play(file.empty() ? mars::bundled_content()
                                        : or_throw(mars::load_content_file(file), "--cards"));
  }
  return invaders::self_play(file.empty()
                                 ? invaders::bundled_card_set()
                                 : or_throw(invaders::load_card_set_file(file), "--cards"));
}

void train(const Arguments& arguments) {
  const fs::path checkpoint = arguments.folder / "checkpoint";
  const auto read = [](const fs::path& file) {
    return or_throw(platform::read_file(file, kMaxCheckpointBytes), "a checkpoint");
  };
  Trainer trainer(self_play_of(arguments), arguments.plan);
  if (fs::exists(checkpoint)) {
    or_throw(trainer.resume(read(checkpoint)), checkpoint);
  } else if (!arguments.from.empty()) {
    or_throw(trainer.start_from(read(arguments.from / "checkpoint")), arguments.from);
  }

  const base::Time began = base::Clock::now();
  const auto stage = [&] { return trainer.games() * arguments.reports / arguments.plan.games; };
  while (!trainer.is_done() && !is_told_to_stop) {
    for (const std::uint64_t now = stage(); stage() == now && !is_told_to_stop;) {
      trainer.play_batch();
    }
    or_throw(platform::replace_file(checkpoint, trainer.checkpoint()), checkpoint);
    or_throw(platform::replace_file(arguments.folder / "weights.bin", to_file(trainer.weights())),
             arguments.folder);
    if (!is_told_to_stop) report(trainer, arguments, began);
  }
  if (!trainer.is_done()) fmt::print("Stopped. The same command goes on from here.\n");
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Learns the weights of the hard bot's network by self-play.", "invaders-train");
  Arguments arguments;
  app.option_defaults()->always_capture_default();
  app.add_option("folder", arguments.folder, "Gets weights.bin, and a checkpoint to go on from")
      ->required();
  const std::map<std::string, Game> games{{"invaders", Game::Invaders}, {"mars", Game::Mars}};
  app.add_option_function<std::string>(
         "--game", [&](const std::string& name) { arguments.game = games.at(name); },
         "Whose network it is [invaders]")
      ->check(CLI::IsMember(games));
  app.add_option("--games", arguments.plan.games, "How many it plays")
      ->check(CLI::Range(1U, 1'000'000'000U));
  app.add_option("--seed", arguments.plan.seed, "The same seed gives the same weights");
  app.add_option("--rate", arguments.plan.first_rate, "The learning rate at the start")
      ->check(CLI::Range(0.0, 1.0));
  app.add_option("--cards", arguments.cards,
                 "A card set or content file, in place of the bundled one");
  app.add_option("--from", arguments.from, "Another run's folder, whose weights are the start");
  app.add_option("--reports", arguments.reports, "How many times it saves, and plays normal")
      ->check(CLI::Range(1, 1000));
  app.add_option("--trial-deals", arguments.trial_deals, "Each is played from both sides")
      ->check(CLI::Range(1, 1'000'000));
  CLI11_PARSE(app, argc, argv);

  for (const int signal : {SIGINT, SIGTERM}) {
    std::ignore = std::signal(signal, [](int) { is_told_to_stop = true; });
  }
  train(arguments);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "invaders-train: " << error.what() << '\n';
  return 1;
}
