#include "common/games/invaders/rules/blocking.hpp"

namespace invaders {
namespace {

using Rule = Lasting::Rule;

struct Attempt {
  const Position& position;
  const Source& source;
  const Effect& effect;
  const Aim& aim;

  bool is_aimed_at(const Piece& piece) const {
    if (!effect.cards || effect.verb == Verb::Sacrifice) return false;  // I13.2
    if (effect.picks_cards() && !aim.targets.empty()) return aim.targets.contains(piece.id);
    return position.matches(*effect.cards, source, piece, aim.zone);
  }

  bool is_aimed_at(Verb verb, Zone zone) const {
    const bool would_change =
        verb == Verb::Damage ? position.zone_power(zone) > 0 : position.board.damage[zone] > 0;
    return effect.verb == verb && names_zone(source, effect, aim, zone) && would_change;
  }

  bool is_stopped_by(const Piece& from, const Lasting& lasting) const {
    if (lasting.rule == Rule::NoDamage) return is_aimed_at(Verb::Damage, from.zone);
    if (lasting.rule == Rule::NoRepair) return is_aimed_at(Verb::Repair, from.zone);
    return std::ranges::any_of(position.board.pieces, [&](const Piece& piece) {
      const bool is_stopped =
          (lasting.rule == Rule::Impervious && position.impervious(piece, source) &&
           lasting.to.admits(position.set[*source.card].tags)) ||
          (lasting.rule == Rule::NoMove && effect.verb == Verb::Move);
      return is_stopped && is_aimed_at(piece) &&
             position.matches(lasting.cards, source_of(from), piece);
    });
  }
};

}  // namespace

PieceIds blockers_of(const Position& position, const Source& source, const Effect& effect,
                     const Aim& aim) {
  const Attempt attempt{position, source, effect, aim};
  PieceIds blockers;
  for (const Piece& piece : position.board.pieces) {
    if (effect.unless && position.matches(*effect.unless, source, piece)) return {piece.id};
    const auto stops_it = [&](const Lasting& each) { return attempt.is_stopped_by(piece, each); };
    if (std::ranges::any_of(position.card(piece).lasting, stops_it)) blockers.push_back(piece.id);
  }
  return blockers;
}

}  // namespace invaders
