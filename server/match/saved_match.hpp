#pragma once

#include <string>

#include "server/match/match_state.hpp"

namespace server {

void save_match(const MatchState& state, base::Time now, pb::SavedMatch& out);
void save_seat(const MatchState& state, game::Seat seat, base::Time now, pb::SavedMatch::Seat& out);

// It starts from the checkpoint, so only the journal's answers are given again under today's rules.
base::Result<MatchState> restore_match(const match::SharedRuleset& ruleset,
                                       const pb::SavedMatch& saved, const std::string& journal,
                                       game::Random& secrets);

}  // namespace server
