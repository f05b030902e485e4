#pragma once

#include "common/games/mars/content/load.hpp"
#include "tests/training/trainer.hpp"

namespace mars {

std::unique_ptr<learning::SelfPlay> self_play(SharedContent content);

}  // namespace mars
