#pragma once

#include <memory>

#include "client/cli/deck_swap.hpp"
#include "client/core/games.hpp"

namespace cli {

// One player's part between two games of a series: naming the number, the swap, and getting ready.
class Interval {
 public:
  explicit Interval(client::GameId game);

  // /swap, /out, /in, /deck or /ready.
  static bool is_command(std::string_view line);
  // Whether the line is one of those, and its time has yet to come. A script's lines wait for it.
  static bool is_early(std::string_view line, const client::Session& session);

  // What this player is to type now, if anything.
  std::string advice(const client::Session& session, const client::MatchModel& table) const;
  // Gives what to tell the player.
  std::string obey(std::string_view line, client::Session& session,
                   const client::MatchModel& table);
  void play_as_bot(client::Session& session, const client::MatchModel& table,
                   game::Random& random) const;

 private:
  std::unique_ptr<DeckSwap> swap_;
};

}  // namespace cli
