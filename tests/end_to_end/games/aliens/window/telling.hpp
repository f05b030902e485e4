#pragma once

#include <gtest/gtest.h>

#include "client/games/aliens/model/model.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace end_to_end {

// As the server would tell it.
inline void tell(client::AliensModel& table, const aliens::State& state, game::Seat seat,
                 std::span<const aliens::Event> events = {}) {
  using wire::AliensCodec;
  const aliens::View view = aliens::Aliens::view(state, seat);
  client::Update update{.view = AliensCodec::encode(table.game, view),
                        .outcome = aliens::Aliens::outcome(state)};
  for (const aliens::Event& event : events) update.log.emplace_back(AliensCodec::encode(event));
  if (view.is_asked()) {
    update.decision = wire::DecisionId{1};
    update.briefing = AliensCodec::encode_briefing(table.game, view);
  }
  table.same_rules = true;
  ASSERT_EQ(table.take_in(update), base::Result<void>());
}

}  // namespace end_to_end
