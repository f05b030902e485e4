#pragma once

#include <utility>

#include "client/cli/text_player.hpp"
#include "client/core/aliens/table.hpp"

namespace cli {

class AliensPlayer final : public TextPlayer {
 public:
  explicit AliensPlayer(std::ostream& out) : out_(out) {}

  void follow(const client::Visit& visit) override;
  void prompt(const client::Visit& visit) override;
  bool look_up(const client::Table& table, std::string_view line) override;
  void answer(client::Visit& visit, std::string_view line) override;
  std::optional<base::Result<client::Command>> command(const client::Table& table,
                                                       std::string_view line) const override;
  base::Result<void> ask_for_a_hint(const client::Visit& visit) override;
  std::optional<std::string> take_hint(const client::Visit& /*visit*/) override {
    return std::exchange(hint_, std::nullopt);
  }
  std::string help() const override;

 private:
  void ask(const client::AliensTable& table);
  void set_the_scene(const client::AliensTable& table);
  void draw_map(const client::AliensTable& table, const aliens::Ask& open);

  std::ostream& out_;
  std::optional<aliens::View> asked_;  // a view settles the decision that it shows
  int updates_ = 0;
  std::uint64_t pointers_shown_ = 0;
  bool draws_maps_ = true;  // unasked
  std::optional<std::string> hint_;
  // What was last told unasked, so that nothing is told twice running.
  std::string waiting_;
  std::string briefing_;
  std::string scene_;
  std::optional<int> round_;
  bool has_drawn_all_ = false;  // of this mission's map
};

}  // namespace cli
