#include "client/core/thinking.hpp"

#include "common/game/thinking_time.hpp"

namespace client {

void think_on(platform::Worker& worker, std::shared_ptr<game::Thought> thought,
              std::function<void(std::optional<game::OptionIndex>)> reply, std::stop_token stop) {
  game::Interrupt interrupt = [stop = std::move(stop),
                               time_is_up = game::when_thinking_time_is_up()] {
    return stop.stop_requested() || time_is_up();
  };
  worker.post_steps(
      [thought = std::move(thought), reply = std::move(reply), interrupt = std::move(interrupt)] {
        std::optional<game::OptionIndex> option;
        try {
          if (thought && thought->step(interrupt)) return true;
          if (thought) option = thought->answer();
        } catch (const std::exception&) {
          option.reset();  // a fault in a bot must not end the player's program
        }
        reply(option);
        return false;
      });
}

}  // namespace client
