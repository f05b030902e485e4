// What the server's operator sees and does.

#include "server/lobby/lobby.hpp"

namespace server {

Output Lobby::set_bans(Bans bans, base::Time now) {
  catch_up(now);
  house_.bans = std::move(bans);
  for (const auto& [id, guest] : guests_) {
    Handled admitted = house_.bans.admit(guest.visitor.address);
    if (admitted && guest.identified) admitted = house_.bans.admit(guest.visitor.key);
    if (!admitted) turn_down(id, admitted.error());
  }
  tables_.visit_all(&Table::follow_bans);
  return finish();
}

// It does not wait at the gate, since a pause is just what an operator may want to explain.
Output Lobby::announce(const std::string& text) const {
  pb::ServerMessage message;
  message.mutable_announcement()->set_text(text);
  Output out;
  tell_everyone(frame_of(message), out);
  return out;
}

Census Lobby::census() const {
  Census census{
      .connections = guests_.size(), .answers = house_.answers, .is_paused = pause_.has_value()};
  tables_.count(census);
  return census;
}

}  // namespace server
