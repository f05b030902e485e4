#include "client/games/mars/ui/frame.hpp"

#include <fmt/format.h>

#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;

constexpr auto kLandmarkNames = base::enum_names<Kind>(
    "back", "pass", "done", "end_turn", "pass_round", "deploy_rest", "exit", "stand_up", "heroic",
    "uplink", "dodge", "fight_back", "new_row", "select", "pick", "fight", "shoot", "aim", "move",
    "cover", "point", "use", "play", "discard", "trigger", "extend", "along", "towards", "piece",
    "orient", "choose");

}  // namespace

std::vector<Option> Frame::lit() const {
  std::vector<Option> options;
  if (!asking) return options;
  options.reserve(table.briefing->offers.size());
  for (const Offer& each : table.briefing->offers) options.push_back(each.option);
  return options;
}

std::optional<FigureId> Frame::actor() const {
  if (!asking) return std::nullopt;
  const View& view = table.view;
  if (const auto picked = step_of(view.draft, Kind::Pick)) return picked->figure();
  const Prompt prompt = table.briefing->prompt;
  if (prompt == Prompt::Deploy) return next_to_deploy(position);
  if (prompt == Prompt::Attack) return view.board.flow.charger;
  if (prompt != Prompt::Act && prompt != Prompt::Cover && prompt != Prompt::SecondShot) {
    return std::nullopt;
  }
  const std::optional<Activation> activation = activation_in(view.board.flow, view.draft);
  return activation ? std::optional(activation->figure) : std::nullopt;
}

bool Frame::offer(Rect rect, Option option) {
  if (!is_lit(option)) return false;
  const bool is_hinted = hint == option;
  if (is_hinted && !hinted_at) hinted_at = rect;
  if (canvas.hovered(rect)) weighed = option;
  const bool aside = option == Kind::Back || (option.kind() == Kind::Piece && !is_hinted);
  if (canvas.clickable(rect, fmt::format("option:{}", kLandmarkNames[option.kind()]),
                       table.text_of(option), aside ? Stop::Kind::Control : Stop::Kind::Answer)) {
    chosen = option;
  }
  return true;
}

bool Frame::has_only_selected() const {
  const Draft& draft = table.view.draft;
  return is_lit(Kind::Back) && draft.size() == 1 && draft[0].kind() == Kind::Select;
}

Figures Frame::alternatives() const {
  if (!has_only_selected()) return {};
  return position.owned_by(*table.view.viewer, selectable(position))
      .without(table.view.draft[0].figure());
}

void Frame::offer_instead(Rect rect, Option option) {
  if (!has_only_selected() || !canvas.pressed(rect)) return;
  ui.instead = option;
  chosen = Kind::Back;
}

}  // namespace ui::mars_table
