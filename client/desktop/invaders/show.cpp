#include "client/desktop/invaders/show.hpp"

#include "client/desktop/invaders/event_sounds.hpp"

namespace desktop {

using client::InvadersTable;

void InvadersShow::follow(const client::Table& table) {
  animation_.follow(*table.as<InvadersTable>());
}

std::optional<Sound> InvadersShow::advance(const client::Table& table, base::Time now) {
  return sound_of(animation_.advance(now), *table.as<InvadersTable>());
}

TableScreen InvadersShow::screen_for(const InvadersTable& table, const Occasion& occasion) const {
  TableScreen screen{occasion, table, animation_};
  screen.is_thinking = adviser_.is_thinking();
  screen.hint = adviser_.hint();
  return screen;
}

std::optional<Intent> InvadersShow::draw(Canvas& canvas, const client::Table& table,
                                         const Occasion& occasion) {
  return draw_table(canvas, screen_for(*table.as<InvadersTable>(), occasion), ui_);
}

void InvadersShow::answer(const Intent& intent, client::Visit& visit) {
  const auto* choice = std::get_if<Choose>(&intent);
  if (choice == nullptr) return;
  adviser_.note_choice(visit, choice->option);
  choose(visit, choice->option);
  ui_.log_end.reset();
}

}  // namespace desktop
