#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "client/cli/text_player.hpp"
#include "client/games/invaders/model/model.hpp"

namespace cli {

class InvadersPlayer final : public TextPlayer {
 public:
  using TextPlayer::TextPlayer;

  void prompt(const client::TableClient& table_client) override;
  std::optional<game::OptionIndex> read_answer(const client::MatchModel& model,
                                               std::string_view line) override;
  std::string help() const override;

  // Says nothing if this is the question that it last asked.
  void ask(const client::InvadersModel& table, const std::vector<client::GameClock>& clocks);

 private:
  std::optional<std::string> reply_to(const client::MatchModel& table,
                                      std::string_view line) override;
  void wait(const client::InvadersModel& table);

  std::optional<std::pair<invaders::View, invaders::Briefing>> asked_;
  bool waiting_ = false;
  std::optional<invaders::Option> losing_;  // picked, and waiting for a yes (I10.3)
};

}  // namespace cli
