#pragma once

#include <memory>
#include <span>

#include "client/core/reel.hpp"

namespace client {

// What the clients need of a game to list it, sit at it and replay it. No two games share a code
// for a side, or for a way of ending.
struct KnownGame {
  struct Side {
    std::string_view code;
    std::string label;
    std::string wins;  // "Mankind wins"
    std::string wins_series;
  };

  std::string_view name;
  std::string_view title;
  std::vector<Side> (*sides)();
  std::optional<std::string> (*ending_text)(std::string_view code);
  // Whatever a set-up has that a player would want to know before sitting down.
  std::vector<std::string> (*terms)(const std::string& setup);
  base::Result<std::unique_ptr<Table>> (*open)(const Seating& seating);
  base::Result<std::unique_ptr<Reel>> (*reel)(const Seating& seating);
};

std::span<const KnownGame> known_games();  // the headline first
const KnownGame* game_named(std::string_view name);

base::Result<std::unique_ptr<Table>> open_table(const Seating& seating);
base::Result<std::unique_ptr<Reel>> open_reel(const Seating& seating);

}  // namespace client
