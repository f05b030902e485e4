#include "common/invaders/text/names.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/game/seat.hpp"

namespace invaders {

std::vector<std::string> tag_names(const CardSet& set, Tags tags) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < set.tag_names.size(); ++index) {
    if (tags.has(static_cast<Tag>(index))) names.push_back(set.tag_names[index]);
  }
  return names;
}

std::string signed_number(int number) {
  return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

std::string reason_text(std::string_view reason) {
  constexpr auto kEndings = base::enum_names<Ending>(
      "The Invader had to take a card from an empty deck.", "The plot marker reached the skull.",
      "The biological weapon was completed.", "Mankind had to take a card from an empty deck.",
      "Eurasia has fallen.", "Pacific Rim and Africa have both fallen.",
      "All eleven heroes are lost.", "The black goo has covered the Earth.",
      "Both sides met their end together, and Mankind wins a dead heat.",
      "The match is void: too many effects were waiting at once.",
      "The match is void: it reached the limit on actions.");
  if (const std::optional<Ending> ending = kEndingCodes.find(reason)) {
    return std::string(kEndings[*ending]);
  }
  if (reason == game::kConceded) return "The loser conceded.";
  if (reason == game::kForfeit) return "The loser stayed away, and the win was claimed.";
  if (reason == game::kOutOfTime) return "The loser ran out of time.";
  if (reason == game::kTooManyAnswers) return "The loser reached the limit on answers.";
  if (reason == game::kAbandoned) return "The match is void: nobody moved for too long.";
  if (reason == game::kServerFault) return "The match is void: the server met a fault in it.";
  return base::printable(reason);
}

}  // namespace invaders
