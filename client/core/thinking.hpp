#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "common/game/thought.hpp"
#include "common/platform/worker.hpp"

namespace client {

// Takes a thought's steps on the worker, for at most game::kThinkingTime, and replies there. No
// option: the bot failed, or what it wants is not on offer.
void think_on(platform::Worker& worker, std::shared_ptr<game::Thought> thought,
              std::function<void(std::optional<game::OptionIndex>)> reply,
              std::stop_token stop = {});

}  // namespace client
