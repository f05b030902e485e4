#pragma once

#include <utility>

#include "client/cli/text_player.hpp"
#include "client/games/aliens/model/model.hpp"

namespace cli {

class AliensPlayer final : public TextPlayer {
 public:
  using TextPlayer::TextPlayer;

  void follow(const client::TableClient& table_client) override;
  void prompt(const client::TableClient& table_client) override;
  std::optional<game::OptionIndex> read_answer(const client::MatchModel& model,
                                               std::string_view line) override;
  game::OptionIndex place_of(const client::MatchModel& table,
                             game::OptionIndex option) const override;
  std::optional<base::Result<client::Command>> command(const client::MatchModel& table,
                                                       std::string_view line) const override;
  std::string help() const override;

 private:
  std::optional<std::string> reply_to(const client::MatchModel& table,
                                      std::string_view line) override;
  void ask(const client::AliensModel& table);
  void set_the_scene(const client::AliensModel& table);
  void draw_map(const client::AliensModel& table, const aliens::Ask& open);

  std::optional<aliens::View> asked_;  // a view settles the decision that it shows
  int updates_ = 0;
  std::uint64_t pointers_shown_ = 0;
  bool draws_maps_ = true;  // unasked
  // What was last told unasked, so that nothing is told twice running.
  std::string waiting_;
  std::string briefing_;
  std::string scene_;
  std::optional<int> round_;
  bool has_drawn_all_ = false;  // of this mission's map
};

}  // namespace cli
