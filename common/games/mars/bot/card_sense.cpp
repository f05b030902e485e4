#include "common/games/mars/bot/card_sense.hpp"

#include "common/base/overloaded.hpp"
#include "common/games/mars/bot/worth.hpp"
#include "common/games/mars/rules/card_options.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

constexpr float kKeepingACard = 0.1F;
constexpr float kARowThatMayGrow = 0.45F;
constexpr float kLayingSupport = 0.3F;
constexpr float kUpsetting = 0.2F;
constexpr float kComingBackFarAway = 0.5F;

Squares where_it_may_land(const Strike& strike, const Draft& draft) {
  if (const auto point = step_of(draft, Kind::Point)) return {point->square()};
  if (const auto line = step_of(draft, Kind::Along)) return line->line().squares();
  return strike.accuracy == Accuracy::FromAnEdge ? kEdge : kEverywhere;
}

}  // namespace

float CardSense::gain_of_strike(const Strike& strike, const Draft& draft) {
  if (std::exchange(reckoned_, &strike) != &strike) {
    harm_ = {};
    for (const FigureId id : position_.field.on_board()) {
      const float worth = worth_of(position_, forecast_strike(position_, strike, id), std::nullopt);
      harm_[position_.square_of(id)] += position_.side_of(id) == side_ ? -worth : worth;
    }
  }
  const Direction direction = step_of(draft, Kind::Towards).value_or(Option{}).direction();
  const Squares targets = where_it_may_land(strike, draft);
  float total = 0;
  for (const Square target : targets) {
    for (const Square square : area_of(strike, target, direction)) total += harm_[square];
  }
  return total / static_cast<float>(targets.count());
}

float CardSense::gain(const Draft& draft) {
  if (const Strike* strike = strike_in(position_, side_, draft)) {
    const bool may_grow =
        draft[0].kind() == Kind::Trigger && position_.field[draft[0].row()].cards < kLongestRow;
    return gain_of_strike(*strike, draft) - (may_grow ? kARowThatMayGrow : kKeepingACard);
  }
  const FigureId figure = draft[1].figure();
  const float gain = std::visit(
      base::Overloaded{
          [&](Dash) {
            return (position_.is_rattled(figure) ? kRattling : 0) +
                   (draft[2] == Kind::Done ? 0 : tactics_.gain_of_move(figure, draft[2].square()));
          },
          [&](Fling) { return kUpsetting * usefulness(position_, figure); },
          [&](Scare) { return kRattling * usefulness(position_, figure); },
          [&](Reinforce effect) {
            return kComingBackFarAway *
                   static_cast<float>(reinforcements(position_, side_, effect).count());
          },
          [&](const auto& /*support*/) {
            return draft[1] == Kind::NewRow ? kLayingSupport : 2 * kLayingSupport;
          },
      },
      position_.effect_of(draft[0].card(), side_));
  return gain - kKeepingACard;
}

bool CardSense::is_worth_keeping(CardId card) const {
  const Effect& effect = position_.effect_of(card, side_);
  if (std::holds_alternative<Hijack>(effect)) {
    return !triggerable(position_, enemy_of(side_), side_).empty();
  }
  return !std::holds_alternative<Scare>(effect) && !std::holds_alternative<Fling>(effect);
}

}  // namespace mars
