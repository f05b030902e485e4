#include "common/games/mars/rules/referee.hpp"

#include "common/games/mars/rules/following.hpp"

namespace mars {

void Referee::announce(const SeenEvent& event, std::optional<CardId> secret) {
  follow(content, state.board.field, event);
  const Event whole{event, secret, field.setup};
  follow(state.hands[event.side], redact(whole, event.side));
  events_(whole);
}

void Referee::score(Side side, int points) {
  announce({.kind = Happened::Scored, .side = side, .amount = static_cast<std::uint8_t>(points)});
}

// M15.0
void Referee::score_counter(Side side) {
  if (scenario.has_counters && field.counters.collected[side] > 1) score(side, 1);
}

void Referee::spend(Happened on, FigureId figure, Skill skill) {
  if (on != Happened::Saved) now.turn.spenders.add(figure);
  if (now.turn.borrowed > 0 && is_bereaved(figure)) --now.turn.borrowed;
  announce({.kind = on, .side = side_of(figure), .figure = figure, .skill = skill});
}

}  // namespace mars
