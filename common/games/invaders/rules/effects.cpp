#include "common/games/invaders/rules/effects.hpp"

namespace invaders {
namespace {

using EventKind = SeenEvent::Kind;

void act_on(const Referee& referee, const Effect& effect, const Aim& aim, Piece& piece) {
  switch (effect.verb) {
    case Verb::Destroy: referee.leave(piece.id, EventKind::Destroyed); break;
    case Verb::Sacrifice: referee.leave(piece.id, EventKind::Sacrificed); break;
    case Verb::Power: referee.add_power(piece, effect.amount); break;
    case Verb::Tokens: referee.add_tokens(piece, effect.amount); break;
    case Verb::Move:
      if (aim.zone && referee.position().may_move(piece, effect.reach, *aim.zone)) {
        referee.move(piece, *aim.zone);
      }
      break;
    case Verb::Snatch:
      referee.board().turn.snatched = piece.id;
      referee.report(EventKind::Snatched, piece);
      break;
    default: base::broken_invariant();  // the other verbs reach no cards
  }
}

void act_on_zones(const Referee& referee, const Effect& effect, const Source& source,
                  const Aim& aim) {
  for (const Zone zone : kZones) {
    if (!reaches_zone(referee.position(), source, effect, aim, zone)) continue;
    referee.add_zone_power(zone, effect.verb == Verb::Damage ? -effect.amount : effect.amount);
  }
}

}  // namespace

void carry_out(const Referee& referee, const Effect& effect, const Source& source, const Aim& aim,
               const PieceIds& pieces) {
  for (const PieceId id : pieces) act_on(referee, effect, aim, *referee.board().find(id));

  using enum Taking::Kind;
  const Side side = source.side;
  switch (effect.verb) {
    case Verb::Draw: referee.push_taking(Draw, side, effect.who, effect.amount); break;
    case Verb::Drain: referee.push_taking(Drain, side, effect.who, effect.amount); break;
    case Verb::Retaliate: referee.push_taking(Retaliation, side, Whose::Enemy, 1); break;
    case Verb::Redraw:
      referee.push_taking(Draw, side, Whose::Own, referee.shuffle_hand_in(side));
      break;
    case Verb::Discard:
      referee.push(Discarding{.side = effect.who == Whose::Own ? side : enemy_of(side),
                              .left = static_cast<std::uint8_t>(effect.amount)});
      break;
    case Verb::Recycle: referee.recycle(side, effect.amount); break;
    case Verb::Damage:
    case Verb::Repair: act_on_zones(referee, effect, source, aim); break;
    case Verb::Ops: referee.add_ops_tokens(effect.amount); break;
    case Verb::Plot: referee.move_plot(effect.amount); break;
    case Verb::Snatch:
      // Nothing can happen between the end of the main phase and the moment for the pods, so
      // seeding them is how that phase is ended, and no turn needs a prompt to decline them.
      referee.board().turn.pods_seeded = true;
      referee.board().turn.phase = Phase::Attack;
      break;
    case Verb::Destroy:
    case Verb::Sacrifice:
    case Verb::Power:
    case Verb::Tokens:
    case Verb::Move: break;
  }
}

}  // namespace invaders
