#pragma once

#include "common/match/ruleset.hpp"

namespace server {

// A bot that does all its work in one step.
inline match::BotThought scripted(std::function<game::OptionIndex(const game::Interrupt&)> think) {
  struct Scripted final : game::Thought {
    bool step(const game::Interrupt& interrupt) override {
      chosen = script(interrupt);
      return false;
    }
    std::optional<game::OptionIndex> answer() const override { return chosen; }

    std::function<game::OptionIndex(const game::Interrupt&)> script;
    game::OptionIndex chosen{};
  };
  auto thought = std::make_shared<Scripted>();
  thought->script = std::move(think);
  return thought;
}

}  // namespace server
