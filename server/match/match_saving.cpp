// A match's way into the store, and back.

#include "common/match/record.hpp"
#include "server/match/journal.hpp"
#include "server/match/match.hpp"

namespace server {

void Match::write(game::Seat seat, base::Time now, pb::SavedMatch::Seat& out) const {
  const SeatState& state = at(seat);
  out.set_seat(std::to_underlying(seat));
  out.set_clock_ms(base::to_ms(clocks_.left(seat, now)));
  out.set_order(static_cast<pb::Order>(state.order));
  if (state.passing_in) out.set_passing_in_turn(std::to_underlying(*state.passing_in));
  out.set_take_backs_asked(state.take_backs_asked);
  out.set_answers_dropped(state.answers_dropped);
}

void Match::read(const pb::SavedMatch::Seat& in) {
  SeatState& state = seats_.at(in.seat());
  clocks_.set_left(static_cast<game::Seat>(in.seat()), base::from_ms(in.clock_ms()));
  state.order = in.order() == pb::ALWAYS_ASK ? wire::Order::AlwaysAsk : wire::Order::AskIfAble;
  state.passing_in.reset();
  if (in.has_passing_in_turn()) state.passing_in = game::TurnNumber{in.passing_in_turn()};
  state.take_backs_asked = in.take_backs_asked();
  state.answers_dropped = in.answers_dropped();
}

void Match::save(pb::SavedMatch& out, base::Time now) const {
  pb::Record& record = *out.mutable_record() = head_;
  record.set_log(log_);
  if (outcome_) match::write(*outcome_, *record.mutable_outcome());
  if (play_) play_->save(*out.mutable_checkpoint());
  for (const game::Seat seat : all_seats()) write(seat, now, *out.add_seats());
}

// Each clock goes back to what it showed when its seat was last saved or last answered.
void Match::follow_journal(const std::string& bytes, pb::Log& log) {
  const StoredJournal journal = read_journal(bytes);
  for (const pb::SavedMatch::Seat& seat : journal.readable.seats()) {
    if (seat.seat() < seats_.size()) read(seat);
  }
  Recovery recovery = recover(*play_, seats_.size(), journal.readable);
  play_ = std::move(recovery.play);
  if (recovery.went_otherwise) head_.set_rules_changed(true);
  for (pb::Entry& entry : recovery.entries) {
    clocks_.set_left(match::seat_in(entry), base::from_ms(entry.clock_ms()));
    if (entry.kind() == pb::Entry::ANSWER) at(match::seat_in(entry)).answers_dropped = false;
    *log.add_entries() = std::move(entry);
  }
  if (!recovery.dropped_answers && !journal.is_cut_short) return;
  for (SeatState& seat : seats_) seat.answers_dropped = true;
}

// It starts from the checkpoint, so only the journal's answers are given again under today's rules.
base::Result<Match> Match::resume(const match::SharedRuleset& ruleset, const pb::SavedMatch& saved,
                                  const std::string& journal, game::Random& secrets,
                                  base::Time now) {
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
  Match match(std::move(*with_decks), std::move(head), secrets);
  if (saved.has_checkpoint()) {
    auto play = match.ruleset_->resume(match::deal_seed(match.head_), saved.checkpoint());
    if (!play) return std::unexpected(play.error());
    match.play_ = std::move(*play);
  }

  for (const pb::SavedMatch::Seat& seat : saved.seats()) match.read(seat);
  if (match.play_) match.follow_journal(journal, log);
  for (const pb::Entry& entry : log.entries()) {
    if (match::is_answer(entry)) ++match.seats_.at(entry.seat()).answers;
  }
  match.log_ = log.SerializeAsString();

  if (saved.record().has_outcome()) {
    match.outcome_ = match::read(saved.record().outcome());
  } else {
    match.look_ahead(now);
  }
  return match;
}

}  // namespace server
