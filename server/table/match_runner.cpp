#include "server/table/match_runner.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "common/wire/enum_cast.hpp"

namespace server {

using game::Seat;
using wire::Stage;

Handled MatchRunner::answer(Seat seat, const pb::Answer& request) {
  Handled taken = table_.match->answer(seat, wire::DecisionId{request.decision_id()},
                                       game::OptionIndex{request.option()}, table_.now());
  // Whoever plays on has thought better of giving up.
  if (taken && std::exchange(table_.seats[seat].concedes, false)) table_.changed();
  return taken;
}

Handled MatchRunner::set_order(Seat seat, const pb::SetOrder& request) {
  const std::optional<wire::Order> order = wire::from_proto<wire::Order>(request.order());
  if (!order) return refuse(Code::UNKNOWN_REQUEST);
  table_.match->set_order(seat, *order, table_.now());
  return {};
}

Handled MatchRunner::reply_take_back(Seat seat, const pb::ReplyTakeBack& request) {
  return table_.match->reply_take_back(seat, wire::TakeBackId{request.id()}, request.allow(),
                                       table_.now());
}

Handled MatchRunner::concede(Seat seat, const pb::Concede& request) {
  // It may have been meant for the game that has just ended, so the series must be named.
  if (table_.stage() == Stage::Interval && !request.series()) return refuse(Code::MATCH_OVER);
  if (!table_.is_cooperative()) {
    forfeit(seat, game::kConceded);
    return {};
  }
  // Those who are away have a say too, since the match is theirs to come back to.
  table_.seats[seat].concedes = true;
  table_.changed();
  const auto agrees = [](const Occupant& each) { return !each.is_person() || each.concedes; };
  if (std::ranges::all_of(table_.seats, agrees)) make_void(match::kGivenUp);
  return {};
}

Handled MatchRunner::claim(Seat seat) {
  for (const Seat other : table_.seats.all()) {
    if (!table_.match->are_opponents(seat, other) || deadlines_.claimable_at(other) > table_.now())
      continue;
    forfeit(other, game::kForfeit);
    return {};
  }
  return refuse(Code::TOO_EARLY_TO_CLAIM);
}

Handled MatchRunner::name_swap(Seat seat, const pb::NameSwap& request) {
  if (table_.stage() == Stage::Playing) return refuse(Code::MATCH_IN_PROGRESS);
  Handled named = table_.series->name_swap(seat, game::swap_size(request.cards()));
  if (named) series_changed();
  return named;
}

// To give up at once costs a stranger as much as never getting ready does.
bool MatchRunner::spoils_a_quick_match(Seat loser) const {
  return table_.terms.is_quick_match && table_.games_before == 0 && table_.match->round() <= 1 &&
         table_.seats[loser].origin != table_.seats[opposite(loser)].origin;
}

void MatchRunner::forfeit(Seat loser, std::string_view reason) {
  if (table_.stage() == Stage::Playing) {
    if (spoils_a_quick_match(loser))
      table_.context.queue.suspend(table_.seats[loser].visitor(), table_.now());
    table_.match->forfeit(loser, reason, table_.now());
  } else {
    table_.series.value().forfeit(loser, reason);
    series_changed();
  }
}

void MatchRunner::make_void(std::string_view reason) {
  if (table_.stage() == Stage::Playing) {
    table_.match->make_void(reason, table_.now());
  } else {
    table_.series.value().make_void(reason);
    series_changed();
  }
}

void MatchRunner::follow_series() {
  if (!table_.series || !table_.match->outcome()) return;
  Series& series = *table_.series;
  if (series.awaits_result()) {
    series.note_result(table_.match->record());
    series_changed();
  }
  if (const auto namer = series.namer(); namer && table_.seats[*namer].is_bot()) {
    series.name_swap(*namer, game::usual_swap(series.largest_swap())).value();
    series_changed();
  }
}

void MatchRunner::series_changed() {
  table_.idle_since = table_.now();
  table_.changed();
  if (!table_.series->is_over()) return;
  table_.records_due = true;
  // Being ready for the next game was no offer of a rematch, which begins with the first decks.
  for (const Seat seat : table_.seats.all()) {
    table_.seats[seat].randomness.reset();
    table_.seats[seat].deck = table_.series->first_deck(seat);
  }
}

void MatchRunner::end_after_fault() {
  if (table_.stage() == Stage::Interval && !table_.series->awaits_result())
    make_void(game::kServerFault);
  table_.match->end_after_fault(table_.now());
  // A rematch that began now would run the game's code with nothing to catch a second fault.
  for (Occupant& each : table_.seats) each.randomness.reset();
}

}  // namespace server
