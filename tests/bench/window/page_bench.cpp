#include <benchmark/benchmark.h>

#include "tests/end_to_end/browser/tab.hpp"
#include "tests/end_to_end/programs.hpp"

namespace bench {

namespace {

using namespace end_to_end;

constexpr Device kLaptop{1280, 720};

// From following a link until the table has drawn a question.
double seconds_to_table(Tab& tab, const std::string& server, bool is_newcomer) {
  const Process host(cli({"host", server, "--side", "invader", "--bot", "normal", "--json"}));
  const std::string link = json::parse(host.first_line()).at("web_invite");
  tab.go_to("about:blank");
  const auto began = std::chrono::steady_clock::now();
  tab.go_to(link);
  if (is_newcomer) {
    tab.type("name", "Ada");
    tab.click("submit");
  }
  tab.click("ready");
  tab.text_of("option:zone");
  tab.evaluate("new Promise(requestAnimationFrame)");
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void page_arrives(benchmark::State& state) {
  while (state.KeepRunning()) {
    const ServerProcess server;
    Chromium browser;
    Tab tab(browser, kLaptop);
    tab.call("Network.enable");
    tab.call("Network.emulateNetworkConditions", {{"offline", false},
                                                  {"latency", 20},
                                                  {"downloadThroughput", 1'250'000},
                                                  {"uploadThroughput", 1'250'000}});
    state.counters["first_s"] = seconds_to_table(tab, server.address, true);
    state.counters["MB"] = tab.evaluate(
                                  "performance.getEntries().reduce((sum, each) => sum + "
                                  "(each.transferSize ?? 0), 0) / 1e6")
                               .get<double>();
    state.counters["second_s"] = seconds_to_table(tab, server.address, false);
  }
}

// The longest that a timer was kept waiting, over 60 clicks against `hard`.
void page_thinks(benchmark::State& state, const std::string& game) {
  while (state.KeepRunning()) {
    const ServerProcess server;
    Chromium browser;
    Tab tab(browser);
    tab.go_to("http://" + server.address);
    turn_animations_off(tab);
    for (const std::string& control : Words{"solo", "game:" + game, "level:hard", "submit"})
      tab.click(control);
    make_moves(tab, 3);
    tab.evaluate(
        "var longest = 0, last = performance.now(); setInterval(() => { const now = "
        "performance.now(); longest = Math.max(longest, now - last); last = now; }, 4)");
    make_moves(tab, 60);
    state.counters["longest_freeze_ms"] = tab.evaluate("longest").get<double>();
  }
}

BENCHMARK(page_arrives)->Name("page/arrives")->Iterations(1);
BENCHMARK_CAPTURE(page_thinks, invaders, "invaders")->Name("page/thinks/invaders")->Iterations(1);
BENCHMARK_CAPTURE(page_thinks, mars, "mars")->Name("page/thinks/mars")->Iterations(1);

}  // namespace

}  // namespace bench
