#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "client/cli/text_player.hpp"
#include "client/core/invaders/adviser.hpp"
#include "client/core/invaders/table.hpp"

namespace cli {

class InvadersPlayer final : public TextPlayer {
 public:
  explicit InvadersPlayer(
      std::ostream& out, std::function<void()> wake = [] {})
      : out_(out), adviser_(std::move(wake)) {}

  void follow(const client::Visit& visit) override { adviser_.catch_up(visit); }
  void prompt(const client::Visit& visit) override;
  bool look_up(const client::Table& table, std::string_view line) override;
  void answer(client::Visit& visit, std::string_view line) override;
  base::Result<void> ask_for_a_hint(const client::Visit& visit) override;
  bool is_thinking() const override { return adviser_.is_thinking(); }
  std::optional<std::string> take_hint(const client::Visit& visit) override;
  std::string help() const override;

  // Says nothing if this is the question that it last asked.
  void ask(const client::InvadersTable& table, const std::vector<client::GameClock>& clocks);
  // Gives the option that the line picks, or else says what is wanted.
  std::optional<invaders::Option> read(const client::InvadersTable& table, std::string_view line);

 private:
  void wait(const client::InvadersTable& table);

  std::ostream& out_;
  std::optional<std::pair<invaders::View, invaders::Briefing>> asked_;
  client::Adviser adviser_;
  bool hint_shown_ = false;
  bool waiting_ = false;
  std::optional<invaders::Option> losing_;  // picked, and waiting for a yes (I10.3)
};

}  // namespace cli
