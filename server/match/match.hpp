#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/game/seats.hpp"
#include "common/match/log.hpp"
#include "common/match/ruleset.hpp"
#include "common/wire/protocol.hpp"
#include "proto/store.pb.h"
#include "server/match/clocks.hpp"
#include "server/match/refusal.hpp"

namespace server {

// One game between seats: it checks their answers, keeps their clocks and standing orders, and
// writes the log. It knows nothing of who sits where, or of connections.
class Match {
 public:
  // How long a standing order waits before it passes, so that it might be a person's doing.
  static constexpr std::chrono::milliseconds kShortestPause{500};
  static constexpr std::chrono::milliseconds kLongestPause{1500};

  // What has changed since the last was taken.
  struct News {
    pb::Log log;
    bool for_everyone = false;
    std::vector<game::Seat> for_seats;
    std::string journal;  // to append to what was last saved
    bool must_save = false;

    bool reaches(game::Viewer viewer) const;
    bool has_a_move() const;
  };

  // `head` is the record, but for its content, log and outcome. Any decks in it are legal.
  Match(const match::SharedRuleset& ruleset, const pb::Record& head, game::Random& secrets,
        base::Time now);
  static base::Result<Match> resume(const match::SharedRuleset& ruleset,
                                    const pb::SavedMatch& saved, const std::string& journal,
                                    game::Random& secrets, base::Time now);
  void save(pb::SavedMatch& out, base::Time now) const;

  Handled answer(game::Seat seat, wire::DecisionId decision, game::OptionIndex option,
                 base::Time now);
  // A bot's, for a seat that is covered.
  Handled answer_in_cover(game::Seat seat, wire::DecisionId decision, game::OptionIndex option,
                          base::Time now);
  // While it is covered, a seat's person is asked nothing, and is not waited for.
  void set_covered(game::Seat seat, bool covered, base::Time now);
  void set_order(game::Seat seat, wire::Order order, base::Time now);
  Handled ask_take_back(game::Seat seat, base::Time now);
  Handled reply_take_back(game::Seat seat, wire::TakeBackId id, bool allow, base::Time now);

  void forfeit(game::Seat loser, std::string_view reason, base::Time now);
  void make_void(std::string_view reason, base::Time now);
  // After a fault in the game's code, which is then never called again.
  void break_down(base::Time now);

  // Everyone is shown that they stand.
  void set_clocks_stopped(bool stopped, base::Time now);
  bool has_clocks() const { return clocks_.in_use(); }
  void hold_clocks(base::Time now) { clocks_.hold(now); }
  void release_clocks(base::Time now) { clocks_.release(now); }
  // Time that is provisional loses no game until it is confirmed. Otherwise it is given back.
  void set_time_provisional(game::Seat seat, bool provisional, base::Time now) {
    clocks_.set_provisional(seat, provisional, now);
  }
  void confirm_time(game::Seat seat, bool was_heard, base::Time now);
  // Makes stale every answer that the seat has on its way.
  void renumber(game::Seat seat);
  base::Time next_due() const;
  void tick(base::Time now);

  News take_news() { return std::exchange(news_, {}); }
  pb::Update update(game::Viewer viewer, const pb::Log& since, base::Time now) const;
  pb::Update catch_up(game::Viewer viewer, base::Time now) const;
  void add_hands(pb::Update& update) const;
  pb::Record record() const;

  const std::optional<game::Outcome>& outcome() const { return outcome_; }
  std::optional<game::TurnNumber> turn() const;  // none once it is over
  bool waits_for(game::Seat seat) const { return at(seat).choice.options > 0; }
  wire::DecisionId decision(game::Seat seat) const { return at(seat).decision; }
  bool is_covered(game::Seat seat) const;
  bool has_dropped_answers() const {
    return std::ranges::all_of(seats_, &SeatState::answers_dropped);
  }
  bool are_opponents(game::Seat one, game::Seat other) const;
  match::BotThought think(game::Seat seat, game::Level level) const;

 private:
  struct SeatState {
    bool is_bot = false;
    bool is_covered = false;
    match::Choice choice;
    wire::DecisionId decision{};  // the open one, or else the next
    std::uint32_t answers = 0;
    wire::Order order = wire::Order::AskIfAble;
    std::optional<game::TurnNumber> passing_in;
    std::optional<base::Time> passes_at;
    std::uint32_t take_backs_asked = 0;
    bool answers_dropped = false;  // by a recovery, and it has not answered since
  };
  struct TakeBack {
    game::Seat seat{};
    std::vector<game::Seat> awaited;
  };

  Match(match::SharedRuleset ruleset, pb::Record head, game::Random& secrets);

  SeatState& at(game::Seat seat) { return seats_[std::to_underlying(seat)]; }
  const SeatState& at(game::Seat seat) const { return seats_[std::to_underlying(seat)]; }
  auto all_seats() const { return game::seats(seats_.size()); }
  pb::Log whole_log() const;
  wire::Order order_of(game::Seat seat) const;

  Handled check(game::Seat seat, wire::DecisionId decision, game::OptionIndex option) const;
  void keep_to_limits(game::Seat seat, base::Time now);
  void take(pb::Entry::Kind kind, game::Seat seat, game::OptionIndex option, base::Time now);
  void excuse_from_take_back(game::Seat seat, base::Time now);
  void take_back_if_agreed(base::Time now);
  void note(pb::Entry entry);
  void look_ahead(base::Time now);
  void plan_pass(game::Seat seat, base::Time now);
  void end(game::Outcome outcome, base::Time now);
  void write(game::Seat seat, base::Time now, pb::SavedMatch::Seat& out) const;
  void read(const pb::SavedMatch::Seat& in);
  void follow_journal(const std::string& bytes, pb::Log& log);
  void describe_take_back(game::Seat viewer, pb::Update::TakeBack& out) const;

  match::SharedRuleset ruleset_;
  pb::Record head_;
  game::Random* secrets_;
  std::unique_ptr<match::Play> play_;  // null after a fault
  std::string log_;                    // a pb::Log, which is several times smaller when encoded
  std::vector<SeatState> seats_;
  Clocks clocks_;
  bool clocks_stopped_ = false;
  int round_ = 0;  // kept for an outcome that comes after a fault
  std::optional<TakeBack> take_back_;
  wire::TakeBackId take_back_id_{};
  std::optional<game::Outcome> outcome_;
  News news_;
};

}  // namespace server
