#pragma once

#include <vector>

#include "server/table/deadlines.hpp"

namespace server {

// In a cooperative match: the seats that a bot plays for their people, or soon will.
class Covers {
 public:
  Covers(TableState& table, const Deadlines& deadlines)
      : table_(table), deadlines_(deadlines), seats_(table.seats.size()) {}

  Handled set(game::Seat sender, const pb::SetCover& request);
  void begin_after(game::Seat seat, base::Duration wait);
  void note_return(game::Seat seat);  // before it has its new connection
  void cancel_all();
  // Tells the match of those that have begun.
  void apply();

  bool bots_may_play() const;
  base::Time next_due() const;
  void describe(game::Seat seat, pb::Roster::Seat& out) const;

 private:
  struct Cover {
    base::Time from = base::kNever;
    bool is_shown = false;
  };

  Cover& at(game::Seat seat) { return seats_.at(std::to_underlying(seat)); }
  const Cover& at(game::Seat seat) const { return seats_.at(std::to_underlying(seat)); }
  bool may_be_covered(game::Seat seat) const;  // by another player
  void end(game::Seat seat);

  TableState& table_;
  const Deadlines& deadlines_;
  std::vector<Cover> seats_;
};

}  // namespace server
