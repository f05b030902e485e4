#include "common/games/invaders/bot/outlook.hpp"

#include <cmath>

#include "common/games/invaders/rules/aiming.hpp"

namespace invaders {
namespace {

using Rule = Lasting::Rule;

// max(0, margin) with its corner rounded, so that coming close to a breach counts for something.
float pressure(float margin, float softness) {
  return (margin + std::sqrt(margin * margin + softness * softness)) / 2;
}

float chance_of_holding(float margin, float softness) {
  return (1 - margin / std::sqrt(margin * margin + softness * softness)) / 2;
}

class Forecaster {
 public:
  Forecaster(const Appraisal& appraisal, const Position& position)
      : appraisal_(appraisal), w_(appraisal.weights()), position_(position) {}

  Outlook outlook() && {
    const Powers powers = position_.powers();
    for (std::size_t place = 0; place < powers.size(); ++place) {
      add(position_.board.pieces[place], powers[place]);
    }
    for (const Zone zone : kZones) add_front(zone);
    if (position_.board.attack_called_off) outlook_.breach = 0;
    return outlook_;
  }

 private:
  struct Column {
    int power = 0;
    int resting = 0;  // a turned hero's
    int cards = 0;
    bool counterattacks = false;
  };

  void add(const Piece& piece, int power) {
    const Card& card = position_.card(piece);
    Column& column = columns_[piece.zone][piece.side];
    (piece.turned ? column.resting : column.power) += power;
    ++column.cards;
    column.counterattacks |= card.rules.has(Rule::Counterattack);

    const bool stalled = card.every_turn && !add_recurring(piece, *card.every_turn);
    for (const Ability& ability : card.abilities) {
      if (ability.sacrifice || ability.tokens > 0) continue;
      add_recurring(piece, ability.script);
    }
    outlook_.other[piece.side] += appraisal_.worth_each_round(piece.card);
    if (const Lasting* win = card.find(Rule::WinAt)) {
      const auto turns = static_cast<float>(std::max(1, win->amount - piece.tokens));
      const Countdown& countdown =
          piece.side == Side::Invader ? w_.invader_countdown : w_.mankind_countdown;
      outlook_.tokens[piece.side] += countdown(turns) * (stalled ? w_.stalled_countdown : 1);
    } else {
      outlook_.tokens[piece.side] +=
          (card.rules.has(Rule::SpareDeck) ? w_.sparing_token : w_.token) *
          static_cast<float>(piece.tokens);
    }
  }

  // Says whether all of it would happen now.
  bool add_recurring(const Piece& piece, ScriptId script) {
    bool runs = true;
    for (const Effect& effect : position_.set[script]) {
      const bool held = effect.unless && is_held_back(position_, source_of(piece), effect);
      add_recurring(piece, effect, held);
      runs &= !held;
    }
    return runs;
  }

  void add_recurring(const Piece& piece, const Effect& effect, bool held) {
    const float chance = held ? w_.held_back : 1;
    const float amount = chance * static_cast<float>(effect.amount);
    if (effect.verb == Verb::Move) {
      outlook_.other[piece.side] += w_.mobility;
    } else if (effect.verb == Verb::Drain && effect.who == Whose::Enemy) {
      outlook_.drain[enemy_of(piece.side)] += w_.later_drains * amount;
      outlook_.drains_each_turn |= piece.side == Side::Invader && !held;
    } else if (effect.zone == Where::Here) {
      if (!reaches_zone(position_, source_of(piece), effect, {}, piece.zone)) return;
      outlook_.damage[piece.zone] += effect.verb == Verb::Damage ? amount : -amount;
    } else if (effect.verb == Verb::Destroy && effect.cards->is == Tags(Tag::Hero)) {
      outlook_.heroes_lost += chance;
    } else if (effect.verb == Verb::Power && effect.cards->pick == Selector::Pick::Self) {
      outlook_.other[piece.side] += amount * w_.growth;
    } else {
      outlook_.other[piece.side] += chance * w_.recurring * appraisal_.worth_of(effect, piece.side);
    }
  }

  void add_front(Zone zone) {
    const Column& invader = columns_[zone][Side::Invader];
    const Column& mankind = columns_[zone][Side::Mankind];
    const int now = invader.power - mankind.power - position_.zone_power(zone);
    outlook_.breach += std::max(0, now);

    // The side that moves next will have added to the fronts by the next attack but one.
    const bool invaders_turn = position_.board.turn.side == Side::Invader;
    const float later = static_cast<float>(now - mankind.resting) +
                        (invaders_turn ? -w_.mankind_build_up : w_.invader_build_up);
    outlook_.drain[Side::Mankind] += w_.later_attacks * pressure(later, w_.front_softness);
    outlook_.check_fails *= chance_of_holding(later, w_.check_softness);
    if (mankind.counterattacks) {
      const auto margin = static_cast<float>(mankind.power - invader.power);
      outlook_.drain[Side::Invader] += w_.counterattacks * pressure(margin, w_.front_softness);
    }

    // Power has some worth wherever it stands, since cards move and fronts shift.
    outlook_.other[Side::Invader] += worth_of(invader, w_.invader_power, w_.invader_slot);
    outlook_.other[Side::Mankind] += worth_of(mankind, w_.mankind_power, w_.mankind_slot);
  }

  static Points worth_of(const Column& column, Points power, Points slot) {
    return power * static_cast<float>(column.power + column.resting) -
           slot * static_cast<float>(column.cards * column.cards);
  }

  const Appraisal& appraisal_;
  const Weights& w_;
  const Position& position_;
  PerZone<PerSide<Column>> columns_;
  Outlook outlook_;
};

}  // namespace

Outlook outlook_of(const Appraisal& appraisal, const Position& position) {
  return Forecaster(appraisal, position).outlook();
}

}  // namespace invaders
