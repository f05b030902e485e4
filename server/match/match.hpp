#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/match/match_state.hpp"
#include "server/match/updates.hpp"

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
  void end_after_fault(base::Time now);

  // Everyone is shown that they stand.
  void set_clocks_stopped(bool stopped, base::Time now);
  bool has_clocks() const { return state_.clocks.in_use(); }
  void hold_clocks(base::Time now) { state_.clocks.hold(now); }
  void release_clocks(base::Time now) { state_.clocks.release(now); }
  // Time that is provisional loses no game until it is confirmed. Otherwise it is given back.
  void set_time_provisional(game::Seat seat, bool provisional, base::Time now) {
    state_.clocks.set_provisional(seat, provisional, now);
  }
  void confirm_time(game::Seat seat, bool was_heard, base::Time now);
  // Makes stale every answer that the seat has on its way.
  void renumber(game::Seat seat);
  base::Time next_due() const;
  void tick(base::Time now);

  News take_news() { return std::exchange(news_, {}); }
  const MatchState& state() const { return state_; }
  pb::Update update(game::Viewer viewer, const pb::Log& since, base::Time now) const {
    return update_for(state_, viewer, since, now);
  }
  WholeMatch catch_up(game::Viewer viewer, base::Time now) const {
    return whole_match_for(state_, viewer, now);
  }
  std::size_t memory_bytes() const {
    return state_.log.memory_bytes() + state_.snapshots.memory_bytes();
  }
  pb::Record record() const;

  const std::optional<game::Outcome>& outcome() const { return state_.outcome; }
  bool waits_for(game::Seat seat) const { return state_.waits_for(seat); }
  wire::DecisionId decision(game::Seat seat) const { return state_.at(seat).decision; }
  bool is_covered(game::Seat seat) const { return state_.is_covered(seat); }
  bool are_opponents(game::Seat one, game::Seat other) const {
    return state_.are_opponents(one, other);
  }
  int round() const { return round_; }
  match::BotThought think(game::Seat seat, game::Level level) const;

 private:
  Match(MatchState state, game::Random& secrets) : state_(std::move(state)), secrets_(&secrets) {}

  Handled check(game::Seat seat, wire::DecisionId decision, game::OptionIndex option) const;
  void apply(pb::Entry::Kind kind, game::Seat seat, game::OptionIndex option, base::Time now);
  void enforce_limits(game::Seat seat, base::Time now);
  void take_back_if_agreed(base::Time now);
  void append(pb::Entry entry);
  void open_decisions(base::Time now);
  void plan_pass(game::Seat seat, base::Time now);
  void end(game::Outcome outcome, base::Time now);

  MatchState state_;
  game::Random* secrets_;
  bool clocks_stopped_ = false;
  int round_ = 0;  // kept for an outcome that comes after a fault
  News news_;
};

}  // namespace server
