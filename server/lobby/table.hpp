#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/lobby/output.hpp"
#include "server/lobby/refusal.hpp"
#include "server/match/match.hpp"

namespace server {

// Logs name a table by this, never by its code, which would let a reader in.
enum class TableNumber : std::uint64_t {};

// Who sits and who watches at one match. The match starts when the seats are full.
class Table {
 public:
  Table(TableNumber number, wire::TableCode code, SharedRuleset ruleset, const game::Seed& seed);

  const Ruleset& ruleset() const { return *ruleset_; }
  std::optional<game::Seat> free_seat() const;
  std::size_t spectator_count() const { return spectators_.size(); }
  std::vector<ConnectionId> everyone() const;
  // Nobody is here, or only spectators of a match that can no longer begin.
  bool is_deserted() const;

  void seat_bot(game::Seat seat, game::Level level);
  void sit(ConnectionId id, const std::string& name, game::Seat seat, Output& out);
  void watch(ConnectionId id, Output& out);
  void leave(ConnectionId id, Output& out);

  Handled answer(ConnectionId id, wire::DecisionId decision, game::OptionIndex option, Output& out);
  // No option: the bot failed.
  void answer_for_bot(const BotTurn& turn, std::optional<game::OptionIndex> option, Output& out);

 private:
  struct Chair {
    pb::Roster::Seat::Holder holder = pb::Roster::Seat::NOBODY;
    std::string name;
    std::optional<ConnectionId> connection;
    std::optional<game::Level> bot;
  };

  Chair& chair(game::Seat seat) { return chairs_[std::to_underlying(seat)]; }
  std::optional<game::Seat> seat_of(ConnectionId id) const;
  void welcome(ConnectionId id, game::Viewer viewer, Output& out) const;
  void send_roster(Output& out) const;
  void deliver(const std::vector<Match::News>& all, Output& out);
  void guarded(Output& out, const std::function<void()>& work);

  TableNumber number_;
  wire::TableCode code_;
  SharedRuleset ruleset_;
  game::Seed seed_;
  std::vector<Chair> chairs_;
  std::vector<ConnectionId> spectators_;
  std::optional<Match> match_;
};

}  // namespace server
