// How often two `normal` players are asked, and how long they wait on standing orders, in one game.
// The times are the lobby's own, so they do not depend on the machine. The argument is the order.

#include <benchmark/benchmark.h>

#include "common/games/invaders/wire/codec.hpp"
#include "tests/server/lobby/test_lobby.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;
using server::TestLobby;
using wire::InvadersCodec;

constexpr int kGames = 300;
constexpr std::chrono::milliseconds kStep = 10ms;

struct Counts {
  double prompts = 0;
  double windows_asked = 0;
  double windows_passed = 0;  // by a standing order
  double seconds_waited = 0;
};

void answer(TestLobby& lobby, TestLobby::Guest& player, game::Random& bot_random, Counts& counts) {
  static const invaders::Invaders game;
  const pb::Update update = player.update();
  const invaders::View view = InvadersCodec::decode_view(game, update.view()).value().view;
  const auto options =
      game.decision(game.sample(view, bot_random), invaders::seat_of(*view.viewer)).options;
  const auto* chosen =
      std::ranges::find(options, game.choose(game::Level::Normal, view, bot_random));
  lobby.send(player, server::answer(update.decision().id(),
                                    static_cast<std::uint32_t>(chosen - options.begin())));
  ++counts.prompts;
  --counts.windows_passed;
  if (options.contains(invaders::Option::Kind::Pass)) ++counts.windows_asked;
}

void play(TestLobby& lobby, pb::Order order, game::Random& bot_random, Counts& counts) {
  TestLobby::Guest& host = lobby.arrive(server::create_table());
  TestLobby::Guest& guest = lobby.arrive(server::join_table(host.joined().code()), "Bo");
  pb::ClientMessage set_order;
  set_order.mutable_set_order()->set_order(order);
  for (TestLobby::Guest* each : {&host, &guest}) lobby.send(*each, server::ready(each->roster()));
  for (TestLobby::Guest* each : {&host, &guest}) lobby.send(*each, set_order);

  const base::Time start = lobby.now();
  while (!host.update().has_outcome()) {
    TestLobby::Guest& player = host.update().has_decision() ? host : guest;
    if (player.update().has_decision()) {
      answer(lobby, player, bot_random, counts);
    } else {
      lobby.wait(kStep);
    }
  }
  counts.seconds_waited += std::chrono::duration<double>(lobby.now() - start).count();
  counts.windows_passed += host.update().answers() + guest.update().answers();
  lobby.disconnect(host);
  lobby.disconnect(guest);
}

void per_game(benchmark::State& state) {
  TestLobby lobby;
  game::FastRandom bot_random(1);
  Counts counts;
  while (state.KeepRunning())
    play(lobby, static_cast<pb::Order>(state.range()), bot_random, counts);
  const auto average = [](double total) {
    return benchmark::Counter(total, benchmark::Counter::kAvgIterations);
  };
  state.counters["prompts"] = average(counts.prompts);
  state.counters["windows_asked"] = average(counts.windows_asked);
  state.counters["windows_passed"] = average(counts.windows_passed);
  state.counters["seconds_waited"] = average(counts.seconds_waited);
}

BENCHMARK(per_game)
    ->Arg(pb::ASK_IF_ABLE)
    ->Arg(pb::ALWAYS_ASK)
    ->Iterations(kGames)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
