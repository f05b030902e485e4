#pragma once

#include <optional>
#include <vector>

#include "server/table/covers.hpp"

namespace server {

// Asks bots for their decisions, once each, and gives the match their answers.
class BotTurns {
 public:
  BotTurns(TableState& table, const Covers& covers)
      : table_(table), covers_(covers), thinking_about_(table.seats.size()) {}

  void ask_those_due();
  // No option: the bot failed.
  void answer(const BotTurn& turn, std::optional<game::OptionIndex> option);

 private:
  TableState& table_;
  const Covers& covers_;
  std::vector<std::optional<wire::DecisionId>> thinking_about_;  // by seat
};

}  // namespace server
