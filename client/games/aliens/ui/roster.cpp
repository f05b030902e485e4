// The squad: a row for each character, with its player, dial and cards.

#include <algorithm>

#include <fmt/format.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kSlotSize = 24;

std::string owner_text(const Frame& frame, CharacterId id) {
  const Member& member = frame.field[id];
  if (!member.is_on_board() && member.status != Status::Waiting) {
    return standing_text(frame.position, id);
  }
  if (!member.player) return role_text(frame.position, id);
  const std::string absence = frame.chrome.context.at(*member.player).absence;
  const std::string name = frame.name_of(*member.player);
  return fmt::format("{} {}", icon::kHero, absence.empty() ? name : absence + " · " + name);
}

// A card is taken off by way of a menu, since a stray click could cost its price.
void draw_slots(Frame& frame, Rect row, CharacterId id) {
  Canvas& canvas = frame.canvas;
  for (const Slot slot : kCardSlots) {
    const Rect box = row.cut_left(kSlotSize, 3);
    const std::optional<CardId> card = frame.field[id].cards[slot];
    canvas.fill(box, colour::kInk.faded(card ? 1 : 0.4F), 5);
    if (!card) continue;
    canvas.picture(box, picture_of(frame.content[*card]));
    if (canvas.readable(box)) frame.inspected = *card;
    const Option unequip{Do::Unequip, slot, id};
    if (!frame.offer(box, unequip)) continue;
    canvas.outline(box, colour::kLit.faded(0.6F), 5);
    if (frame.chosen == unequip && !frame.is_asked(Prompt::Prepare)) {
      frame.chosen.reset();
      frame.ui.menu = {box, {unequip}};
    }
  }
}

// Says whether a click on it does something.
bool offer_row(Frame& frame, Rect rect, CharacterId id) {
  if (!frame.is_asked(Prompt::Prepare)) return frame.offer(rect, {Do::Pick, id});
  if (!charges_of(frame.position, frame.table.seat().value_or(Seat{})).contains(id)) return false;
  if (frame.canvas.clickable(rect, "outfit", frame.content[id].name)) {
    frame.ui.outfitted = id;
    frame.ui.first_card = 0;
  }
  return true;
}

void draw_row(Frame& frame, Rect rect, CharacterId id) {
  Canvas& canvas = frame.canvas;
  const Member& member = frame.field[id];
  const bool is_actor = frame.actor() == id;
  const float opacity = member.is_in_squad() ? 1 : 0.4F;
  Rect area = rect.inset(6, 4);
  const Rect face = Rect::around(area.cut_left(46, 8).centre(), 46, 46);
  Rect lower = area.cut_bottom(kSlotSize);
  const Rect slots = lower.cut_left(4 * (kSlotSize + 3));

  // The slots have clicks of their own.
  const bool is_lit = offer_row(frame, {rect.x, rect.y, rect.w, lower.y - rect.y}, id);
  if (canvas.readable(face) || canvas.hovered(rect)) frame.inspected = id;
  canvas.fill(rect, is_actor || (is_lit && canvas.hovered(rect)) ? colour::kHover : colour::kRaised,
              8);
  if (is_lit || is_actor) canvas.outline(rect, is_actor ? colour::kWhite : colour::kLit, 8, 1.8F);
  draw_portrait(canvas, face, frame.content[id],
                member.is_down ? colour::kHarm : colour_of(member.player), opacity);
  if (member.is_facehugged) {
    canvas.picture({face.right() - 22, face.bottom() - 22, 26, 26}, "aliens-facehugger");
  }

  const std::string& name = frame.content[id].name;
  canvas.text(area.cut_left(std::min(90.0F, canvas.width_of(name, Font::Name)), 8), name,
              {Font::Name, colour::kText.faded(opacity), Align::Left, Author::Anyone});
  canvas.text(area, owner_text(frame, id),
              {Font::Tiny, member.player ? colour_of(member.player) : colour::kMuted, Align::Right,
               Author::Anyone});
  canvas.landmark(area, "member", name + " " + owner_text(frame, id));
  if (!member.is_in_squad()) return;
  draw_slots(frame, slots, id);

  if (!member.is_on_board() || frame.field.phase == Phase::SetUp) return;
  const bool is_spent = frame.field.phase == Phase::Marines && member.has_activated && !is_actor;
  canvas.text(lower.cut_right(46), fmt::format("{} {}", icon::kTarget, member.dial),
              {Font::Label, colour::kText, Align::Right});
  if (member.is_down || is_spent) {
    canvas.text(lower, member.is_down ? icon::kWarning : icon::kTick,
                {Font::Tiny, member.is_down ? colour::kHarm : colour::kMuted, Align::Centre});
  }
}

}  // namespace

void draw_roster(Frame& frame) {
  panel(frame.canvas, place::kRoster);
  const Characters shown =
      frame.position.members_where([](const Member& it) { return it.status != Status::Absent; });
  Rect area = place::kRoster.inset(6);
  const float height = (area.h + 4) / times(std::max(shown.count(), kSquadSize + 1));
  for (const CharacterId id : shown) draw_row(frame, area.cut_top(height - 4, 4), id);
}

}  // namespace ui::aliens_table
