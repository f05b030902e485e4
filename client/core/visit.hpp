#pragma once

#include <chrono>
#include <optional>

#include "client/core/session.hpp"
#include "client/core/table_model.hpp"

namespace client {

// A session at an Invaders table, shown at a pace that a person can follow.
class Visit {
 public:
  // `pace` is how long each move of another player stays on show before the next one.
  Visit(Session session, std::chrono::milliseconds pace);

  // Takes in at most one update, and says whether anything changed that might lead to more.
  bool advance(Clock::time_point now);
  void catch_up(Clock::time_point now);  // advances as far as the pace allows
  // When advance() next has something to do, even if nothing more arrives.
  std::optional<Clock::time_point> next_due() const;

  const Session& session() const { return session_; }
  // Once the match has begun.
  const TableModel* table() const { return table_ && table_->updates > 0 ? &*table_ : nullptr; }
  // Only when all that came before it has been shown, and the match did not end first.
  std::optional<std::string> failure() const;

  // A decision is open that is this player's to make.
  bool is_asking() const { return decision_ && !pass_at_ && !session_.failure(); }
  // Does nothing if the option is not on offer, or an answer is already on its way.
  void choose(invaders::Option option);

 private:
  void show(const Update& update, Clock::time_point now);
  void send(invaders::Option option);

  Session session_;
  std::chrono::milliseconds pace_;
  game::SecureRandom pauses_;
  std::optional<TableModel> table_;
  std::optional<wire::DecisionId> decision_;  // open, and not yet answered
  Clock::time_point shown_until_;
  std::optional<Clock::time_point> pass_at_;
};

}  // namespace client
