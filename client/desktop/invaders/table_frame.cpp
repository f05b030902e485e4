#include "client/desktop/invaders/table_frame.hpp"

#include <fmt/core.h>

#include "common/invaders/text/prompt_text.hpp"

namespace desktop {
namespace {

using namespace invaders;

constexpr auto kLandmarkNames = base::enum_names<Option::Kind>(
    "pass", "end_turn", "play", "use", "strategy", "plot_draw", "spend_token", "ability", "zone",
    "target", "discard", "discount_discard", "discount_drain", "confirm", "back");

std::string forecast_text(const Offer& offer, int drain_now) {
  if (offer.loses) return "This loses the game.";
  if (!offer.attack_drain || *offer.attack_drain == drain_now) return "";
  return fmt::format("The next attack would drain {} instead of {}.", *offer.attack_drain,
                     drain_now);
}

}  // namespace

bool TableFrame::offer(Rect rect, Option option) {
  const bool pointed_at = canvas.hovered(rect);
  if (const Barred* barred = table.barred(option); barred && pointed_at && asking) {
    remark = obstacle_text(cards(), table.view, *barred);
  }
  if (!is_lit(option)) return false;
  if (!hinted_at && adviser.hint() && adviser.hint()->option == option) hinted_at = rect;
  if (pointed_at) remark = forecast_text(*table.offer(option), table.tally.attack_drain);
  if (canvas.clickable(rect, fmt::format("option:{}", kLandmarkNames[option.kind()]),
                       option_text(cards(), table.view, option))) {
    chosen = option;
  }
  return true;
}

void TableFrame::explain(Rect rect, Topic topic) {
  if (canvas.hovered(rect)) inspected = std::move(topic);
}

}  // namespace desktop
