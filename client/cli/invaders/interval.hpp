#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/invaders/table_decks.hpp"

namespace cli {

// One player's part between two games of a series: naming the number, and the swap (I14.3).
class Interval {
 public:
  // /swap, /out, /in, /deck or /ready.
  static bool is_command(std::string_view line);
  // Whether the line is one of those, and its time has yet to come. A script's lines wait for it.
  static bool is_early(std::string_view line, const client::Session& session);
  // What this player is to type now, if anything.
  static std::string advice(const client::Session& session, const client::Table& table);

  static void play_as_bot(client::Session& session, const client::Table& table, game::Random& whim);
  // Gives what to tell the player.
  std::string obey(std::string_view line, client::Session& session, const client::Table& table);

 private:
  base::Result<void> change(std::string_view verb, std::string_view words);
  std::string progress() const;

  std::optional<client::DeckEditor> swap_;
};

}  // namespace cli
