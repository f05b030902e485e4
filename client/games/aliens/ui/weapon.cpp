// Which weapon a click on an alien fires, and the button that changes it.

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kWeaponButtonWidth = 330;

// There is none unless the actor has a choice.
std::optional<Slot> weapon_in_hand(const Frame& frame) {
  const std::optional<CharacterId> actor = frame.actor();
  if (!frame.asking || !actor) return std::nullopt;
  const Slots usable = client::WeaponChoice::usable(frame.briefing());
  if (usable.count() < 2) return std::nullopt;
  return frame.ui.assistant.weapons.in_hand(*actor, usable);
}

}  // namespace

std::string terms_of(const Frame& frame, Option option) {
  std::string terms = stakes_text(*frame.offer_of(option));
  const std::optional<CharacterId> actor = frame.actor();
  const Weapon* const weapon =
      actor && option.kind() == Do::Attack ? frame.position.weapon(*actor, option.slot()) : nullptr;
  for (const Keyword keyword : {Keyword::FullAuto, Keyword::Area}) {
    if (weapon && weapon->has(keyword)) terms += " · " + name_of(keyword);
  }
  return terms;
}

bool needs_another_weapon(const Frame& frame, Option option) {
  const std::optional<CharacterId> actor = frame.actor();
  return option.kind() == Do::Attack && actor &&
         !frame.ui.assistant.weapons.is_at_hand(*actor, frame.briefing(), option);
}

void draw_weapon_button(Frame& frame, Rect& row) {
  const std::optional<Slot> slot = weapon_in_hand(frame);
  if (!slot) return;
  const Options attacks =
      frame.lit([&](Option it) { return it.kind() == Do::Attack && it.slot() == *slot; });
  const bool is_aimed =
      frame.weighed && frame.weighed->kind() == Do::Attack && frame.is_lit(*frame.weighed);
  const Option shown = is_aimed ? *frame.weighed : std::ranges::max(attacks, {}, [&](Option it) {
    return frame.offer_of(it)->needs;
  });
  const Rect rect = row.cut_right(kWeaponButtonWidth, 6);
  const std::string name = option_label(frame.position, shown);
  draw_answer(frame.canvas, rect.inset(0, 6), fmt::format("{} {}", icon::kEveryTurn, name), false,
              Author::Anyone, terms_of(frame, shown));
  frame.chrome.explain(rect, {tr("The weapon in hand"),
                              tr("A click on an alien fires this. Click here, or press Q, for "
                                 "the character's next weapon.")});
  if (frame.hint && frame.is_lit(*frame.hint) && needs_another_weapon(frame, *frame.hint))
    frame.hinted_at = rect.inset(0, 6);
  if (frame.canvas.clickable(rect, "weapon", name) || frame.canvas.letter('q')) {
    frame.ui.assistant.weapons.take_next(frame.actor().value(),
                                         client::WeaponChoice::usable(frame.briefing()));
    frame.canvas.request_frame();
  }
}

}  // namespace ui::aliens_table
