#pragma once

#include <string_view>

namespace invaders {

// Other games' lists have a sideboard, whose cards must not be counted in. This says whether a
// heading, a cell or a remark beside a card stands for one.
bool means_sideboard(std::string_view text);

}  // namespace invaders
