#pragma once

#include "server/match/match_state.hpp"

namespace server {

// What one viewer may know of the match, with these entries as its news.
pb::Update update_for(const MatchState& state, game::Viewer viewer, const pb::Log& since,
                      base::Time now);
// For spectators who may see them.
void add_hands(const MatchState& state, pb::Update& update);

}  // namespace server
