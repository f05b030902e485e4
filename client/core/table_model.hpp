#pragma once

#include <optional>
#include <vector>

#include "client/core/session.hpp"
#include "common/invaders/invaders.hpp"
#include "common/invaders/rules/briefing.hpp"
#include "common/invaders/rules/tally.hpp"
#include "common/invaders/text/log_text.hpp"

namespace client {

// An Invaders match as far as it has been shown to this viewer. Screens only read it.
struct TableModel {
  invaders::Invaders game;
  bool custom_cards = false;
  invaders::View view;
  invaders::Tally tally;
  std::optional<invaders::Briefing> briefing;  // while this viewer is being asked
  std::vector<invaders::SeenEvent> latest_events;
  std::optional<invaders::CardId> last_played;  // or used
  std::vector<invaders::LogLine> log;
  std::optional<game::Outcome> outcome;
  int updates = 0;  // how many have been taken in

  const invaders::CardSet& cards() const { return game.cards(); }
  const invaders::Offer* offer(invaders::Option option) const;
  const invaders::Barred* barred(invaders::Option action) const;
  std::optional<invaders::Side> winner() const;
};

inline constexpr std::size_t kMaxLogLines = 20'000;  // later ones are not kept

base::Result<TableModel> open_table(const Seating& seating);

// A failure leaves the model as it was.
base::Result<void> take_in(TableModel& model, const Update& update);

}  // namespace client
