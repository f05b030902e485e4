#pragma once

#include <utility>

#include "client/cli/text_player.hpp"
#include "client/core/mars/table.hpp"

namespace cli {

class MarsPlayer final : public TextPlayer {
 public:
  explicit MarsPlayer(std::ostream& out) : out_(out) {}

  void prompt(const client::Visit& visit) override;
  bool look_up(const client::Table& table, std::string_view line) override;
  void answer(client::Visit& visit, std::string_view line) override;
  base::Result<void> ask_for_a_hint(const client::Visit& visit) override;
  std::optional<std::string> take_hint(const client::Visit& /*visit*/) override {
    return std::exchange(hint_, std::nullopt);
  }
  std::string help() const override;

 private:
  void ask(const client::MarsTable& table, const client::Session& session);

  std::ostream& out_;
  std::optional<mars::View> asked_;  // a view settles the decision that it shows
  bool waiting_ = false;
  bool has_told_goals_ = false;
  std::optional<std::string> hint_;
};

}  // namespace cli
