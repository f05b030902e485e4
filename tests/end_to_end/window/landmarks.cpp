#include "tests/end_to_end/window/landmarks.hpp"

#include <sstream>

namespace end_to_end {

std::vector<Landmark> landmarks_in(const std::string& description) {
  std::vector<Landmark> all;
  std::istringstream lines(description);
  for (Landmark mark; std::getline(lines, mark.name, '\t');) {
    std::getline(lines, mark.x, '\t');
    std::getline(lines, mark.y, '\t');
    std::getline(lines, mark.text);
    all.push_back(mark);
  }
  return all;
}

bool has_more_below(const Landmark& mark) {
  return mark.name == "scroll" &&
         !mark.text.ends_with(" " + mark.text.substr(0, mark.text.find(' ')));
}

std::optional<Landmark> random_move(const std::vector<Landmark>& all, game::Random& bot_random) {
  std::vector<Landmark> moves;
  for (const Landmark& mark : all) {
    const bool warned = mark.name == "accept" && mark.text == "Do it anyway";
    if (!warned && (!mark.name.starts_with("option:") || mark.name == "option:back")) continue;
    // Cards are favoured, or a random Invader would spend its whole plot track in three turns.
    const bool card = mark.name == "option:play" || mark.name == "option:discard";
    const bool thrifty = card || mark.name == "option:end_turn";
    moves.insert(moves.end(), thrifty ? 12 : 1, mark);
  }
  if (moves.empty()) return std::nullopt;
  return moves[bot_random.below(moves.size())];
}

}  // namespace end_to_end
