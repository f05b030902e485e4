#include "common/base/overloaded.hpp"
#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/harm.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// M8.1
void reshuffle(Referee& referee) {
  auto& deck = referee.state.deck;
  for (const CardId card : referee.content.card_ids()) {
    for (std::uint8_t copy = 0; copy < referee.field.discards[card]; ++copy) deck.push_back(card);
  }
  referee.random.shuffle(deck);
  referee.announce({.kind = Happened::Reshuffled});
}

void dash(Referee& referee, FigureId figure, Option destination) {
  if (referee.ready(referee.side_of(figure)).contains(figure)) referee.now.turn.bound = figure;
  if (referee.is_rattled(figure)) referee.announce(Happened::StoodUp, figure);
  if (destination == Kind::Done) return;
  referee.now.walk = {.figure = figure, .path = path_to(referee, figure, destination.square())};
}

void reinforce(Referee& referee, Side side, const Reinforce& effect) {
  for (const FigureId figure : reinforcements(referee, side, effect)) {
    const Squares open = edge_open_to(referee, side) & referee.open_to(side);
    if (open.empty()) return;
    Square square = roll_edge_square(referee.random).square;
    while (!open.contains(square)) square = roll_edge_square(referee.random).square;
    referee.announce(Happened::Deployed, figure, square);
  }
}

void play_from_hand(Referee& referee, Side side, const Draft& draft) {
  const CardId card = draft[0].card();
  const Effect& effect = referee.effect_of(card, side);
  if (is_laid_in_rows(effect)) {
    const RowId row =
        draft[1] == Kind::NewRow ? static_cast<RowId>(referee.field.rows.size()) : draft[1].row();
    referee.announce({.kind = Happened::Laid, .side = side, .card = card, .row = row});
    return;
  }
  referee.announce({.kind = Happened::Played, .side = side, .card = card});
  const FigureId figure = draft[1].figure();
  if (draft[1].kind() == Kind::Pick) referee.now.affected.add(figure);
  std::visit(base::Overloaded{
                 [&](Dash) { dash(referee, figure, draft[2]); },
                 [&](Fling fling) { scatter(referee, figure, fling.squares); },
                 [&](Scare) { referee.announce(Happened::Rattled, figure); },
                 [&](Reinforce each) { reinforce(referee, side, each); },
                 [](const auto& /*a_strike_follows*/) {},
             },
             effect);
}

}  // namespace

// M8.10
void draw(Referee& referee, Side side) {
  if (referee.state.deck.empty()) reshuffle(referee);
  const CardId card = referee.state.deck.pop_back();
  if (!referee.content[card].is_event) {
    referee.announce({.kind = Happened::Drew, .side = side}, card);
  } else if (referee.field.round == 0) {
    referee.announce({.kind = Happened::EventSkipped, .side = side, .card = card});
  } else {
    referee.announce({.kind = Happened::EventDrawn, .side = side, .card = card});
    resolve_event(referee, card);
  }
}

void play(Referee& referee, Side side, const Draft& draft) {
  const Strike* effect = strike_in(referee, side, draft);
  if (draft[0].kind() == Kind::Play) play_from_hand(referee, side, draft);
  if (const std::optional<Option> trigger = step_of(draft, Kind::Trigger)) {
    const Row row = referee.field[trigger->row()];
    referee.announce({.kind = Happened::Triggered,
                      .side = row.side,
                      .amount = row.cards,
                      .card = row.card,
                      .row = trigger->row()});
  }
  if (effect != nullptr) launch(referee, *effect, draft, side);
}

// M8.11
void launch(Referee& referee, const Strike& effect, const Draft& aim, std::optional<Side> by) {
  Square target{};
  Direction direction = step_of(aim, Kind::Towards).value_or(Option{}).direction();
  switch (effect.accuracy) {
    case Accuracy::Random: target = roll_square(referee.random); break;
    case Accuracy::Aimed: target = step_of(aim, Kind::Point).value().square(); break;
    case Accuracy::SemiRandom: {
      const Line line = step_of(aim, Kind::Along).value().line();
      const int other = roll_die(referee.random);
      target = line.axis == Line::Axis::Row ? square_at(other, line.number)
                                            : square_at(line.number, other);
      break;
    }
    case Accuracy::FromAnEdge: {
      const EdgeSquare start = roll_edge_square(referee.random);
      target = start.square;
      direction = start.inwards;
      break;
    }
  }
  strike(referee, effect, area_of(effect, target, direction), by);
}

}  // namespace mars
