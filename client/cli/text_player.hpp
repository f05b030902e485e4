#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "client/core/table_model.hpp"

namespace cli {

// Puts the open decision to a person, with its options numbered, and makes sense of the replies.
class TextPlayer {
 public:
  explicit TextPlayer(std::ostream& out) : out_(out) {}

  // Says nothing if this is the question that it last asked.
  void ask(const client::TableModel& table, const std::vector<client::GameClock>& clocks);
  // Says who is being waited for, once between one question and the next.
  void wait(const client::TableModel& table);
  // Answers a line such as "hand", and says whether it was one.
  bool look_up(const client::TableModel& table, std::string_view line);
  // Gives the option that the line picks, or else says what is wanted.
  std::optional<invaders::Option> read(const client::TableModel& table, std::string_view line);

 private:
  std::ostream& out_;
  std::optional<std::pair<invaders::View, invaders::Briefing>> asked_;
  bool waiting_ = false;
  std::optional<invaders::Option> losing_;  // picked, and waiting for a yes (I10.3)
};

}  // namespace cli
