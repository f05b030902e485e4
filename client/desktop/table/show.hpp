#pragma once

#include <memory>

#include "client/core/replay.hpp"
#include "client/core/visit.hpp"
#include "client/desktop/sound/sounds.hpp"
#include "client/desktop/table/chrome.hpp"

namespace desktop {

// One match in the window, as its game shows it: moving, sounding and drawn. Every table that it is
// given must be of that game.
class Show {
 public:
  Show() = default;
  Show(const Show&) = delete;
  Show& operator=(const Show&) = delete;
  virtual ~Show() = default;

  virtual void set_pace(std::chrono::milliseconds pace) = 0;
  // Call it each time that the table may have taken in an update.
  virtual void follow(const client::Table& table) = 0;
  // Gives the sound of whatever has begun to happen since the last call.
  virtual std::optional<Sound> advance(const client::Table& table, base::Time now) = 0;
  virtual bool is_moving() const = 0;
  virtual void finish() = 0;

  virtual ChromeUi& ui() = 0;
  virtual std::optional<Intent> draw(Canvas& canvas, const client::Table& table,
                                     const Occasion& occasion) = 0;

  // At a server's table.
  virtual void catch_up(const client::Visit& /*visit*/) {}
  virtual void answer(const Intent& intent, client::Visit& visit) = 0;  // if that is an answer
  virtual base::Result<void> ask_for_a_hint(const client::Visit& visit) = 0;
};

enum class Guidance : std::uint8_t { None, FirstGame };

// `wake` is called, from another thread, when a hint is ready.
std::unique_ptr<Show> show_for(
    const client::Table& table, std::function<void()> wake = [] {},
    Guidance guidance = Guidance::None);

// By a side's code.
Colour side_colour(std::string_view side);
void side_plate(Canvas& canvas, Rect rect, std::string_view side, float strength);

}  // namespace desktop
