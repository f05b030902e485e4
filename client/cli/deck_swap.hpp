#pragma once

#include <string>

#include "client/core/match_model.hpp"
#include "client/core/session.hpp"

namespace cli {

// One player's swap of cards between two games of a series. This one is for a game with no decks.
class DeckSwap {
 public:
  using Session = client::Session;
  using MatchModel = client::MatchModel;

  DeckSwap() = default;
  DeckSwap(const DeckSwap&) = delete;
  DeckSwap& operator=(const DeckSwap&) = delete;
  virtual ~DeckSwap() = default;

  virtual bool is_due(const Session& /*session*/, const MatchModel& /*table*/) const {
    return false;
  }
  // Each gives the deck for Ready. A failure says what is still to be done.
  virtual std::string bots_deck(const Session& /*session*/, const MatchModel& /*table*/,
                                game::Random& /*random*/) const {
    return "";
  }
  virtual base::Result<std::string> finished_deck(const Session& /*session*/,
                                                  const MatchModel& /*table*/) {
    return "";
  }

  // For /deck, /out and /in. Gives what to tell the player; nothing if the game has no say in it.
  virtual std::optional<std::string> obey(std::string_view /*verb*/, std::string_view /*words*/,
                                          const Session& /*session*/, const MatchModel& /*table*/) {
    return std::nullopt;
  }
};

}  // namespace cli
