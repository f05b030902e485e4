#pragma once

#include <utility>

#include "client/cli/text_player.hpp"
#include "client/games/mars/model/model.hpp"

namespace cli {

class MarsPlayer final : public TextPlayer {
 public:
  using TextPlayer::TextPlayer;

  void prompt(const client::TableClient& table_client) override;
  std::optional<game::OptionIndex> read_answer(const client::MatchModel& model,
                                               std::string_view line) override;
  std::string help() const override;

 private:
  std::optional<std::string> reply_to(const client::MatchModel& table,
                                      std::string_view line) override;
  void ask(const client::MarsModel& table, const client::Session& session);

  std::optional<mars::View> asked_;  // a view settles the decision that it shows
  bool waiting_ = false;
  bool has_told_goals_ = false;
};

}  // namespace cli
