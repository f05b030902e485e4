#pragma once

#include <optional>
#include <vector>

#include "client/core/table.hpp"
#include "common/mars/mars.hpp"
#include "common/mars/rules/briefing.hpp"
#include "common/mars/text/log_text.hpp"

namespace client {

class MarsTable final : public Table {
 public:
  static base::Result<MarsTable> open(const Seating& seating);
  MarsTable(mars::Mars rules, const mars::Setup& setup);

  mars::Mars game;
  mars::View view;
  std::optional<mars::Briefing> briefing;               // while this viewer is being asked
  std::optional<mars::PerSide<mars::Hand>> open_hands;  // for a spectator, on a delay
  std::vector<mars::SeenEvent> latest_events;
  std::vector<mars::LogLine> log;

  const mars::Content& content() const { return game.content(); }
  const mars::Field& field() const { return view.board.field; }
  const mars::Scenario& scenario() const { return content()[field().setup.scenario]; }
  const mars::Offer* offer(mars::Option option) const;
  std::string text_of(mars::Option option) const;  // one that is on offer
  std::optional<mars::Side> winner() const;
  // What `normal` would do. It takes no time to think, and always says the same.
  std::optional<mars::Option> advice() const;

  base::Result<void> add_to_log(const std::vector<Happening>& happenings) override;
  bool foresee(game::OptionIndex answer) override;
  std::optional<game::OptionIndex> bots_answer(game::Level level, game::Random& random,
                                               const game::Interrupt& interrupt) const override;
  game::Viewer seat() const override;
  bool has_won() const override { return view.viewer && winner() == view.side(); }
  int round() const override { return field().round; }
  const std::string& content_name() const override { return content().name; }
  std::size_t log_size() const override { return log.size(); }
  const std::string& log_text(std::size_t line) const override { return log[line].text; }
  bool ends_on_a_take_back() const override;
  bool deserves_a_look() const override;
  std::string open_hands_text() const override;

 private:
  base::Result<void> read_game(const Update& update) override;
  // Only then may the rules be asked about it: a server could have sent anything.
  bool is_by_the_rules() const;
};

// As a table's set-up.
std::string encode_setup(const mars::Setup& setup);

}  // namespace client
