#pragma once

#include "common/games/invaders/cards/load.hpp"
#include "tests/training/trainer.hpp"

namespace invaders {

std::unique_ptr<learning::SelfPlay> self_play(SharedCardSet cards);

}  // namespace invaders
