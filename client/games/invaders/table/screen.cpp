#include "client/games/invaders/table/screen.hpp"

#include "client/games/invaders/table/event_sounds.hpp"

namespace ui {

using client::InvadersModel;

std::optional<Sound> InvadersScreen::advance(const client::MatchModel& table, base::Time now) {
  return sound_of(animation().advance(now), *table.as<InvadersModel>());
}

std::optional<Intent> InvadersScreen::draw(Canvas& canvas, const client::MatchModel& table,
                                           const TableContext& context) {
  return draw_table(canvas, {context, *table.as<InvadersModel>(), animation(), lesson_}, ui());
}

}  // namespace ui
