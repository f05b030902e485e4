#pragma once

#include <optional>
#include <vector>

#include "client/core/table.hpp"
#include "common/aliens/aliens.hpp"
#include "common/aliens/rules/briefing.hpp"
#include "common/aliens/text/log_text.hpp"

namespace client {

class AliensTable final : public Table {
 public:
  static base::Result<AliensTable> open(const Seating& seating);
  AliensTable(aliens::Aliens rules, const aliens::Setup& setup);

  aliens::Aliens game;
  aliens::View view;
  std::optional<aliens::Briefing> briefing;  // while this viewer is being asked
  // Followed one by one, they lead from the field before to this one. None after a jump.
  std::vector<aliens::Event> latest_events;
  std::vector<aliens::LogLine> log;

  const aliens::Content& content() const { return game.content(); }
  const aliens::Field& field() const { return view.board.field; }
  aliens::Position position() const { return {content(), view.board}; }
  const aliens::Offer* offer(aliens::Option option) const;
  // What `normal` would do. It takes no time to think, and always says the same.
  std::optional<aliens::Option> advice() const;

  base::Result<void> add_to_log(const std::vector<Happening>& happenings) override;
  bool foresee(game::OptionIndex answer) override;
  std::optional<game::OptionIndex> bots_answer(game::Level level, game::Random& random,
                                               const game::Interrupt& interrupt) const override;
  game::Viewer seat() const override { return view.viewer; }
  bool has_won() const override;
  int round() const override { return field().round; }
  const std::string& content_name() const override { return content().name; }
  std::size_t log_size() const override { return log.size(); }
  const std::string& log_text(std::size_t line) const override { return log[line].text; }
  bool ends_on_a_take_back() const override;
  bool deserves_a_look() const override;
  std::string open_hands_text() const override { return {}; }  // all are open anyway

 private:
  base::Result<void> read_game(const Update& update) override;
  // Only then may the bots be asked about it: a server could have sent anything.
  bool is_by_the_rules() const;

  bool follows_own_answer_ = false;  // the latest update
};

// As a table's set-up.
std::string encode_setup(const aliens::Setup& setup);

}  // namespace client
