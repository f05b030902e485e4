// How long a table waits for anyone, and what happens then.

#include <algorithm>

#include "server/lobby/table.hpp"

namespace server {

using Code = pb::Refusal;
using game::Seat;
using wire::Stage;

Handled Table::claim(Seat seat) {
  for (const Seat other : all_seats()) {
    if (!match_->are_opponents(seat, other) || claimable_at(other) > house_.now) continue;
    if (stage() == Stage::Playing) {
      match_->forfeit(other, game::kForfeit, house_.now);
    } else {
      series_->forfeit(other, game::kForfeit);
      series_changed();
    }
    return {};
  }
  return refuse(Code::TOO_EARLY_TO_CLAIM);
}

// No clock runs between games.
base::Time Table::stalls_at() const {
  if (has_covers()) return idle_since_ + house_.limits.one_cooperative_move;
  const wire::ClockRule& clock = terms_.settings.clock;
  if (stage() == Stage::Interval && is_by_correspondence()) return idle_since_ + clock.time;
  const bool unclocked = stage() == Stage::Interval ||
                         (stage() == Stage::Playing && clock.kind == wire::ClockRule::Kind::None);
  return unclocked ? idle_since_ + house_.limits.one_move_with_no_clock : base::kNever;
}

bool Table::holds_up_play(Seat seat) const {
  if (stage() == Stage::Playing) return match_->waits_for(seat);
  const auto is_awaited = [&](Seat each) { return is_awaited_between_games(each); };
  return is_awaited(seat) && !std::ranges::all_of(all_seats(), is_awaited);
}

// Nobody loses, by a claim or on time, a game that they could not know had gone on. But with days
// for each move, players expect that of a server that is always there.
bool Table::is_waiting_for(Seat seat) const {
  return chair(seat).is_away() && chair(seat).is_excused && !is_cooperative() &&
         (!is_by_correspondence() || house_.limits.owner) && house_.bans.admit(chair(seat).key) &&
         house_.bans.admit(chair(seat).address);
}

void Table::follow_bans() {
  if (std::ranges::any_of(chairs_, &Chair::is_excused)) roster_at_ = house_.now;
}

void Table::hear_from(ConnectionId id) {
  if (const game::Viewer seat = seat_of(id)) account_for_silence(*seat, Departure::HungUp);
}

// On a line that is ours, a seat pays only for time through which it has been heard.
void Table::account_for_silence(Seat seat, Departure how) {
  const base::Duration silence = house_.now - std::exchange(chair(seat).heard_at, house_.now);
  if (stage() != Stage::Playing) return;
  match_->confirm_time(seat, how == Departure::HungUp && silence <= kSilence, house_.now);
}

void Table::excuse_those_away() {
  for (const Seat seat : all_seats()) {
    if (!match_ || !chair(seat).is_away()) continue;
    chair(seat).is_excused = true;
    roster_at_ = house_.now;
  }
}

// Nobody was kept waiting at an empty table, so being the first back earns no claim.
void Table::note_return_to_empty_table() {
  if (stage() == Stage::Interval && is_by_correspondence()) return;
  const base::Time empty_since = std::ranges::max(chairs_, {}, &Chair::away_since).away_since;
  if (house_.now - empty_since >= house_.limits.away_in_a_match) excuse_those_away();
  idle_since_ = house_.now;
  for (Chair& each : chairs_) each.away_since = house_.now;
  wait_for_the_others();
}

// With days for each move, players are expected to be away.
base::Time Table::claimable_at(Seat seat) const {
  if (!is_under_way(stage()) || is_cooperative() || is_waiting_for(seat)) return base::kNever;
  if (is_stalled() && holds_up_play(seat)) return house_.now;
  return chair(seat).is_away() && !is_by_correspondence()
             ? chair(seat).away_since + house_.limits.away_in_a_match
             : base::kNever;
}

base::Time Table::given_up_at(const Chair& chair) const {
  if (match_ || !chair.is_away() || is_by_correspondence()) return base::kNever;
  return chair.away_since + house_.limits.away_before_a_match;
}

base::Time Table::idle_until() const {
  if (has_covers()) return idle_since_ + house_.limits.idle_cooperative_match;
  return idle_since_ +
         (is_under_way(stage()) ? house_.limits.idle_match : house_.limits.idle_table);
}

base::Time Table::next_due() const {
  base::Time due = std::min({save_at_, roster_at_, idle_until(), next_cover_due()});
  for (const Chair& each : chairs_) due = std::min(due, given_up_at(each));
  if (match_) due = std::min(due, match_->next_due());
  if (hand_delay_) due = std::min(due, hand_delay_->next_due(match_->turn()));
  return is_stalled() ? due : std::min(due, stalls_at());
}

void Table::tick() {
  const base::Time now = house_.now;
  if (stage() == Stage::Playing) {
    match_->tick(now);
    if (!match_->outcome() && now >= idle_until()) match_->make_void(game::kAbandoned, now);
  } else if (stage() == Stage::Interval && now >= idle_until()) {
    series_->make_void(game::kAbandoned);
    series_changed();
  } else if (now >= idle_until()) {
    close();
  }
  for (const Seat seat : all_seats()) {
    if (!closed_ && now >= given_up_at(chair(seat))) give_up(seat);
  }
}

}  // namespace server
