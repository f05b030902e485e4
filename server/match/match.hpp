#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "common/wire/frame.hpp"
#include "common/wire/protocol.hpp"
#include "server/match/ruleset.hpp"

namespace server {

// Checks answers against what was offered, and works out what each viewer is to be told.
class Match {
 public:
  enum class Verdict : std::uint8_t { Accepted, MatchOver, NotYourDecision, Stale, NoSuchOption };

  struct News {
    game::Viewer viewer;  // the spectators count as one, and share one frame
    wire::Frame frame;
    std::optional<wire::DecisionId> decision;
  };

  Match(std::unique_ptr<Play> play, std::size_t seats);

  // Anything but Accepted has changed nothing.
  Verdict answer(game::Seat seat, wire::DecisionId decision, game::OptionIndex option);

  // An update for each viewer who has something new to see. The others are told nothing, not even
  // that something happened.
  std::vector<News> publish();
  // Ends the match for a reason outside its rules. It reads nothing of the game, which may be at
  // fault.
  std::vector<News> abandon(game::Outcome outcome);
  // The last update again, with every event since the start.
  wire::Frame catch_up(game::Viewer viewer) const;

  BotThought think(game::Seat seat, game::Level level) { return play_->think(seat, level); }
  const std::optional<game::Outcome>& outcome() const { return outcome_; }

 private:
  // What one viewer was last told.
  struct Feed {
    game::Viewer viewer;
    std::uint64_t sequence = 0;
    std::string view;
    std::optional<std::string> briefing;  // of the decision that is open
    wire::DecisionId decision{};
  };

  bool refresh(Feed& feed) const;
  News news(const Feed& feed, std::size_t first_event) const;

  std::unique_ptr<Play> play_;
  std::vector<Feed> feeds_;  // by seat, then the spectators'
  std::size_t events_published_ = 0;
  std::optional<game::Outcome> outcome_;
};

}  // namespace server
