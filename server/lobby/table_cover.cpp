// A cooperative table: bots that cover for people, and giving up together.

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "server/lobby/table.hpp"

namespace server {

using Code = pb::Refusal;
using game::Seat;

bool Table::is_cooperative() const { return match::is_cooperative(*terms_.ruleset); }

bool Table::has_covers() const { return stage() == wire::Stage::Playing && is_cooperative(); }

// Bots would otherwise play out a campaign that its people mean to go on with.
bool Table::bots_may_play() const {
  return !is_cooperative() || std::ranges::any_of(chairs_, [&](const Chair& each) {
    return each.connection && each.covered_from > house_.now;
  });
}

bool Table::may_be_covered(Seat seat) const {
  if (!has_covers() || chair(seat).holder != Holder::Person || match_->is_covered(seat)) {
    return false;
  }
  return chair(seat).is_away() || (is_stalled() && holds_up_play(seat));
}

Handled Table::set_cover(Seat sender, const pb::SetCover& request) {
  if (!is_cooperative()) return refuse(Code::NOT_COOPERATIVE);
  if (request.seat() >= chairs_.size()) return refuse(Code::NO_SUCH_PERSON);
  const auto seat = static_cast<Seat>(request.seat());
  const bool is_allowed = seat == sender || (request.covered() && may_be_covered(seat));
  if (!is_allowed) return refuse(Code::NOT_YOURS_TO_COVER);
  if (request.covered()) {
    chair(seat).covered_from = house_.now;
  } else {
    end_cover(seat);
  }
  return {};
}

void Table::cover_after(Seat seat, base::Duration wait) {
  if (!has_covers()) return;
  chair(seat).covered_from = std::min(chair(seat).covered_from, house_.now + wait);
  if (is_attended()) return;
  for (Chair& each : chairs_) each.covered_from = base::kNever;
}

// The first one back, as on another evening, should not set bots playing everyone else's turns.
void Table::wait_for_the_others() {
  if (!has_covers()) return;
  for (Chair& each : chairs_) {
    if (each.is_away()) each.covered_from = house_.now + house_.limits.regathering;
  }
}

void Table::end_cover(Seat seat) {
  if (!has_covers()) return;
  // Their time to think begins now, and not with the last move.
  if (std::exchange(chair(seat).covered_from, base::kNever) <= house_.now) idle_since_ = house_.now;
  match_->set_covered(seat, false, house_.now);
}

void Table::follow_covers() {
  if (!has_covers()) return;
  for (const Seat seat : all_seats()) {
    match_->set_covered(seat, chair(seat).covered_from <= house_.now, house_.now);
    const bool is_covered = match_->is_covered(seat);
    if (std::exchange(chair(seat).shown_as_covered, is_covered) != is_covered) {
      roster_at_ = house_.now;
    }
  }
}

base::Time Table::next_cover_due() const {
  base::Time due = base::kNever;
  for (const Chair& each : chairs_) {
    if (each.covered_from > house_.now) due = std::min(due, each.covered_from);
  }
  return due;
}

// Those who are away have a say too, since the match is theirs to come back to.
void Table::concede_together(Seat seat) {
  chair(seat).concedes = true;
  changed();
  const auto agrees = [](const Chair& each) {
    return each.holder != Holder::Person || each.concedes;
  };
  if (std::ranges::all_of(chairs_, agrees)) match_->make_void(match::kGivenUp, house_.now);
}

void Table::describe_cover(Seat seat, pb::Roster::Seat& out) const {
  if (!has_covers()) return;
  out.set_covered(match_->is_covered(seat));
  out.set_may_be_covered(may_be_covered(seat));
  out.set_concedes(chair(seat).concedes);
  if (!out.covered() && chair(seat).covered_from != base::kNever) {
    out.set_cover_in_ms(ms_until(chair(seat).covered_from));
  }
}

}  // namespace server
