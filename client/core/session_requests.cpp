// What a session asks of its server.

#include "client/core/connection.hpp"
#include "client/core/messages.hpp"
#include "client/core/session.hpp"
#include "client/core/witness.hpp"

namespace client {

Session::Duty Session::duty() const {
  if (!can_act() || !has_roster_ || !seating_->seat || roster_.stage != wire::Stage::Interval) {
    return Duty::None;
  }
  if (roster_.series->namer == seating_->seat && !named_swap_) return Duty::NameSwap;
  return roster_.series->swap && !said_ready_ && !own_seat().is_ready ? Duty::GetReady : Duty::None;
}

// A seat that cannot be played is given up, so that its table does not wait for nothing.
void Session::get_ready_at_once() {
  if (own_seat().is_ready) return;
  Ready ready = *player_.ready_at_once;
  base::Result<std::string> deck = player_.deck ? player_.deck(*seating_) : ready.deck;
  if (!deck) {
    send(LeaveForGood{});
    fail({.text = deck.error()});
    return;
  }
  ready.deck = std::move(*deck);
  send(ready);
}

void Session::answer(wire::DecisionId decision, game::OptionIndex option) {
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(std::to_underlying(decision));
  message.mutable_answer()->set_option(std::to_underlying(option));
  witness_->answered(decision, option);
  connection_->send(message);
}

// Leaving and saying ready change this client too, so it must not be left to the server to refuse.
bool Session::may_send(const Command& command) {
  const bool ready = std::holds_alternative<Ready>(command);
  const bool is_seated = seating_ && seating_->seat;
  const bool leaves =
      std::holds_alternative<LeaveForGood>(command) || std::holds_alternative<LeaveForNow>(command);
  // Only the roster says whether a match is on.
  if (!can_act() || ((ready || (leaves && is_seated)) && !has_roster_)) {
    notice_ = base::tr("That cannot be done until the server is back.");
    return false;
  }
  const bool gives_up_seat =
      std::holds_alternative<LeaveForGood>(command) ||
      (std::holds_alternative<LeaveForNow>(command) && !roster_.is_cooperative());
  if (is_seated && is_under_way(roster_.stage) && gives_up_seat) {
    notice_ = base::tr("A seat cannot be given up during a match. Concede first.");
    return false;
  }
  return !ready || (roster_.stage != wire::Stage::Playing && !own_seat().is_ready);
}

void Session::send(const Command& command) {
  if (const auto* mute = std::get_if<Mute>(&command)) {
    chat_.toggle_mute(mute->person);
    return;
  }
  if (!may_send(command)) return;
  pb::ClientMessage message = encode(command);
  if (message.has_ready()) {
    said_ready_ = true;
    message.mutable_ready()->set_commitment(roster_.commitment);
    message.mutable_ready()->set_randomness(
        witness_->randomness_for(roster_, message.ready().deck()));
  }
  if (const auto* wish = std::get_if<SetOrder>(&command);
      wish != nullptr && wish->order != wire::Order::PassThisTurn) {
    player_.order = wish->order;
  }
  named_swap_ = named_swap_ || message.has_name_swap();
  connection_->send(message);
  if (message.has_leave()) {
    has_left_ = true;
    keeps_seat_ = roster_.stage == wire::Stage::Playing;
    online_ = false;
    connection_->hang_up();
  }
}

}  // namespace client
