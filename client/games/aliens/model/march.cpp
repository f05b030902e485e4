#include "client/games/aliens/model/march.hpp"

#include <algorithm>

namespace client {
namespace {

using namespace aliens;

// A grunt goes no further ahead of whom it follows.
constexpr int kLead = 2;

bool offers(const Briefing& briefing, Do kind) {
  return std::ranges::any_of(briefing.offers,
                             [&](const Offer& offer) { return offer.option.kind() == kind; });
}

std::optional<Option> if_offered(const Briefing& briefing, Option option) {
  const bool is_there = std::ranges::count(briefing.offers, option, &Offer::option) > 0;
  return is_there ? std::optional(option) : std::nullopt;
}

bool is_exit(const Position& position, Square square) {
  return std::ranges::count(position.mission().exits, square) > 0;
}

// An attack, or work that the mission has put there.
bool has_something_to_decide(const Briefing& briefing) {
  return offers(briefing, Do::Attack) || offers(briefing, Do::Interact);
}

std::vector<Square> route_down(const Position& position, Square from, const Distances& to_goal) {
  if (to_goal[from] == kUnreachable) return {};
  std::vector<Square> squares(to_goal[from]);
  for (Square& square : squares) {
    const auto steps_left_by = [&](Direction way) {
      const Square next = beside(from, way);
      return position.are_adjacent(from, next) ? to_goal[next] : kUnreachable;
    };
    square = from = beside(from, std::ranges::min(position.map().steps(from), {}, steps_left_by));
  }
  return squares;
}

}  // namespace

Squares March::destinations(const Position& position, CharacterId character) {
  const Distances distances =
      position.map().distances(position.field[character].square, position.field.barricaded);
  const int speed = position.stat(character, Stat::Speed);
  Squares far;
  for (const Square square : position.map().floor()) {
    if (std::cmp_greater(distances[square], speed) && distances[square] != kUnreachable)
      far.add(square);
  }
  return far;
}

std::vector<Square> March::route(const Position& position, Square from, Square goal) {
  return route_down(position, from, position.map().distances(goal, position.field.barricaded));
}

bool March::can_set_out(const Position& position, const Briefing& briefing, CharacterId character,
                        Square goal) {
  March trial;
  trial.send(position, character, goal);
  return trial.step(position, briefing, character).has_value();
}

int March::steps_in_hand(const Position& position) {
  const Activation& activation = position.flow.activation.value();
  return activation.steps + activation.actions * position.stat(activation.character, Stat::Speed);
}

void March::send(const Position& position, CharacterId character, Square goal) {
  const Field& field = position.field;
  order_ = {character, field.mission, field.round, goal, position.aliens(), field.unfound.count()};
}

void March::stop() {
  if (order_) order_->is_stopped = true;
}

void March::take_over(CharacterId character) {
  if (order_) order_->taken_over.add(character);
}

void March::forget_what_is_over(const Position& position) {
  if (!is_under_way(position)) stop();
  if (position.field.phase == Phase::SetUp) order_.reset();
}

std::optional<Square> March::goal_for(const Position& position, CharacterId character) const {
  const Field& field = position.field;
  if (!order_ || order_->mission != field.mission || field.round > order_->round + 1)
    return std::nullopt;
  const int steps = position.map().distances(order_->goal)[field[character].square];
  return steps > kLead ? std::optional(order_->goal) : std::nullopt;
}

bool March::is_under_way(const Position& position) const {
  const Field& field = position.field;
  return order_ && !order_->is_stopped && order_->mission == field.mission &&
         order_->round == field.round && field.phase == Phase::Marines &&
         (position.aliens() - order_->known).empty() && order_->unfound == field.unfound.count();
}

bool March::marches(const Position& position, CharacterId character) const {
  if (order_.value().taken_over.contains(character)) return false;
  return character == order_.value().leader || (grunts_follow && !position.field[character].player);
}

std::optional<Option> March::answer(const Position& position, const Briefing& briefing) const {
  if (!is_under_way(position) || !position.flow.asking) return std::nullopt;
  const std::optional<CharacterId> character = position.flow.asking->task.character;
  switch (briefing.prompt) {
    case Prompt::Activate:
    case Prompt::Command: return next_grunt(position, briefing);
    case Prompt::Act:
      if (!character || !marches(position, *character)) return std::nullopt;
      return act(position, briefing, *character);
    default: return std::nullopt;
  }
}

std::optional<Option> March::act(const Position& position, const Briefing& briefing,
                                 CharacterId character) const {
  const bool is_leader = character == order_.value().leader;
  const bool has_an_action = offers(briefing, Do::Aim) || offers(briefing, Do::Rest);
  // Whoever was sent goes on past what the player could see when sending it.
  if (!is_leader && has_something_to_decide(briefing)) return std::nullopt;
  if (const std::optional<Option> move = step(position, briefing, character)) return move;
  if (!has_an_action) return if_offered(briefing, Do::Done);
  if (is_leader) return std::nullopt;
  return if_offered(briefing, position.field.endurance.exhausted > 0 ? Do::Rest : Do::Done);
}

// What is left of a move comes before a new one. Nobody walks into an arc, or out, unasked.
std::optional<Option> March::step(const Position& position, const Briefing& briefing,
                                  CharacterId character) const {
  const Field& field = position.field;
  const Square goal = order_.value().goal;
  const Distances distances = position.map().distances(goal, field.barricaded);
  const CharacterId leader = order_.value().leader;
  const bool follows = character != leader && field[leader].is_on_board();
  const int nearest = follows ? distances[field[leader].square] - kLead : 0;
  const auto way_left = [&](Square square) { return std::max<int>(distances[square], nearest); };
  const std::vector<Square> shown =
      follows ? std::vector<Square>() : route_down(position, field[character].square, distances);

  for (const Do kind : {Do::Step, Do::Move}) {
    const Offer* best = nullptr;
    int least = way_left(field[character].square);
    for (const Offer& offer : briefing.offers) {
      if (offer.option.kind() != kind || offer.sentry_shots > 0) continue;
      const Square to = offer.option.square();
      const bool is_allowed = std::cmp_greater_equal(distances[to], nearest) &&
                              (!is_exit(position, to) || is_exit(position, goal)) &&
                              position.aliens_beside(to).empty();
      const int left = is_exit(position, to) ? -1 : way_left(to);
      const bool wins_a_tie = best != nullptr && left == least && std::ranges::count(shown, to) > 0;
      if (!is_allowed || (left >= least && !wins_a_tie)) continue;
      least = left;
      best = &offer;
    }
    if (best != nullptr) return best->option;
  }
  return std::nullopt;
}

// Those in front go first, so as not to be in the way.
std::optional<Option> March::next_grunt(const Position& position, const Briefing& briefing) const {
  const Distances& distances = position.map().distances(order_.value().goal);
  Characters grunts;
  for (const Offer& offer : briefing.offers) {
    if (offer.option.kind() == Do::Pick && marches(position, offer.option.character()))
      grunts.add(offer.option.character());
  }
  if (grunts.empty()) return std::nullopt;
  return Option(Do::Pick, position.least(grunts, [&](Square square) { return distances[square]; }));
}

}  // namespace client
