#pragma once

#include <functional>
#include <memory>
#include <ostream>

#include "client/core/visit.hpp"

namespace cli {

// Puts a game's decisions to a person, with their options numbered, and makes sense of the replies.
// Every visit that it is given must be at that game's table.
class TextPlayer {
 public:
  TextPlayer() = default;
  TextPlayer(const TextPlayer&) = delete;
  TextPlayer& operator=(const TextPlayer&) = delete;
  virtual ~TextPlayer() = default;

  virtual void follow(const client::Visit& /*visit*/) {}  // whenever it has advanced
  // Asks the open question, or says who is being waited for; but neither twice running.
  virtual void prompt(const client::Visit& visit) = 0;
  // Answers a line such as "hand", and says whether it was one.
  virtual bool look_up(const client::Table& table, std::string_view line) = 0;
  // Gives the option that the line picks, or else says what is wanted.
  virtual void answer(client::Visit& visit, std::string_view line) = 0;
  // Reads a line that begins with a slash. Nothing: it is not one of this game's own.
  virtual std::optional<base::Result<client::Command>> command(const client::Table& /*table*/,
                                                               std::string_view /*line*/) const {
    return std::nullopt;
  }

  virtual base::Result<void> ask_for_a_hint(const client::Visit& visit) = 0;
  virtual bool is_thinking() const { return false; }
  virtual std::optional<std::string> take_hint(const client::Visit& visit) = 0;

  virtual std::string help() const = 0;  // what can be typed in this game alone
};

// `wake` is called, from another thread, when a hint is ready.
std::unique_ptr<TextPlayer> text_player_for(const client::Table& table, std::ostream& out,
                                            std::function<void()> wake);

std::optional<game::OptionIndex> option_numbered(std::string_view word, std::size_t offered);
std::string numbered_hint(const std::string& hint, game::OptionIndex option);

}  // namespace cli
