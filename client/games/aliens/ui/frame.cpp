#include "client/games/aliens/ui/frame.hpp"

#include <fmt/format.h>

#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr auto kLandmarkNames = base::enum_names<Do>(
    "back", "pass", "hold", "done", "aim", "rest", "draw", "deck_top", "move", "step", "point",
    "place", "pick", "captor", "player", "face", "interact", "seal_door", "seal_vent", "recycle",
    "card", "attack", "use", "equip", "unequip", "play", "embark");
static_assert(kLandmarkNames.values.size() == std::to_underlying(Do::Embark) + 1U);

std::string landmark_of(Option option) {
  return fmt::format("option:{}", kLandmarkNames[option.kind()]);
}

}  // namespace

std::optional<Square> square_of(const Field& field, Option option) {
  const Do kind = option.kind();
  if (kind >= Do::Move && kind <= Do::Place) return option.square();
  if (kind == Do::Pick && field[option.character()].is_on_board())
    return field[option.character()].square;
  if (kind == Do::Attack || kind == Do::Captor) return field[option.enemy()].square;
  return std::nullopt;
}

bool Frame::is_tumbling() const {
  using enum Happened;
  return progress < kDiceLand &&
         std::ranges::any_of(
             std::array{Rolled, RollChanged, Battered, SentryFired, BlipsRolled},
             [&](Happened kind) { return is_showing(kind); });
}

const Offer* Frame::offer_of(Option option) const {
  if (!asking) return nullptr;
  const auto found = std::ranges::find(briefing().offers, option, &Offer::option);
  return found == briefing().offers.end() ? nullptr : &*found;
}

Options Frame::lit(const std::function<bool(Option)>& wanted) const {
  Options options;
  if (!asking) return options;
  for (const Offer& each : briefing().offers) {
    if (wanted(each.option)) options.push_back(each.option);
  }
  return options;
}

std::optional<CharacterId> Frame::actor() const {
  const Flow& flow = board.flow;
  std::optional<CharacterId> found;
  if (flow.activation) found = flow.activation->character;
  if (flow.asking && flow.asking->task.character) found = flow.asking->task.character;
  if (is_asked(Prompt::Prepare)) found = ui.outfitted;
  return found && field[*found].is_on_board() ? found : std::nullopt;
}

std::string Frame::name_of(game::Seat seat) const {
  std::string name = chrome.context.at(seat).name;
  if (name.empty()) return aliens::name_of(seat);
  if (field.setup.players == 1) return name;
  return fmt::format("{} ({})", name, std::to_underlying(seat) + 1);
}

bool Frame::offer(Rect rect, Option option) { return is_lit(option) && offer_any(rect, {option}); }

bool Frame::offer_any(Rect rect, const Options& options,
                      const std::function<bool(bool)>& is_clicked) {
  if (options.empty()) return false;
  if (hint && std::ranges::count(options, *hint) > 0 && !hinted_at) hinted_at = rect;
  const Option first = options.front();
  if (canvas.hovered(rect)) weighed = first;

  // A move into a sentry gun's fire can kill, so its menu asks first.
  const bool is_row_of_menu = ui.menu.has_value();
  const bool is_one = options.size() == 1 && (is_row_of_menu || offer_of(first)->sentry_shots == 0);
  const bool is_aside = first == Do::Back || first.kind() == Do::Unequip;
  if (!is_clicked(canvas.clickable(rect, is_one ? landmark_of(first) : "option:menu",
                                   option_text(position_for(first), first),
                                   is_aside ? Stop::Kind::Control : Stop::Kind::Answer))) {
    return true;
  }
  if (is_one) {
    chosen = first;
  } else {
    ui.menu = {rect, options};
  }
  return true;
}

}  // namespace ui::aliens_table
