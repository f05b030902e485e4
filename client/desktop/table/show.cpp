#include "client/desktop/table/show.hpp"

#include "client/desktop/aliens/show.hpp"
#include "client/desktop/invaders/show.hpp"
#include "client/desktop/invaders/side_look.hpp"
#include "client/desktop/mars/look.hpp"
#include "client/desktop/mars/show.hpp"

namespace desktop {

std::unique_ptr<Show> show_for(const client::Table& table, std::function<void()> wake,
                               Guidance guidance) {
  if (table.as<client::MarsTable>() != nullptr)
    return std::make_unique<skirmish::MarsShow>(guidance);
  if (table.as<client::AliensTable>() != nullptr)
    return std::make_unique<squad::AliensShow>(guidance);
  return std::make_unique<InvadersShow>(std::move(wake));
}

Colour side_colour(std::string_view side) {
  if (const auto found = invaders::kSideCodes.find(side)) return colour_of(*found);
  if (const auto found = mars::kSideCodes.find(side)) return skirmish::colour_of(*found);
  if (side == aliens::kMarines) return colour::kMarine;
  return side == aliens::kAliens ? colour::kHive : colour::kSoft;
}

void side_plate(Canvas& canvas, Rect rect, std::string_view side, float strength) {
  const Colour edge = side_colour(side).faded(strength);
  if (const auto found = invaders::kSideCodes.find(side)) {
    plate(canvas, rect, *found, edge);
    return;
  }
  canvas.fill(rect, side_colour(side).faded(0.1F), kCardRounding);
  canvas.outline(rect, edge, kCardRounding);
}

}  // namespace desktop
