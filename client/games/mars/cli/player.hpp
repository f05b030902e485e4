#pragma once

#include <utility>

#include "client/cli/text_player.hpp"
#include "client/games/mars/model/model.hpp"

namespace cli {

class MarsPlayer final : public TextPlayer {
 public:
  explicit MarsPlayer(std::ostream& out) : out_(out) {}

  void prompt(const client::TableClient& table_client) override;
  bool look_up(const client::MatchModel& table, std::string_view line) override;
  std::optional<game::OptionIndex> read_answer(const client::MatchModel& model,
                                               std::string_view line) override;
  std::string help() const override;

 private:
  void ask(const client::MarsModel& table, const client::Session& session);

  std::ostream& out_;
  std::optional<mars::View> asked_;  // a view settles the decision that it shows
  bool waiting_ = false;
  bool has_told_goals_ = false;
};

}  // namespace cli
