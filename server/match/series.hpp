#pragma once

#include <optional>
#include <vector>

#include "common/match/deck_rules.hpp"
#include "common/match/ruleset.hpp"
#include "proto/store.pb.h"
#include "server/match/refusal.hpp"

namespace server {

// A best-of-three (I14.3): the score, the swap between games, and the games' records. A record
// holds both decks, so none is given out until the series is over.
class Series {
 public:
  static constexpr int kWinsNeeded = 2;

  explicit Series(match::SharedRuleset ruleset, pb::SavedSeries saved = {})
      : ruleset_(std::move(ruleset)), state_(std::move(saved)) {}

  const pb::SavedSeries& saved() const { return state_; }
  void describe(pb::Roster::Series& out) const;
  std::size_t memory_bytes() const;

  bool is_over() const { return state_.has_outcome(); }
  bool awaits_result() const { return state_.playing(); }
  // Who must say how many cards are swapped, until they have; and what they said.
  std::optional<game::Seat> namer() const;
  std::optional<game::SwapSize> swap() const;
  game::SwapSize largest_swap() const;

  // Gives the game's number, from 1.
  std::uint32_t begin_game();
  void note_result(pb::Record record);
  Handled name_swap(game::Seat seat, game::SwapSize cards);
  // Between games.
  void forfeit(game::Seat loser, std::string_view reason);
  void make_void(std::string_view reason);

  std::vector<pb::Record> records() const;
  // Once a game has ended.
  const std::string& first_deck(game::Seat seat) const {
    return state_.games(0).players(std::to_underlying(seat)).deck();
  }

 private:
  std::string_view side_of(game::Seat seat) const;
  // The first seat that does not play for this side.
  game::Seat opponent_of(std::string_view side) const;

  match::SharedRuleset ruleset_;
  pb::SavedSeries state_;
};

}  // namespace server
