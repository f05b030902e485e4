#include "client/games/invaders/table/table_frame.hpp"

#include "client/games/invaders/model/warnings.hpp"
#include "common/games/invaders/text/prompt_text.hpp"

namespace ui {
namespace {

using namespace invaders;
using Kind = Option::Kind;

constexpr auto kLandmarkNames = base::enum_names<Kind>(
    "pass", "end_turn", "play", "use", "strategy", "plot_draw", "spend_token", "ability", "zone",
    "target", "discard", "discount_discard", "discount_drain", "confirm", "back");

// These only begin a draft, which can be backed out of.
bool begins_an_action(Kind kind) {
  return kind == Kind::Play || kind == Kind::Use || kind == Kind::Strategy ||
         kind == Kind::PlotDraw;
}

Stop::Kind stop_for(Kind kind) {
  const bool aside = kind == Kind::Back || kind == Kind::SpendToken ||
                     (begins_an_action(kind) && kind != Kind::Play);
  return aside ? Stop::Kind::Control : Stop::Kind::Answer;
}

}  // namespace

bool TableFrame::offer(Rect rect, Option option) {
  const Kind kind = option.kind();
  const bool pointed_at = canvas.hovered(rect);
  if (const Barred* barred = table.barred(option); barred != nullptr && pointed_at && asking) {
    remark = obstacle_text(cards(), table.view, *barred);
  }
  const bool enlarges = taps_enlarge && begins_an_action(kind) && kind != Kind::PlotDraw;
  if (enlarges && canvas.pressed(rect)) tapped = option;
  std::optional<Option>& picked = enlarges ? tapped : chosen;
  const Offer* offered = screen.asking ? table.offer(option) : nullptr;
  if (offered == nullptr) return false;
  if (!asking) {
    // The other side's move is still being shown. A card can be picked up, but nothing committed.
    if (clip != nullptr && begins_an_action(kind) && canvas.pressed(rect)) picked = option;
    return false;
  }

  const bool hinted = table.hinted(screen.hint) == option;
  if (hinted && !hinted_at) hinted_at = rect;
  if (pointed_at) {
    weighed = offered;
    remark = forecast_text(*offered, table.tally.attack_drain);
  }
  const bool takes_a_drop =
      ui.carried && table.view.draft && (kind == Kind::Zone || kind == Kind::Target);
  if (canvas.clickable(rect, fmt::format("option:{}", kLandmarkNames[kind]),
                       option_text(cards(), table.view, option),
                       hinted ? Stop::Kind::Answer : stop_for(kind)) ||
      (takes_a_drop && canvas.dropped_on(rect))) {
    picked = option;
  }
  return true;
}

bool TableFrame::explain(Rect rect, Readable what) {
  if (!canvas.readable(rect)) return false;
  inspected = {rect, std::move(what)};
  return true;
}

const Card* TableFrame::blocker(std::optional<Option> option) const {
  if (!asking || !table.same_rules) return nullptr;
  const std::optional<CardId> id = client::blocker_of(cards(), table.view, option);
  return id ? &cards()[*id] : nullptr;
}

}  // namespace ui
