#pragma once

// A game with its types erased, which is all that the rest of the server sees of one.

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/game/random.hpp"
#include "common/game/seat.hpp"

namespace server {

// Holds a copy of one seat's view and nothing of the match, so it may run on any thread.
using BotThought = std::function<game::OptionIndex()>;

// One game in progress. Its secrets stay inside: whatever comes out is encoded for one viewer.
class Play {
 public:
  virtual ~Play() = default;

  virtual std::size_t option_count(game::Seat seat) const = 0;  // 0: it may not choose now
  virtual void apply(game::Seat seat, game::OptionIndex option) = 0;
  virtual std::optional<game::Outcome> outcome() const = 0;

  virtual std::string view(game::Viewer viewer) const = 0;
  virtual std::string briefing(game::Seat seat) const = 0;
  virtual std::size_t event_count() const = 0;
  virtual std::string event(std::size_t index, game::Viewer viewer) const = 0;

  virtual BotThought think(game::Seat seat, game::Level level) = 0;
};

// A game together with its content, such as Invaders with one card set.
class Ruleset {
 public:
  virtual ~Ruleset() = default;

  virtual std::string_view name() const = 0;
  virtual std::string_view content() const = 0;
  virtual std::span<const std::string_view> sides() const = 0;  // by seat
  virtual std::unique_ptr<Play> start(const game::Seed& seed) const = 0;
};

using SharedRuleset = std::shared_ptr<const Ruleset>;

}  // namespace server
