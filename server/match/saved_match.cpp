#include "server/match/saved_match.hpp"

#include "common/match/record.hpp"
#include "server/match/journal.hpp"

namespace server {

namespace {

void restore_seat(MatchState& state, const pb::SavedMatch::Seat& in) {
  state.seats.at(in.seat()).answers_dropped = in.answers_dropped();
  const auto seat = static_cast<game::Seat>(in.seat());
  state.clocks.set_left(seat, base::from_ms(in.clock_ms()));
  state.orders.restore(seat, in);
  state.take_backs.set_times_asked(seat, in.take_backs_asked());
}

// Each clock goes back to what it showed when its seat was last saved or last answered.
void follow_journal(MatchState& state, const std::string& bytes, pb::Log& log) {
  const StoredJournal journal = read_journal(bytes);
  for (const pb::SavedMatch::Seat& seat : journal.readable.seats()) {
    if (seat.seat() < state.seats.size()) restore_seat(state, seat);
  }
  Recovery recovery = recover(*state.play, state.seats.size(), journal.readable);
  state.play = std::move(recovery.play);
  if (recovery.went_otherwise) state.head.set_rules_changed(true);
  for (pb::Entry& entry : recovery.entries) {
    state.clocks.set_left(match::seat_in(entry), base::from_ms(entry.clock_ms()));
    if (entry.kind() == pb::Entry::ANSWER) state.at(match::seat_in(entry)).answers_dropped = false;
    *log.add_entries() = std::move(entry);
  }
  if (!recovery.dropped_answers && !journal.is_cut_short) return;
  for (MatchState::Seat& seat : state.seats) seat.answers_dropped = true;
}

// Of a long match, whose first take-back would otherwise hold up every table. One that cannot be
// played again can still go on.
void take_snapshots(MatchState& state) try {
  if (state.outcome || state.head.rules_changed() ||
      state.log.standing() < match::Snapshots::kAnswersApart)
    return;
  std::ignore = state.rewind(state.log.standing());
} catch (const std::exception&) {
  state.snapshots = {};
}

}  // namespace

void save_seat(const MatchState& state, game::Seat seat, base::Time now,
               pb::SavedMatch::Seat& out) {
  out.set_seat(std::to_underlying(seat));
  out.set_clock_ms(base::to_ms(state.clocks.left(seat, now)));
  state.orders.save(seat, out);
  out.set_take_backs_asked(state.take_backs.times_asked(seat));
  out.set_answers_dropped(state.at(seat).answers_dropped);
}

void save_match(const MatchState& state, base::Time now, pb::SavedMatch& out) {
  *out.mutable_record() = state.record_less_content();
  if (state.play) state.play->save(*out.mutable_checkpoint());
  for (const game::Seat seat : state.all_seats()) save_seat(state, seat, now, *out.add_seats());
}

base::Result<MatchState> restore_match(const match::SharedRuleset& ruleset,
                                       const pb::SavedMatch& saved, const std::string& journal,
                                       game::Random& secrets) {
  pb::Record head = saved.record();
  pb::Log log;
  if (!wire::read(head.clock()) ||
      std::cmp_not_equal(head.players_size(), ruleset->sides().size()) ||
      !log.ParseFromString(head.log()) || (!saved.has_checkpoint() && !head.has_outcome())) {
    return base::failure("the saved match could not be read");
  }
  if (!head.has_outcome() && game::RulesVersion{head.rules_version()} != ruleset->version()) {
    head.set_rules_changed(true);
  }
  base::Result<match::SharedRuleset> with_decks = match::with_decks_of(head, ruleset);
  if (!with_decks) return std::unexpected(with_decks.error());
  head.clear_log();
  head.clear_outcome();
  MatchState state(std::move(*with_decks), std::move(head), secrets);
  if (saved.has_checkpoint()) {
    auto play = state.ruleset->resume(match::deal_seed(state.head), saved.checkpoint());
    if (!play) return std::unexpected(play.error());
    state.play = std::move(*play);
  }

  for (const pb::SavedMatch::Seat& seat : saved.seats()) restore_seat(state, seat);
  if (state.play) follow_journal(state, journal, log);
  for (const pb::Entry& entry : log.entries()) {
    if (match::is_answer(entry)) ++state.seats.at(entry.seat()).answers;
    state.log.append(entry);
  }
  if (saved.record().has_outcome()) state.outcome = match::read(saved.record().outcome());
  take_snapshots(state);
  return state;
}

}  // namespace server
