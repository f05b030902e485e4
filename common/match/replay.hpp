#pragma once

#include <memory>
#include <span>
#include <vector>

#include "common/match/log.hpp"
#include "common/match/ruleset.hpp"

namespace match {

// Gives a logged answer again. It fails unless it is legal and causes just what it did before.
base::Result<void> redo(Play& play, std::size_t seats, const pb::Entry& answer);

// Called with the game as it stands after each entry.
using Observer = std::function<void(const pb::Entry& entry, const Play& play)>;

// Goes through a whole log, take-backs included, and gives the game at its end.
base::Result<std::unique_ptr<Play>> replay(const Ruleset& ruleset, const game::Seed& seed,
                                           const pb::Log& log, const Observer& observe);

}  // namespace match
