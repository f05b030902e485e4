#pragma once

#include <optional>
#include <vector>

#include "client/core/course.hpp"
#include "client/core/tidings.hpp"
#include "common/invaders/invaders.hpp"
#include "common/invaders/rules/briefing.hpp"
#include "common/invaders/rules/tally.hpp"
#include "common/invaders/text/log_text.hpp"

namespace client {

// An Invaders match as far as it has been shown to this viewer. Screens only read it.
struct TableModel {
  struct TakeBack {
    wire::TakeBackId id{};
    invaders::Side asker{};
    std::vector<invaders::SeenEvent> undone;
  };

  invaders::Invaders game;
  bool custom_cards = false;
  bool same_rules = false;  // as the server's, so that this client can work out a draft's next step
  invaders::View view;
  invaders::Tally tally;
  std::optional<invaders::Briefing> briefing;                   // while this viewer is being asked
  std::optional<invaders::PerSide<invaders::Pile>> open_hands;  // for a spectator, on a delay
  std::vector<invaders::SeenEvent> latest_events;
  bool has_jumped =
      false;      // those events do not lead from the view before: a rejoin or a take-back
  Course course;  // since this viewer came
  std::vector<invaders::LogLine> log;
  wire::Order order{};
  std::optional<TakeBack> take_back;  // that waits for consent
  std::optional<game::Outcome> outcome;
  int updates = 0;  // how many have been taken in

  const invaders::CardSet& cards() const { return game.cards(); }
  const invaders::Offer* offer(invaders::Option option) const;
  const invaders::Barred* barred(invaders::Option action) const;
  std::optional<invaders::Side> winner() const;
  bool must_consent() const { return take_back && view.viewer && take_back->asker != view.viewer; }
};

inline constexpr std::size_t kMaxLogLines = 20'000;  // later ones are not kept

base::Result<TableModel> open_table(const Seating& seating);

// A failure leaves the model as it was.
base::Result<void> take_in(TableModel& model, const Update& update);
// The same for a game that is played on this computer with no server.
void show(TableModel& model, const invaders::View& view, std::vector<invaders::SeenEvent> events);
// The part of that which is the log, for a record that is read with no views.
base::Result<void> add_to_log(TableModel& model, const std::vector<Happening>& happenings);

// Shows what an answer on its way will bring, as far as that is certain. Says whether that is
// everything: a private step of a play, which leads straight to this side's next decision.
bool foresee(TableModel& model, invaders::Option option);

}  // namespace client
