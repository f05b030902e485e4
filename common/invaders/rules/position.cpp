#include "common/invaders/rules/position.hpp"

namespace invaders {
namespace {

using Rule = Lasting::Rule;

// Calls visit(piece, lasting) for each instance of a rule in play.
void each_lasting(const Position& position, Rule rule, const auto& visit) {
  for (const Piece& piece : position.board.pieces) {
    for (const Lasting& lasting : position.card(piece).lasting) {
      if (lasting.rule == rule) visit(piece, lasting);
    }
  }
}

bool any_lasting(const Position& position, Rule rule, const auto& holds) {
  bool found = false;
  each_lasting(position, rule, [&](const Piece& piece, const Lasting& lasting) {
    found = found || holds(piece, lasting);
  });
  return found;
}

bool applies_to(const Position& position, const Piece& from, const Lasting& lasting,
                const Piece& piece) {
  const Source source = source_of(from);
  return position.matches(lasting.cards, source, piece) && !position.impervious(piece, source);
}

bool zone_has(const Position& position, Zone zone, Rule rule) {
  return any_lasting(position, rule,
                     [&](const Piece& piece, const Lasting&) { return piece.zone == zone; });
}

// A turned hero is left out (I8.6), unless the pods have taken it (I9.9).
int column_power(const Position& position, Side side, Zone zone) {
  int sum = 0;
  for (const Piece& piece : position.board.pieces) {
    if (piece.zone != zone) continue;
    const bool snatched = piece.id == position.board.turn.snatched;
    const bool counts = snatched ? side == Side::Invader : piece.side == side && !piece.turned;
    if (counts) sum += position.power(piece);
  }
  return sum;
}

bool wins_by_tokens(const Position& position, Side side) {
  return any_lasting(position, Rule::WinAt, [&](const Piece& piece, const Lasting& lasting) {
    return piece.side == side && piece.tokens >= lasting.amount;
  });
}

std::optional<Ending> mankind_win(const Position& position) {
  if (position.board.plot == 0) return Ending::PlotTrack;
  if (wins_by_tokens(position, Side::Mankind)) return Ending::BioWeapon;
  return std::nullopt;
}

std::optional<Ending> invader_win(const Position& position) {
  const auto fallen = [&](Zone zone) { return position.zone_power(zone) == 0; };
  if (fallen(Zone::Eurasia)) return Ending::Eurasia;
  if (fallen(Zone::PacificRim) && fallen(Zone::Africa)) return Ending::OuterZones;
  if (position.board.lost_heroes.full()) return Ending::AllHeroes;
  if (wins_by_tokens(position, Side::Invader)) return Ending::BlackGoo;
  return std::nullopt;
}

}  // namespace

const Piece* Position::hero() const {
  const Piece* found =
      std::ranges::find_if(board.pieces, [&](const Piece& piece) { return card(piece).is_hero(); });
  return found == board.pieces.end() ? nullptr : found;
}

int Position::power(const Piece& piece) const {
  int sum = *card(piece).power + piece.power_tokens;
  each_lasting(*this, Rule::Boost, [&](const Piece& from, const Lasting& lasting) {
    if (applies_to(*this, from, lasting, piece)) sum += lasting.amount;
  });
  for (const Lasting& lasting : card(piece).lasting) {
    if (lasting.rule != Rule::PowerPer) continue;
    for (const Piece& other : board.pieces) {
      if (matches(lasting.cards, source_of(piece), other)) sum += lasting.amount;
    }
  }
  return sum;
}

Front Position::front(Zone zone) const {
  return {.attack = column_power(*this, Side::Invader, zone),
          .defence = column_power(*this, Side::Mankind, zone) + zone_power(zone)};
}

Front Position::counterattack(Zone zone) const {
  return {.attack = column_power(*this, Side::Mankind, zone),
          .defence = column_power(*this, Side::Invader, zone)};
}

int Position::next_attack_drain() const {
  if (board.attack_called_off) return 0;
  int drain = 0;
  for (const Zone zone : kZones) drain += front(zone).excess();
  return drain;
}

Cost Position::cost(CardId id) const {
  const Card& played = set[id];
  Cost total = played.cost;
  each_lasting(*this, Rule::Cost, [&](const Piece& from, const Lasting& lasting) {
    if (covers(lasting.who, from.side, played.side()) && lasting.to.admits(played.tags)) {
      total.discard += lasting.amount;
    }
  });
  const auto surcharge = [&](Strategy strategy, Tags tags) {
    if (played.side() == Side::Invader && board.used[strategy] && played.tags.has_any(tags)) {
      ++total.discard;
    }
  };
  surcharge(Strategy::IndianOcean, set.values.indian_ocean_surcharges);
  surcharge(Strategy::Moon, set.values.moon_surcharges);
  total.discard = std::clamp(total.discard, 0, kMaxDiscardCost);
  return total;
}

bool Position::matches(const Selector& selector, const Source& source, const Piece& piece,
                       std::optional<Zone> chosen) const {
  if (selector.pick == Selector::Pick::Self) return piece.id == source.piece;
  if (selector.other && piece.id == source.piece) return false;
  if (selector.in == Where::Here && piece.zone != source.here) return false;
  if (selector.in == Where::Chosen && piece.zone != chosen) return false;
  return covers(selector.of, source.side, piece.side) && selector.is.admits(card(piece).tags) &&
         (!selector.max_power || power(piece) <= *selector.max_power);
}

bool Position::any_matches(const Selector& selector, const Source& source) const {
  return std::ranges::any_of(board.pieces,
                             [&](const Piece& piece) { return matches(selector, source, piece); });
}

bool Position::impervious(const Piece& piece, const Source& source) const {
  if (!source.card || source.piece == piece.id) return false;
  return any_lasting(*this, Rule::Impervious, [&](const Piece& from, const Lasting& lasting) {
    return lasting.to.admits(set[*source.card].tags) &&
           matches(lasting.cards, source_of(from), piece);
  });
}

bool Position::column_has(Side side, Zone zone, Rule rule) const {
  return any_lasting(*this, rule, [&](const Piece& piece, const Lasting&) {
    return piece.side == side && piece.zone == zone;
  });
}

bool Position::may_play_into(CardId id, Zone zone) const {
  const Card& played = set[id];
  // Mankind can always make room (I6.6); the Invader never can (I6.7).
  if (played.side() == Side::Invader && !board.has_room(Side::Invader, zone)) return false;
  return !any_lasting(*this, Rule::NoPlay, [&](const Piece& from, const Lasting& lasting) {
    return from.side != played.side() && from.zone == zone && lasting.to.admits(played.tags);
  });
}

bool Position::may_move(const Piece& piece, Reach reach, Zone to) const {
  const bool in_reach = reach == Reach::Any ? to != piece.zone : adjacent(to, piece.zone);
  return in_reach && board.has_room(piece.side, to) &&
         !any_lasting(*this, Rule::NoMove, [&](const Piece& from, const Lasting& lasting) {
           return applies_to(*this, from, lasting, piece);
         });
}

bool Position::may_damage(Zone zone) const {
  return zone_power(zone) > 0 && !zone_has(*this, zone, Rule::NoDamage);
}

bool Position::may_repair(Zone zone) const {
  return board.damage[zone] > 0 && !zone_has(*this, zone, Rule::NoRepair);
}

bool Position::may_make_room_with(const Piece& piece) const {
  return !card(piece).is_hero() ||
         std::ranges::any_of(kZones, [&](Zone zone) { return board.has_room(piece.side, zone); });
}

bool Position::may_spare_with(const Piece& piece) const {
  return piece.tokens > 0 && card(piece).find(Rule::SpareDeck) != nullptr;
}

std::optional<Ending> Position::ending() const {
  const std::optional<Ending> mankind = mankind_win(*this);
  const std::optional<Ending> invader = invader_win(*this);
  if (mankind && invader) return Ending::DeadHeat;
  return mankind ? mankind : invader;
}

}  // namespace invaders
