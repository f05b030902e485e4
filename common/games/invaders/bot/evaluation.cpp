#include "common/games/invaders/bot/evaluation.hpp"

#include "common/games/invaders/bot/outlook.hpp"

namespace invaders {
namespace {

constexpr float kCardsPerTurn = 2;  // I5.2
constexpr int kFullHand = 12;       // past it, more cards are no worse each

// What is left of a stock after losses that may never come: close to the difference while they are
// small, and never nothing.
float approach(float left, float losses) { return left * left / (left + losses); }

class Evaluation {
 public:
  Evaluation(const Appraisal& appraisal, const State& state)
      : appraisal_(appraisal), w_(appraisal.weights()), state_(state) {}

  Points for_the_invader() const { return invader() - mankind(); }

 private:
  float deck(Side side) const { return static_cast<float>(state_.decks[side].count()); }

  // I4.9: as things stand, the side cannot take its next draw.
  Points doom(Side side) const {
    const int coming = side == Side::Mankind ? outlook_.breach : 0;
    return deck(side) - static_cast<float>(coming) < kCardsPerTurn ? w_.empty_deck : 0;
  }

  // Attacks and drains to come are taken off now.
  float deck_ahead(Side side) const {
    return deck(side) - kCardsPerTurn - (rounds_ - 0.7F) * outlook_.drain[side];
  }

  // The next check as the board stands, and later ones by their odds.
  float plot_ahead() const {
    const Turn& turn = board_.turn;
    const bool next_passes = outlook_.breach > 0 || outlook_.drains_each_turn ||
                             board_.attack_called_off ||
                             (turn.side == Side::Invader && turn.mankind_drained);
    const auto after_next = static_cast<float>(board_.plot - (next_passes ? 0 : 1));
    const float later =
        outlook_.drains_each_turn ? 0 : w_.later_checks * (rounds_ - 1) * outlook_.check_fails;
    return after_next == 0 ? -1 : approach(after_next, later);
  }

  float zone_ahead(Zone zone) const {
    const auto power = static_cast<float>(position_.zone_power(zone));
    const float change = w_.later_damage * rounds_ * outlook_.damage[zone];
    if (change > 0) return approach(power, change);
    return std::min(power - change, static_cast<float>(position_.set.values.zone_power[zone]));
  }

  float heroes_ahead() const {
    const auto left = static_cast<float>(kHeroCount - board_.lost_heroes.count());
    return approach(left, w_.later_heroes * rounds_ * outlook_.heroes_lost);
  }

  Points hand(Side side, Points each) const {
    const int cards = state_.hands[side].count();
    const Points worth = static_cast<float>(cards) *
                         (each - w_.hoarding * static_cast<float>(std::min(cards, kFullHand)));
    return worth * (w_.late_card + (1 - w_.late_card) * patience_);
  }

  Points unused(Strategy strategy, Points worth) const {
    return board_.used[strategy] ? 0 : worth * patience_;
  }

  Points invader() const {
    using enum Strategy;
    const float surcharged = (board_.used[IndianOcean] ? appraisal_.indian_ocean_share() : 0) +
                             (board_.used[Moon] ? appraisal_.moon_share() : 0);
    return w_.invader_deck(deck_ahead(Side::Invader)) - doom(Side::Invader) +
           w_.plot(plot_ahead()) + hand(Side::Invader, w_.invader_card) +
           outlook_.tokens[Side::Invader] +

           rounds_ * (outlook_.other[Side::Invader] - w_.surcharge * surcharged) +
           unused(IndianOcean, w_.drawing) + unused(Moon, w_.drawing) + unused(Pods, w_.pods) +
           unused(IceCaps, w_.redraw) + unused(Atmosphere, w_.recycling);
  }

  Points mankind() const {
    using enum Strategy;
    const float breach = w_.next_attack * static_cast<float>(outlook_.breach);
    return w_.mankind_deck(deck_ahead(Side::Mankind) - breach) - doom(Side::Mankind) +
           w_.eurasia(zone_ahead(Zone::Eurasia)) +
           w_.outer_zones(zone_ahead(Zone::PacificRim) + zone_ahead(Zone::Africa)) +
           w_.heroes(heroes_ahead()) + hand(Side::Mankind, w_.mankind_card) +
           outlook_.tokens[Side::Mankind] +

           rounds_ * outlook_.other[Side::Mankind] +
           w_.ops_token * patience_ * static_cast<float>(board_.ops_tokens) +
           unused(Chainmail, w_.chainmail) + unused(Retribution, w_.retribution) +
           unused(CleanSlate, w_.redraw) + unused(Autopsies, w_.recycling);
  }

  const Appraisal& appraisal_;
  const Weights& w_;
  const State& state_;
  const Board& board_ = state_.board;
  Position position_{.set = appraisal_.set(), .board = board_};
  Outlook outlook_ = outlook_of(appraisal_, position_);
  // How far it looks ahead, which is less as a deck runs low.
  float rounds_ = std::clamp(std::min(deck(Side::Invader), deck(Side::Mankind)) / w_.cards_a_round,
                             1.0F, std::max(1.0F, w_.most_rounds));
  // What is kept for later is worth less near the end.
  float patience_ = rounds_ / w_.most_rounds;
};

}  // namespace

Points evaluate(const Appraisal& appraisal, const State& state, Side side) {
  if (const std::optional<Ending> ending = state.board.ending) {
    return winner_by(*ending) == side ? kWin : -kWin;
  }
  const Points score = Evaluation(appraisal, state).for_the_invader();
  return side == Side::Invader ? score : -score;
}

}  // namespace invaders
