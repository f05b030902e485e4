#include "server/match/standing_orders.hpp"

#include "common/wire/enum_cast.hpp"

namespace server {

wire::Order StandingOrders::of(game::Seat seat, Turn turn) const {
  return turn && at(seat).passing_in == turn ? wire::Order::PassThisTurn : at(seat).order;
}

void StandingOrders::set(game::Seat seat, wire::Order order, Turn turn) {
  if (order == wire::Order::PassThisTurn) {
    at(seat).passing_in = turn;
  } else {
    at(seat).order = order;
    at(seat).passing_in.reset();
  }
}

bool StandingOrders::would_pass(game::Seat seat, const match::Choice& choice, Turn turn) const {
  const wire::Order order = of(seat, turn);
  return choice.pass && (order == wire::Order::PassThisTurn ||
                         (order == wire::Order::AskIfAble && choice.options == 1));
}

void StandingOrders::save(game::Seat seat, pb::SavedMatch::Seat& out) const {
  out.set_order(wire::to_proto<pb::Order>(at(seat).order));
  if (const Turn turn = at(seat).passing_in) out.set_passing_in_turn(std::to_underlying(*turn));
}

void StandingOrders::restore(game::Seat seat, const pb::SavedMatch::Seat& in) {
  at(seat) = {.order =
                  in.order() == pb::ALWAYS_ASK ? wire::Order::AlwaysAsk : wire::Order::AskIfAble};
  if (in.has_passing_in_turn()) at(seat).passing_in = game::TurnNumber{in.passing_in_turn()};
}

}  // namespace server
