#pragma once

#include <functional>
#include <memory>
#include <ostream>

#include "client/core/table_client.hpp"

namespace cli {

// Puts a game's decisions to a person, with their options numbered, and makes sense of the replies.
// Every client that it is given must be at that game's table.
class TextPlayer {
 public:
  explicit TextPlayer(std::ostream& out) : out_(out) {}
  TextPlayer(const TextPlayer&) = delete;
  TextPlayer& operator=(const TextPlayer&) = delete;
  virtual ~TextPlayer() = default;

  virtual void follow(const client::TableClient& /*table_client*/) {}  // whenever it has advanced
  // Asks the open question, or says who is being waited for; but neither twice running.
  virtual void prompt(const client::TableClient& table_client) = 0;
  // Answers a line such as "hand", and says whether it was one.
  bool look_up(const client::MatchModel& table, std::string_view line);
  // Gives the option that the line picks, or else says what is wanted.
  virtual std::optional<game::OptionIndex> read_answer(const client::MatchModel& table,
                                                       std::string_view line) = 0;
  // Where an option stands in the numbered list.
  virtual game::OptionIndex place_of(const client::MatchModel& /*table*/,
                                     game::OptionIndex option) const {
    return option;
  }
  // Reads a line that begins with a slash. Nothing: it is not one of this game's own.
  virtual std::optional<base::Result<client::Command>> command(const client::MatchModel& /*table*/,
                                                               std::string_view /*line*/) const {
    return std::nullopt;
  }

  virtual std::string help() const = 0;  // what can be typed in this game alone

 protected:
  std::ostream& out() const { return out_; }

 private:
  // Nothing: the line is no such question.
  virtual std::optional<std::string> reply_to(const client::MatchModel& table,
                                              std::string_view line) = 0;

  std::ostream& out_;
};

std::optional<game::OptionIndex> option_numbered(std::string_view word, std::size_t offered);

}  // namespace cli
