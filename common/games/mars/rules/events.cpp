// The event cards, and the markers that they leave.

#include "common/base/overloaded.hpp"
#include "common/games/mars/rules/harm.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace mars {
namespace {

// One that would land on a full square, or for whom there is no figure left, does not appear.
void place_bystanders(Referee& referee, const Bystanders& effect) {
  const Field& field = referee.field;
  for (int placed = 0; placed < effect.figures; ++placed) {
    const Square square = roll_square(referee.random);
    const Figures spare = Figures::first(kMaxFigures) - field.on_board() -
                          field.forces[Side::Martians] - field.forces[Side::Humans];
    if (spare.empty() || referee.full_squares().contains(square)) continue;
    referee.announce({.kind = Happened::CivilianAppeared,
                      .side = Side::Humans,
                      .figure = spare.front(),
                      .square = square,
                      .profile = effect.profile});
  }
}

}  // namespace

void resolve_event(Referee& referee, CardId card) {
  const auto blast = [&] { return within(1, roll_square(referee.random)); };
  std::visit(
      base::Overloaded{
          [&](const Strike& effect) { launch(referee, effect, {}, std::nullopt); },
          [&](Collapse) { referee.announce({.kind = Happened::Collapsed, .squares = blast()}); },
          [&](const Creature& /*creature*/) {
            // There is one of each.
            if (referee.field.markers.full() ||
                std::ranges::count(referee.field.markers, card, &Marker::card) > 0) {
              return;
            }
            referee.announce({.kind = Happened::MarkerPlaced,
                              .square = roll_square(referee.random),
                              .card = card});
          },
          [&](const Bystanders& effect) { place_bystanders(referee, effect); },
          [&](ShockWave wave) {
            const Squares squares = blast();
            referee.announce({.kind = Happened::Struck, .squares = squares});
            referee.now.flung = referee.in(squares)-referee.field.civilians();  // M12.15
            referee.now.flung_squares = static_cast<std::uint8_t>(wave.squares);
          },
          [](const auto& /*not_for_events*/) {},
      },
      referee.effect_of(card, Side::Martians));
}

void move_markers(Referee& referee) {
  for (std::uint8_t index = 0; std::cmp_less(index, referee.field.markers.count()); ++index) {
    const Marker marker = referee.field.markers[index];
    const auto& creature = std::get<Creature>(referee.effect_of(marker.card, Side::Martians));
    const Square to = scattered(referee, marker.square, roll_direction(referee.random),
                                creature.squares, referee.squares_of(referee.field.on_board()));
    referee.announce(
        {.kind = Happened::MarkerMoved, .square = to, .amount = index, .card = marker.card});
    if (!referee.in(to).empty()) strike(referee, creature.bite, {to}, std::nullopt);
  }
}

}  // namespace mars
