#include "server/table/covers.hpp"

#include <algorithm>

namespace server {

using game::Seat;

// Bots would otherwise play out a campaign that its people mean to go on with.
bool Covers::bots_may_play() const {
  return !table_.is_cooperative() || std::ranges::any_of(table_.seats.all(), [&](Seat seat) {
    return table_.seats[seat].connection && at(seat).from > table_.now();
  });
}

bool Covers::may_be_covered(Seat seat) const {
  const Occupant& occupant = table_.seats[seat];
  if (!occupant.is_person() || table_.match->is_covered(seat)) return false;
  return occupant.is_away() || (deadlines_.is_stalled() && deadlines_.holds_up_play(seat));
}

Handled Covers::set(Seat sender, const pb::SetCover& request) {
  if (!table_.is_cooperative()) return refuse(Code::NOT_COOPERATIVE);
  if (request.seat() >= seats_.size()) return refuse(Code::NO_SUCH_PERSON);
  const auto seat = static_cast<Seat>(request.seat());
  const bool is_allowed = seat == sender || (request.covered() && may_be_covered(seat));
  if (!is_allowed) return refuse(Code::NOT_YOURS_TO_COVER);
  if (request.covered()) {
    at(seat).from = table_.now();
  } else {
    end(seat);
  }
  return {};
}

void Covers::begin_after(Seat seat, base::Duration wait) {
  if (!table_.is_playing_cooperatively()) return;
  at(seat).from = std::min(at(seat).from, table_.now() + wait);
  if (!table_.seats.is_anyone_connected()) cancel_all();
}

void Covers::note_return(Seat seat) {
  if (!table_.is_playing_cooperatively()) return;
  // The first one back, as on another evening, should not set bots playing everyone else's turns.
  for (const Seat each : table_.seats.all()) {
    if (table_.seats.is_anyone_connected() || !table_.seats[each].is_away()) continue;
    at(each).from = table_.now() + table_.limits().regathering;
  }
  end(seat);
}

void Covers::cancel_all() {
  for (Cover& each : seats_) each.from = base::kNever;
}

void Covers::end(Seat seat) {
  // Their time to think begins now, and not with the last move.
  if (std::exchange(at(seat).from, base::kNever) <= table_.now()) table_.idle_since = table_.now();
  table_.match->set_covered(seat, false, table_.now());
}

void Covers::apply() {
  if (!table_.is_playing_cooperatively()) return;
  for (const Seat seat : table_.seats.all()) {
    table_.match->set_covered(seat, at(seat).from <= table_.now(), table_.now());
    const bool is_covered = table_.match->is_covered(seat);
    if (std::exchange(at(seat).is_shown, is_covered) != is_covered) table_.roster_changed();
  }
}

base::Time Covers::next_due() const {
  base::Time due = base::kNever;
  for (const Cover& each : seats_) {
    if (each.from > table_.now()) due = std::min(due, each.from);
  }
  return due;
}

void Covers::describe(Seat seat, pb::Roster::Seat& out) const {
  if (!table_.is_playing_cooperatively()) return;
  out.set_covered(table_.match->is_covered(seat));
  out.set_may_be_covered(may_be_covered(seat));
  out.set_concedes(table_.seats[seat].concedes);
  if (!out.covered() && at(seat).from != base::kNever)
    out.set_cover_in_ms(table_.context.ms_until(at(seat).from));
}

}  // namespace server
