// The desktop client under Xvfb, where OpenGL is done in software.

#include <ctime>
#include <thread>

#include <benchmark/benchmark.h>

#include "common/game/self_play.hpp"
#include "tests/end_to_end/window/screen.hpp"
#include "tests/end_to_end/window/studio.hpp"

namespace bench {
namespace {

using namespace invaders;
using end_to_end::Screen;
using Seconds = std::chrono::duration<double>;

// The fullest table of some games, with a long log, and a hand topped up to the size asked for.
client::InvadersModel busy_table(std::size_t hand) {
  const Invaders game;
  State fullest;
  std::vector<Event> its_events;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    std::vector<Event> events;
    const auto keep_if_fuller = [&](const State& state) {
      if (state.draft || state.board.asking != Ask{Side::Mankind, Prompt::Main} ||
          state.decks[Side::Mankind].size() < hand ||
          state.board.pieces.size() <= fullest.board.pieces.size()) {
        return;
      }
      fullest = state;
      its_events = events;
    };
    game::self_play(game, {}, std::array<game::Level, 2>{game::Level::Easy, game::Level::Easy},
                    game::FastRandom(seed), keep_if_fuller, game::EventSink(events));
  }
  Pile& held = fullest.hands[Side::Mankind];
  while (held.size() < hand) held.push_back(fullest.decks[Side::Mankind].pop_back());
  return end_to_end::table_for(fullest, its_events);
}

// From the model to Dear ImGui's draw lists, with the pointer on a card in hand.
void window_frame(benchmark::State& timer) {
  end_to_end::Studio studio(2560, 1440);
  const client::InvadersModel table = busy_table(static_cast<std::size_t>(timer.range(0)));
  const auto paint = [&](ui::Canvas& canvas) { end_to_end::draw(canvas, table); };
  studio.clipped_in(paint, {600, 700});  // decodes the pictures
  for ([[maybe_unused]] const auto each : timer) studio.clipped_in(paint, {600, 700});
  timer.counters["cards_in_play"] = static_cast<double>(table.view.board.pieces.size());
}

// From starting the program until the home screen has been drawn.
void window_start(benchmark::State& timer) {
  Screen screen;
  for ([[maybe_unused]] const auto each : timer) {
    screen.text_of("solo");
    screen.click("quit");
    screen.program().exit_code();
    const base::Time began = base::Clock::now();
    screen.launch();
    screen.text_of("solo");
    timer.SetIterationTime(Seconds(base::Clock::now() - began).count());
  }
}

Seconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("the window's CPU time cannot be read");
  }
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// At a table against the computer, waiting for the player. Every thread counts, the server's too.
void window_idle(benchmark::State& timer) {
  constexpr Seconds kWatched{20};
  Screen screen;
  for (const char* step : {"solo", "submit", "option:zone"}) screen.click(step);
  std::this_thread::sleep_for(std::chrono::seconds(8));
  for ([[maybe_unused]] const auto each : timer) {
    const Seconds before = cpu_time_of(screen.program().pid());
    std::this_thread::sleep_for(kWatched);
    timer.counters["percent_of_a_core"] =
        100 * (cpu_time_of(screen.program().pid()) - before) / kWatched;
  }
}

BENCHMARK(window_start)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(window_idle)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(window_frame)->Arg(8)->Arg(25)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
