#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/end_to_end/window/screen.hpp"

namespace end_to_end {

// Clicks what is lit, at random, until every window shows a result. Returns how many clicks it
// took.
int play_to_the_end(const std::vector<Screen*>& players);

// Follows the computer's hints, since a game at random can take forty rounds.
void play_until(Screen& screen, const std::function<bool()>& holds);

// From the home screen. Each gives the invite to play.
std::string host_here(Screen& screen);
// `choices` are further controls to click on the form.
std::string host_on(Screen& screen, const std::string& server,
                    const std::vector<std::string>& choices = {});

// Waits until the thing's text holds these words.
bool comes_to_say(const Screen& screen, const std::string& name, const std::string& words);

}  // namespace end_to_end
