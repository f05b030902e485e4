#include "common/invaders/bot/evaluation.hpp"

#include <cmath>

#include "common/invaders/bot/appraisal.hpp"
#include "common/invaders/rules/aiming.hpp"

namespace invaders {
namespace {

constexpr double kMaxRoundsAhead = 5;

// Every way of losing is a stock that runs out. Each unit is worth `each`, and more as the last
// one nears. Below zero it falls in a straight line, so that a lost cause still has a best move.
double stock(double left, double each, double urgency, double cushion) {
  if (left < 0) return left * (each + urgency / cushion);
  return each * left + urgency * std::log1p(left / cushion);
}

double deck_stock(double cards) { return stock(cards, 0.45, 22, 7); }
double plot_stock(double steps) { return stock(steps, 1.2, 22, 1.2); }

// max(0, margin) with its corner rounded, so that coming close to a breach counts for something.
double pressure(int margin) { return 1.3 * std::log1p(std::exp((margin - 0.5) / 1.3)); }

// What the cards in play do each round with no help from a hand.
struct Outlook {
  PerSide<double> drain;  // that the side suffers
  PerZone<double> damage;
  double other = 0;               // worth to the Invader of all else
  bool drains_each_turn = false;  // the Invader does, and so always passes the check
  double check_fails = 1;         // the chance of no breach in a later round
};

double sign(Side side) { return side == Side::Invader ? 1.0 : -1.0; }

void add_recurring(const Position& position, const Piece& piece, const Effect& effect,
                   Outlook& outlook) {
  const Source source = source_of(piece);
  const double chance = is_held_back(position, source, effect) ? 0.25 : 1.0;
  if (effect.verb == Verb::Drain && effect.who == Whose::Enemy) {
    outlook.drain[enemy_of(piece.side)] += chance * effect.amount;
    if (piece.side == Side::Invader && chance == 1.0) outlook.drains_each_turn = true;
  } else if (effect.zone == Where::Here) {
    if (!reaches_zone(position, source, effect, {}, piece.zone)) return;
    outlook.damage[piece.zone] += chance * effect.amount * (effect.verb == Verb::Damage ? 1 : -1);
  } else if (effect.verb == Verb::Power && effect.cards->pick == Selector::Pick::Self) {
    outlook.other += sign(piece.side) * chance * effect.amount * 1.4;
  } else {
    outlook.other += sign(piece.side) * chance * 0.6 * worth_of(effect, piece.side);
  }
}

Outlook outlook_of(const Position& position) {
  Outlook outlook;
  for (const Piece& piece : position.board.pieces) {
    const Card& card = position.card(piece);
    const auto add = [&](ScriptId script) {
      for (const Effect& effect : position.set[script]) {
        add_recurring(position, piece, effect, outlook);
      }
    };
    if (card.every_turn) add(*card.every_turn);
    for (const Ability& ability : card.abilities) {
      if (ability.sacrifice || ability.tokens > piece.tokens) continue;
      add(ability.script);
      outlook.other -= sign(piece.side) * 0.3 * (ability.cost.drain + ability.cost.discard);
    }
    outlook.other += sign(piece.side) * 0.3 * static_cast<double>(card.lasting.size());
  }
  return outlook;
}

// Worth to its owner of the tokens on a card.
double token_worth(const Position& position, const Piece& piece) {
  const Card& card = position.card(piece);
  const Lasting* win = card.find(Lasting::Rule::WinAt);
  if (!win) return 0.8 * piece.tokens;
  const auto held = [&](const Effect& effect) {
    return is_held_back(position, source_of(piece), effect);
  };
  const bool stalled = card.every_turn && std::ranges::any_of(position.set[*card.every_turn], held);
  return (stalled ? 0.35 : 1.0) * 100 / std::max(1, win->amount - piece.tokens);
}

// Mankind's stock of land: Eurasia alone, or the other two together.
double zone_stock(const Position& position, const Outlook& outlook, double rounds) {
  const auto left = [&](Zone zone) {
    return std::clamp<double>(position.zone_power(zone) - 0.4 * rounds * outlook.damage[zone], 0,
                              position.set.values.zone_power[zone]);
  };
  return stock(left(Zone::Eurasia), 0.3, 13, 1) +
         stock(left(Zone::PacificRim) + left(Zone::Africa), 0.3, 13, 1);
}

double hand_worth(int cards) { return kCardInHand * cards - 0.06 * cards * std::min(cards, 20); }

double strategies_in_reserve(const Board& board, Side side) {
  double worth = side == Side::Mankind ? 0.6 * board.ops_tokens : 0.0;
  for (const Strategy strategy : strategies_of(side)) {
    if (!board.used[strategy]) worth += strategy == Strategy::Chainmail ? 4.5 : 2.0;
  }
  return worth;
}

// Adds the attacks to the outlook.
void add_fronts(const Position& position, Outlook& outlook) {
  const Piece* hero = position.hero();
  for (const Zone zone : kZones) {
    const Front front = position.front(zone);
    const int resting = hero && hero->turned && hero->zone == zone ? position.power(*hero) : 0;
    const int margin = front.attack - front.defence - resting;
    outlook.drain[Side::Mankind] += pressure(margin);
    outlook.check_fails *= 1 / (1 + std::exp((margin - 0.5) / 1.5));
    if (position.column_has(Side::Mankind, zone, Lasting::Rule::Counterattack)) {
      const Front counter = position.counterattack(zone);
      outlook.drain[Side::Invader] += pressure(counter.attack - counter.defence);
    }
  }
}

// Where the marker is heading: the next check as the board stands, and later ones by their odds.
double plot_ahead(const Board& board, const Outlook& outlook, int breach, double rounds) {
  const bool next_passes = breach > 0 || outlook.drains_each_turn || board.attack_called_off ||
                           (board.turn.side == Side::Invader && board.turn.mankind_drained);
  const double after_next = board.plot - (next_passes ? 0 : 1);
  const double later = outlook.drains_each_turn ? 0 : 0.8 * (rounds - 1) * outlook.check_fails;
  return after_next == 0 ? -1 : after_next * after_next / (after_next + later);
}

double for_the_invader(const Position& position, const State& state) {
  const Board& board = state.board;
  const int shortest_deck = std::ranges::min(state.decks.values, {}, &Pile::count).count();
  const double rounds = std::clamp(shortest_deck / 5.0, 1.0, kMaxRoundsAhead);
  const double patience =
      rounds / kMaxRoundsAhead;  // what is kept for later is worth less near the end
  const int breach = position.next_attack_drain();
  Outlook outlook = outlook_of(position);
  add_fronts(position, outlook);

  double score = rounds * outlook.other + plot_stock(plot_ahead(board, outlook, breach, rounds)) -
                 zone_stock(position, outlook, rounds) -
                 stock(kHeroCount - board.lost_heroes.count(), 1.6, 16, 1.5);
  for (const Side side : kSides) {
    const double coming =
        (rounds - 0.7) * outlook.drain[side] + (side == Side::Mankind ? breach : 0);
    score += sign(side) * (deck_stock(state.decks[side].count() - 2 - coming) +
                           hand_worth(state.hands[side].count()) * (0.3 + 0.7 * patience) +
                           strategies_in_reserve(board, side) * patience);
  }
  for (const Piece& piece : board.pieces) {
    // Power has some worth wherever it stands, since cards move and fronts shift.
    score +=
        sign(piece.side) * (token_worth(position, piece) + 0.35 * rounds * position.power(piece));
  }
  return score;
}

}  // namespace

double evaluate(const CardSet& set, const State& state, Side side) {
  if (const std::optional<Ending> ending = state.board.ending) {
    return winner_by(*ending) == side ? kWin : -kWin;
  }
  return sign(side) * for_the_invader({.set = set, .board = state.board}, state);
}

}  // namespace invaders
