#pragma once

#include <optional>
#include <vector>

#include "client/core/invaders/course.hpp"
#include "client/core/table.hpp"
#include "common/invaders/invaders.hpp"
#include "common/invaders/rules/briefing.hpp"
#include "common/invaders/rules/tally.hpp"
#include "common/invaders/text/log_text.hpp"

namespace client {

class Visit;

class InvadersTable final : public Table {
 public:
  static base::Result<InvadersTable> open(const Seating& seating);
  explicit InvadersTable(invaders::Invaders rules = invaders::Invaders())
      : game(std::move(rules)) {}

  invaders::Invaders game;
  invaders::Setup setup;
  invaders::View view;
  invaders::Tally tally;
  std::optional<invaders::Briefing> briefing;                   // while this viewer is being asked
  std::optional<invaders::PerSide<invaders::Pile>> open_hands;  // for a spectator, on a delay
  std::vector<invaders::SeenEvent> latest_events;
  Course course;
  std::vector<invaders::LogLine> log;

  const invaders::CardSet& cards() const { return game.cards(); }
  const invaders::Offer* offer(invaders::Option option) const;
  const invaders::Barred* barred(invaders::Option action) const;
  std::optional<invaders::Side> winner() const;

  // In place of an update, for a game that is played on this computer with no server.
  void show(const invaders::View& next, std::vector<invaders::SeenEvent> events);

  base::Result<void> add_to_log(const std::vector<Happening>& happenings) override;
  bool foresee(game::OptionIndex answer) override;
  std::optional<game::OptionIndex> bots_answer(game::Level level, game::Random& random,
                                               const game::Interrupt& interrupt) const override;
  game::Viewer seat() const override;
  bool has_won() const override { return view.viewer && winner() == view.viewer; }
  int round() const override { return view.board.turn.round; }
  const std::string& content_name() const override { return cards().name; }
  std::size_t log_size() const override { return log.size(); }
  const std::string& log_text(std::size_t line) const override { return log[line].text; }
  bool ends_on_a_take_back() const override;
  bool deserves_a_look() const override;
  std::string open_hands_text() const override;

 private:
  base::Result<void> read_game(const Update& update) override;
  void retrace_course(const Update& whole);
};

// Does nothing unless the visit is at such a table, and the option is on offer there.
void choose(Visit& visit, invaders::Option option);

}  // namespace client
