#include "server/match/match.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "common/match/record.hpp"

namespace server {
namespace {

using Code = pb::Refusal;
using game::Seat;

// More than a client ever has answers on their way.
constexpr std::uint64_t kDecisionLeap = 1024;

}  // namespace

// Ids start at random, so that none from an earlier match, or from before a restart, will fit.
Match::Match(match::SharedRuleset ruleset, pb::Record head, game::Random& secrets)
    : ruleset_(std::move(ruleset)),
      head_(std::move(head)),
      secrets_(&secrets),
      clocks_(wire::read(head_.clock()).value(), ruleset_->sides().size()),
      take_back_id_{secrets.next()} {
  for (const pb::Record::Player& player : head_.players()) {
    const bool is_bot = player.key().empty();
    seats_.push_back({.is_bot = is_bot,
                      .decision = wire::DecisionId{secrets.next()},
                      .order = is_bot ? wire::Order::AlwaysAsk : wire::Order::AskIfAble});
  }
}

Match::Match(const match::SharedRuleset& ruleset, const pb::Record& head, game::Random& secrets,
             base::Time now)
    : Match(match::with_decks_of(head, ruleset).value(), head, secrets) {
  pb::Entry opening;
  opening.set_kind(pb::Entry::OPENING);
  opening.set_announced(true);
  play_ = ruleset_->start(match::deal_seed(head_), opening);
  note(std::move(opening));
  news_.must_save = true;
  look_ahead(now);
}

Handled Match::check(Seat seat, wire::DecisionId decision, game::OptionIndex option) const {
  if (outcome_) return refuse(Code::MATCH_OVER);
  if (!waits_for(seat)) return refuse(Code::NOT_YOUR_DECISION);
  if (decision != at(seat).decision) return refuse(Code::STALE_DECISION);
  if (std::to_underlying(option) >= at(seat).choice.options) return refuse(Code::NO_SUCH_OPTION);
  return {};
}

Handled Match::answer(Seat seat, wire::DecisionId decision, game::OptionIndex option,
                      base::Time now) {
  if (is_covered(seat)) return refuse(Code::NOT_YOUR_DECISION);
  Handled fits = check(seat, decision, option);
  if (fits) take(pb::Entry::ANSWER, seat, option, now);
  return fits;
}

Handled Match::answer_in_cover(Seat seat, wire::DecisionId decision, game::OptionIndex option,
                               base::Time now) {
  Handled fits = check(seat, decision, option);
  if (fits) take(pb::Entry::COVER, seat, option, now);
  return fits;
}

bool Match::is_covered(Seat seat) const {
  const SeatState& state = at(seat);
  return state.is_covered ||
         (!state.is_bot && state.answers >= match::kMaxCooperativeAnswersPerSeat);
}

void Match::set_covered(Seat seat, bool covered, base::Time now) {
  if (std::exchange(at(seat).is_covered, covered) != covered) {
    renumber(seat);
    news_.for_seats.push_back(seat);
  }
  if (take_back_ && is_covered(seat)) excuse_from_take_back(seat, now);
}

void Match::take(pb::Entry::Kind kind, Seat seat, game::OptionIndex option, base::Time now) {
  // Seats that choose at once keep their ids for as long as their decisions stay the same.
  std::vector<std::pair<Seat, std::string>> others;
  for (const Seat other : all_seats()) {
    if (other != seat && waits_for(other)) others.emplace_back(other, play_->briefing(other));
  }

  pb::Entry entry;
  entry.set_kind(kind);
  entry.set_seat(std::to_underlying(seat));
  entry.set_option(std::to_underlying(option));
  play_->apply(seat, option, entry);
  if (entry.announced()) {
    clocks_.credit_move(seat, now);
    // A move answers a request for a take-back. Another seat's pass only adds to what it would
    // undo, even by hand, or the asker could tell it from a standing order's.
    const bool by_asker = take_back_ && take_back_->seat == seat && kind == pb::Entry::ANSWER;
    if (by_asker || option != at(seat).choice.pass) take_back_.reset();
    if (take_back_) take_back_id_ = base::successor(take_back_id_);
  }
  entry.set_clock_ms(base::to_ms(clocks_.left(seat, now)));
  note(std::move(entry));

  at(seat).decision = base::successor(at(seat).decision);
  // The seat may have sent the steps of a play ahead, which must not fit its next decision.
  if (kind == pb::Entry::STANDING_ORDER) renumber(seat);
  at(seat).passes_at.reset();
  if (kind == pb::Entry::ANSWER) at(seat).answers_dropped = false;
  for (const auto& [other, briefing] : others) {
    if (play_->choice(other).options == 0 || play_->briefing(other) != briefing) renumber(other);
  }
  look_ahead(now);
  ++at(seat).answers;
  if (!outcome_) keep_to_limits(seat, now);
}

void Match::keep_to_limits(Seat seat, base::Time now) {
  std::size_t in_all = 0;
  for (const SeatState& each : seats_) in_all += each.answers;
  if (in_all >= match::kMaxAnswersInAll || log_.size() > match::kMaxLogBytes) {
    make_void(match::kTooLong, now);
  } else if (at(seat).answers == match::kMaxAnswersPerSeat && !match::is_cooperative(*ruleset_)) {
    forfeit(seat, game::kTooManyAnswers, now);
  }
}

void Match::note(pb::Entry entry) {
  news_.for_everyone = news_.for_everyone || entry.announced();
  for (const Seat seat : all_seats()) {
    if (!are_opponents(seat, match::seat_in(entry))) news_.for_seats.push_back(seat);
  }
  pb::Log piece;
  *piece.add_entries() = std::move(entry);
  const std::string bytes = piece.SerializeAsString();
  log_ += bytes;
  news_.journal += bytes;
  news_.log.mutable_entries()->AddAllocated(piece.mutable_entries()->ReleaseLast());
}

// Sees who must choose next, and sets their clocks and standing orders going.
void Match::look_ahead(base::Time now) {
  if (const std::optional<game::Outcome> outcome = play_->outcome()) {
    end(*outcome, now);
    return;
  }
  round_ = play_->round();
  for (const Seat seat : all_seats()) {
    at(seat).choice = play_->choice(seat);
    clocks_.set_running(seat, waits_for(seat) && !clocks_stopped_, now);
    plan_pass(seat, now);
  }
}

wire::Order Match::order_of(Seat seat) const {
  const bool passing = at(seat).passing_in && at(seat).passing_in == turn();
  return passing ? wire::Order::PassThisTurn : at(seat).order;
}

void Match::plan_pass(Seat seat, base::Time now) {
  SeatState& state = at(seat);
  const wire::Order order = order_of(seat);
  const bool passes =
      state.choice.pass && (order == wire::Order::PassThisTurn ||
                            (order == wire::Order::AskIfAble && state.choice.options == 1));
  if (!passes) state.passes_at.reset();
  if (!passes || state.passes_at) return;

  // Bots do not watch the time, so there is nothing to hide from them.
  const auto is_watching = [&](Seat other) {
    return are_opponents(seat, other) && !at(other).is_bot;
  };
  state.passes_at = now;
  if (std::ranges::any_of(all_seats(), is_watching)) {
    const std::size_t extra_ms = secrets_->below(base::to_ms(kLongestPause - kShortestPause));
    *state.passes_at += kShortestPause + base::from_ms(extra_ms);
  }
}

void Match::set_order(Seat seat, wire::Order order, base::Time now) {
  if (order == order_of(seat)) return;
  if (order == wire::Order::PassThisTurn) {
    at(seat).passing_in = turn();
  } else {
    at(seat).order = order;
    at(seat).passing_in.reset();
  }
  plan_pass(seat, now);
  news_.for_seats.push_back(seat);
  pb::Journal journal;
  write(seat, now, *journal.add_seats());
  news_.journal += journal.SerializeAsString();
}

bool Match::are_opponents(Seat one, Seat other) const {
  const std::span<const std::string_view> sides = ruleset_->sides();
  return sides[std::to_underlying(one)] != sides[std::to_underlying(other)];
}

void Match::forfeit(Seat loser, std::string_view reason, base::Time now) {
  game::Outcome outcome{.reason = std::string(reason), .rounds = round_};
  for (const Seat seat : all_seats()) {
    if (are_opponents(seat, loser)) outcome.winner = ruleset_->sides()[std::to_underlying(seat)];
  }
  end(std::move(outcome), now);
}

void Match::make_void(std::string_view reason, base::Time now) {
  end({.reason = std::string(reason), .rounds = round_}, now);
}

void Match::break_down(base::Time now) {
  play_.reset();
  const game::Outcome fault{.reason = std::string(game::kServerFault), .rounds = round_};
  end(outcome_.value_or(fault), now);
}

void Match::end(game::Outcome outcome, base::Time now) {
  outcome_ = std::move(outcome);
  take_back_.reset();
  for (const Seat seat : all_seats()) {
    at(seat).choice = {};
    at(seat).passes_at.reset();
    clocks_.set_running(seat, false, now);
  }
  news_.for_everyone = news_.must_save = true;
}

void Match::set_clocks_stopped(bool stopped, base::Time now) {
  if (!has_clocks() || outcome_ || std::exchange(clocks_stopped_, stopped) == stopped) return;
  look_ahead(now);
  news_.for_everyone = true;
}

void Match::confirm_time(Seat seat, bool was_heard, base::Time now) {
  if (was_heard) {
    if (clocks_.confirm(seat, now)) forfeit(seat, game::kOutOfTime, now);
  } else if (clocks_.give_back(seat, now)) {
    news_.for_everyone = true;
  }
}

void Match::renumber(Seat seat) {
  at(seat).decision = wire::DecisionId{std::to_underlying(at(seat).decision) + kDecisionLeap};
}

base::Time Match::next_due() const {
  base::Time due = base::kNever;
  for (const Seat seat : all_seats()) {
    due = std::min({due, clocks_.runs_out(seat), at(seat).passes_at.value_or(base::kNever)});
  }
  return due;
}

void Match::tick(base::Time now) {
  for (const Seat seat : all_seats()) {
    const base::Time runs_out = clocks_.runs_out(seat);
    if (at(seat).passes_at && *at(seat).passes_at <= std::min(now, runs_out)) {
      take(pb::Entry::STANDING_ORDER, seat, *at(seat).choice.pass, now);
      return;  // so that everyone is shown each pass by itself, as they would be a person's
    }
    if (runs_out <= now) forfeit(seat, game::kOutOfTime, now);
  }
}

std::optional<game::TurnNumber> Match::turn() const {
  return outcome_ ? std::nullopt : std::optional(play_->turn());
}

match::BotThought Match::think(Seat seat, game::Level level) const {
  return play_->think(seat, level, game::FastRandom(secrets_->next()));
}

}  // namespace server
