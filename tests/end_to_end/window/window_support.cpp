#include "tests/end_to_end/window/window_support.hpp"

#include <algorithm>
#include <stdexcept>

namespace end_to_end {

int play_to_the_end(const std::vector<Screen*>& players) {
  constexpr int kMaxClicks = 1500;
  game::FastRandom bot_random(1);
  int clicks = 0;
  const auto over = [&] {
    return std::ranges::all_of(players, [](Screen* each) { return each->result().has_value(); });
  };
  const auto moved = [&] {
    return std::ranges::any_of(players,
                               [&](Screen* each) { return each->make_a_move(bot_random); });
  };
  for (; clicks < kMaxClicks && !over(); ++clicks) {
    if (!support::eventually([&] { return over() || moved(); })) {
      throw std::runtime_error("nobody has a move");
    }
  }
  return clicks;
}

std::string host_here(Screen& screen) {
  screen.click("host");
  screen.click("submit");
  screen.text_of("terms");
  return screen.text_of("invite");
}

std::string host_on(Screen& screen, const std::string& server,
                    const std::vector<std::string>& choices) {
  screen.click("host");
  screen.click("venue:server");
  screen.type("server", server);
  for (const std::string& choice : choices) screen.click(choice);
  screen.click("submit");
  return screen.text_of("invite");
}

bool comes_to_say(const Screen& screen, const std::string& name, const std::string& words) {
  return support::eventually([&] { return screen.text_of(name).contains(words); });
}

void play_until(Screen& screen, const std::function<bool()>& holds) {
  const auto follow_a_hint = [&] {
    if (screen.shows("hinted")) {
      screen.click("hinted");
    } else if (screen.shows("ask_hint")) {
      screen.press("h");
      screen.text_of("hinted");
    } else {
      return false;
    }
    return true;
  };
  for (int click = 0; click < 3000 && !holds(); ++click) {
    if (!support::eventually([&] { return holds() || follow_a_hint(); })) {
      throw std::runtime_error("there is no move to make");
    }
  }
}

}  // namespace end_to_end
