#include "server/table/bot_turns.hpp"

#include <functional>

namespace server {

void BotTurns::ask_those_due() {
  if (!covers_.bots_may_play()) return;
  const Match& match = table_.match.value();
  for (const game::Seat seat : table_.seats.all()) {
    const Occupant& occupant = table_.seats[seat];
    if ((!occupant.is_bot() && !match.is_covered(seat)) || !match.waits_for(seat)) continue;
    const wire::DecisionId decision = match.decision(seat);
    if (std::exchange(thinking_about_[std::to_underlying(seat)], decision) == decision) continue;
    const game::Level level = occupant.is_bot() ? occupant.level : game::Level(game::Level::Normal);
    table_.context.out.thoughts.push_back({.turn = {table_.id, seat, decision},
                                           .level = level,
                                           .thought = match.think(seat, level),
                                           .origin = table_.terms.origin});
  }
}

void BotTurns::answer(const BotTurn& turn, std::optional<game::OptionIndex> option) {
  if (table_.stage() != wire::Stage::Playing) return;
  Match& match = *table_.match;
  if (turn.decision != match.decision(turn.seat)) return;
  if (!covers_.bots_may_play()) {
    thinking_about_[std::to_underlying(turn.seat)].reset();
    return;
  }
  const auto give = match.is_covered(turn.seat) ? &Match::answer_in_cover : &Match::answer;
  if (!option || !std::invoke(give, match, turn.seat, turn.decision, *option, table_.now())) {
    throw std::logic_error("a bot chose no option");
  }
}

}  // namespace server
