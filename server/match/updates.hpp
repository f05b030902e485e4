#pragma once

#include "server/match/match_state.hpp"

namespace server {

// What one viewer may know of the match, with these entries as its news.
pb::Update update_for(const MatchState& state, game::Viewer viewer, const pb::Log& since,
                      base::Time now);
// An update with the whole log, which is held apart since it is encoded already.
struct WholeMatch {
  pb::Update rest;
  std::string log;  // as frame_of() takes it
};
WholeMatch whole_match_for(const MatchState& state, game::Viewer viewer, base::Time now);

// For spectators who may see them.
void add_hands(const MatchState& state, pb::Update& update);

}  // namespace server
