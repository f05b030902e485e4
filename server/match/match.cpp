#include "server/match/match.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "common/match/record.hpp"
#include "server/match/saved_match.hpp"

namespace server {
namespace {

using game::Seat;

// More than a client ever has answers on their way.
constexpr std::uint64_t kDecisionLeap = 1024;

}  // namespace

bool Match::News::reaches(game::Viewer viewer) const {
  return for_everyone || (viewer && std::ranges::count(for_seats, *viewer) > 0);
}

bool Match::News::has_a_move() const {
  return std::ranges::any_of(log.entries(), &pb::Entry::announced);
}

Match::Match(const match::SharedRuleset& ruleset, const pb::Record& head, game::Random& secrets,
             base::Time now)
    : Match(MatchState(match::with_decks_of(head, ruleset).value(), head, secrets), secrets) {
  pb::Entry opening;
  opening.set_kind(pb::Entry::OPENING);
  opening.set_announced(true);
  state_.play = state_.ruleset->start(match::deal_seed(state_.head), opening);
  append(std::move(opening));
  news_.must_save = true;
  open_decisions(now);
}

base::Result<Match> Match::resume(const match::SharedRuleset& ruleset, const pb::SavedMatch& saved,
                                  const std::string& journal, game::Random& secrets,
                                  base::Time now) {
  base::Result<MatchState> state = restore_match(ruleset, saved, journal, secrets);
  if (!state) return std::unexpected(state.error());
  Match match(std::move(*state), secrets);
  if (!match.outcome()) match.open_decisions(now);
  return match;
}

Handled Match::check(Seat seat, wire::DecisionId decision, game::OptionIndex option) const {
  if (state_.outcome) return refuse(Code::MATCH_OVER);
  if (!waits_for(seat)) return refuse(Code::NOT_YOUR_DECISION);
  if (decision != state_.at(seat).decision) return refuse(Code::STALE_DECISION);
  if (std::to_underlying(option) >= state_.at(seat).choice.options)
    return refuse(Code::NO_SUCH_OPTION);
  return {};
}

Handled Match::answer(Seat seat, wire::DecisionId decision, game::OptionIndex option,
                      base::Time now) {
  if (is_covered(seat)) return refuse(Code::NOT_YOUR_DECISION);
  Handled fits = check(seat, decision, option);
  if (fits) apply(pb::Entry::ANSWER, seat, option, now);
  return fits;
}

Handled Match::answer_in_cover(Seat seat, wire::DecisionId decision, game::OptionIndex option,
                               base::Time now) {
  Handled fits = check(seat, decision, option);
  if (fits) apply(pb::Entry::COVER, seat, option, now);
  return fits;
}

void Match::set_covered(Seat seat, bool covered, base::Time now) {
  if (std::exchange(state_.at(seat).is_covered, covered) != covered) {
    renumber(seat);
    news_.for_seats.push_back(seat);
  }
  if (is_covered(seat) && state_.take_backs.excuse(seat)) take_back_if_agreed(now);
}

void Match::apply(pb::Entry::Kind kind, Seat seat, game::OptionIndex option, base::Time now) {
  // Seats that choose at once keep their ids for as long as their decisions stay the same.
  std::vector<std::pair<Seat, std::string>> others;
  for (const Seat other : state_.all_seats()) {
    if (other != seat && waits_for(other)) others.emplace_back(other, state_.play->briefing(other));
  }

  pb::Entry entry;
  entry.set_kind(kind);
  entry.set_seat(std::to_underlying(seat));
  entry.set_option(std::to_underlying(option));
  state_.play->apply(seat, option, entry);
  if (entry.announced()) {
    state_.clocks.credit_move(seat, now);
    // A move answers a request for a take-back. Another seat's pass only adds to what it would
    // undo, even by hand, or the asker could tell it from a standing order's.
    const bool by_asker = state_.take_backs.asker() == seat && kind == pb::Entry::ANSWER;
    if (by_asker || option != state_.at(seat).choice.pass) state_.take_backs.drop();
    state_.take_backs.renumber();
  }
  entry.set_clock_ms(base::to_ms(state_.clocks.left(seat, now)));
  append(std::move(entry));
  state_.snapshots.note(state_.log.standing(), *state_.play);

  state_.at(seat).decision = base::successor(state_.at(seat).decision);
  // The seat may have sent the steps of a play ahead, which must not fit its next decision.
  if (kind == pb::Entry::STANDING_ORDER) renumber(seat);
  state_.orders.cancel_pass(seat);
  if (kind == pb::Entry::ANSWER) state_.at(seat).answers_dropped = false;
  for (const auto& [other, briefing] : others) {
    if (state_.play->choice(other).options == 0 || state_.play->briefing(other) != briefing)
      renumber(other);
  }
  open_decisions(now);
  ++state_.at(seat).answers;
  if (!state_.outcome) enforce_limits(seat, now);
}

void Match::enforce_limits(Seat seat, base::Time now) {
  std::size_t in_all = 0;
  for (const MatchState::Seat& each : state_.seats) in_all += each.answers;
  if (in_all >= match::kMaxAnswersInAll || state_.log.bytes().size() > match::kMaxLogBytes) {
    make_void(match::kTooLong, now);
  } else if (state_.at(seat).answers == match::kMaxAnswersPerSeat &&
             !match::is_cooperative(*state_.ruleset)) {
    forfeit(seat, game::kTooManyAnswers, now);
  }
}

void Match::append(pb::Entry entry) {
  news_.for_everyone = news_.for_everyone || entry.announced();
  for (const Seat seat : state_.all_seats()) {
    if (!are_opponents(seat, match::seat_in(entry))) news_.for_seats.push_back(seat);
  }
  news_.journal += state_.log.append(entry);
  *news_.log.add_entries() = std::move(entry);
}

// Sees who must choose next, and sets their clocks and standing orders going.
void Match::open_decisions(base::Time now) {
  if (const std::optional<game::Outcome> outcome = state_.play->outcome()) {
    end(*outcome, now);
    return;
  }
  round_ = state_.play->round();
  for (const Seat seat : state_.all_seats()) {
    state_.at(seat).choice = state_.play->choice(seat);
    state_.clocks.set_running(seat, waits_for(seat) && !clocks_stopped_, now);
    plan_pass(seat, now);
  }
}

void Match::plan_pass(Seat seat, base::Time now) {
  const bool passes = state_.orders.would_pass(seat, state_.at(seat).choice, state_.turn());
  if (!passes) state_.orders.cancel_pass(seat);
  if (!passes || state_.orders.passes_at(seat)) return;

  // Bots do not watch the time, so there is nothing to hide from them.
  const auto is_watching = [&](Seat other) {
    return are_opponents(seat, other) && !state_.at(other).is_bot;
  };
  base::Time time = now;
  if (std::ranges::any_of(state_.all_seats(), is_watching)) {
    const std::size_t extra_ms =
        secrets_->below(static_cast<std::size_t>(base::to_ms(kLongestPause - kShortestPause)));
    time += kShortestPause + base::from_ms(extra_ms);
  }
  state_.orders.pass_at(seat, time);
}

void Match::set_order(Seat seat, wire::Order order, base::Time now) {
  if (order == state_.orders.of(seat, state_.turn())) return;
  state_.orders.set(seat, order, state_.turn());
  plan_pass(seat, now);
  news_.for_seats.push_back(seat);
  pb::Journal journal;
  save_seat(state_, seat, now, *journal.add_seats());
  news_.journal += journal.SerializeAsString();
}

Handled Match::ask_take_back(Seat seat, base::Time now) {
  if (is_covered(seat)) return refuse(Code::NOT_YOUR_DECISION);
  if (Handled may = state_.take_backs.may_ask(seat); !may) return may;
  // It is done by playing the match again, which other rules might not do in the same way.
  if (state_.head.rules_changed() || !state_.log.answers_to_undo(seat)) {
    return refuse(Code::NOTHING_TO_TAKE_BACK);
  }
  std::vector<Seat> awaited;
  for (const Seat other : state_.all_seats()) {
    if (other != seat && !state_.at(other).is_bot && !is_covered(other)) awaited.push_back(other);
  }
  state_.take_backs.ask(seat, std::move(awaited));
  take_back_if_agreed(now);
  return {};
}

Handled Match::reply_take_back(Seat seat, wire::TakeBackId id, bool allow, base::Time now) {
  Handled replied = state_.take_backs.reply(seat, id, allow);
  if (replied) take_back_if_agreed(now);
  return replied;
}

void Match::take_back_if_agreed(base::Time now) {
  for (const Seat seat : state_.all_seats()) news_.for_seats.push_back(seat);
  const std::optional<Seat> asker = state_.take_backs.take_agreed();
  if (!asker) return;

  const MatchLog& log = state_.log;
  const std::size_t undone = log.answers_to_undo(*asker).value();
  for (const Seat seat : state_.all_seats()) {
    state_.clocks.take_back(seat, log.moves_among_last(undone, seat), now);
    state_.orders.forget_this_turn(seat);
    renumber(seat);
  }
  state_.play = state_.rewind(log.standing() - undone).value();

  pb::Entry entry;
  entry.set_kind(pb::Entry::TAKE_BACK);
  entry.set_seat(std::to_underlying(*asker));
  entry.set_undone(static_cast<std::uint32_t>(undone));
  entry.set_announced(true);
  append(std::move(entry));
  news_.must_save = true;
  open_decisions(now);
}

void Match::forfeit(Seat loser, std::string_view reason, base::Time now) {
  game::Outcome outcome{.reason = std::string(reason), .rounds = round_};
  for (const Seat seat : state_.all_seats()) {
    if (are_opponents(seat, loser))
      outcome.winner = state_.ruleset->sides()[std::to_underlying(seat)];
  }
  end(std::move(outcome), now);
}

void Match::make_void(std::string_view reason, base::Time now) {
  end({.reason = std::string(reason), .rounds = round_}, now);
}

void Match::end_after_fault(base::Time now) {
  state_.play.reset();
  const game::Outcome fault{.reason = std::string(game::kServerFault), .rounds = round_};
  end(state_.outcome.value_or(fault), now);
}

void Match::end(game::Outcome outcome, base::Time now) {
  state_.outcome = std::move(outcome);
  state_.snapshots = {};
  state_.take_backs.drop();
  for (const Seat seat : state_.all_seats()) {
    state_.at(seat).choice = {};
    state_.orders.cancel_pass(seat);
    state_.clocks.set_running(seat, false, now);
  }
  news_.for_everyone = news_.must_save = true;
}

void Match::set_clocks_stopped(bool stopped, base::Time now) {
  if (!has_clocks() || state_.outcome || std::exchange(clocks_stopped_, stopped) == stopped) return;
  open_decisions(now);
  news_.for_everyone = true;
}

void Match::confirm_time(Seat seat, bool was_heard, base::Time now) {
  if (was_heard) {
    if (state_.clocks.confirm(seat, now)) forfeit(seat, game::kOutOfTime, now);
  } else if (state_.clocks.give_back(seat, now)) {
    news_.for_everyone = true;
  }
}

void Match::renumber(Seat seat) {
  state_.at(seat).decision =
      wire::DecisionId{std::to_underlying(state_.at(seat).decision) + kDecisionLeap};
}

base::Time Match::next_due() const {
  base::Time due = base::kNever;
  for (const Seat seat : state_.all_seats()) {
    due = std::min(
        {due, state_.clocks.runs_out(seat), state_.orders.passes_at(seat).value_or(base::kNever)});
  }
  return due;
}

void Match::tick(base::Time now) {
  for (const Seat seat : state_.all_seats()) {
    const base::Time runs_out = state_.clocks.runs_out(seat);
    if (state_.orders.passes_at(seat).value_or(base::kNever) <= std::min(now, runs_out)) {
      apply(pb::Entry::STANDING_ORDER, seat, *state_.at(seat).choice.pass, now);
      return;  // so that everyone is shown each pass by itself, as they would be a person's
    }
    if (runs_out <= now) forfeit(seat, game::kOutOfTime, now);
  }
}

pb::Record Match::record() const {
  pb::Record record = state_.record_less_content();
  record.set_content(std::string(state_.ruleset->content()));
  return record;
}

match::BotThought Match::think(Seat seat, game::Level level) const {
  return state_.play->think(seat, level, game::FastRandom(secrets_->next()));
}

}  // namespace server
