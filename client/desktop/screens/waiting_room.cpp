#include <fmt/core.h>

#include "client/desktop/invaders/card_face.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/invaders.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

void draw_seats(Canvas& canvas, Rect row, const client::Session& session) {
  const float width = row.w / 2 - 6;
  for (const invaders::Side side : invaders::kSides) {
    const game::Seat seat = invaders::seat_of(side);
    const client::Roster::Seat held = session.roster().at(seat);
    const bool free = held.holder == client::Roster::Holder::Nobody;
    const Rect box = row.cut_left(width, 12);
    canvas.fill(box, colour::kRaised.faded(free ? 0.4F : 1), 10);
    canvas.outline(box, colour_of(side).faded(free ? 0.3F : 0.9F), 10);
    Rect inside = box.inset(16, 10);
    canvas.text(inside.cut_top(22),
                fmt::format("{}{}", invaders::kSideLabels[side],
                            session.seating()->seat == seat ? " · you" : ""),
                {Font::Label, colour_of(side)});
    canvas.text(inside, free ? "Free seat" : held.name,
                {Font::Body, free ? colour::kMuted : colour::kText});
  }
}

std::string advice(const WaitingRoom& room) {
  std::string text =
      "Send it to your opponent, who chooses Join. Anyone else who has it can Watch.";
  if (room.hosted_here) {
    text += fmt::format(
        "\n\nKeep this window open. For a guest outside your own network, forward TCP port {} on "
        "your router to this computer, and host with your public address.",
        std::to_underlying(room.server.port));
  }
  return text;
}

}  // namespace

std::optional<Intent> draw_waiting_room(Canvas& canvas, const WaitingRoom& room) {
  const std::optional<client::Seating>& seating = room.session.seating();
  const bool seated = seating && !room.solo;
  const Rect box = draw_title(canvas).cut_top(seated ? 516 : 210);
  panel(canvas, box);
  Rect area = box.inset(28, 24);
  canvas.text(area.cut_top(40, 14), seated ? "Waiting for a player…" : "Connecting…",
              {Font::Number});

  std::optional<Intent> intent;
  Rect buttons = area.cut_bottom(54);
  if (button(canvas, buttons.cut_left(150, 12), "leave", seated ? "Leave" : "Cancel")) {
    intent = Leave{};
  }
  if (!seated) {
    canvas.text(area.cut_top(24), room.server.text(), {Font::Body, colour::kMuted});
    return intent;
  }

  draw_seats(canvas, area.cut_top(72, 18), room.session);
  const Rect label = area.cut_top(20, 4);
  canvas.text(label, "Invite", {Font::Label, colour::kMuted});
  if (const int watching = room.session.roster().spectators; watching > 0) {
    canvas.text(label, fmt::format("{} watching", watching),
                {Font::Small, colour::kMuted, Align::Right});
  }
  const std::string invite = room.session.invite(room.server).text();
  const Rect field = area.cut_top(72, 14);
  canvas.fill(field, colour::kInk, 10);
  Rect lines = field.inset(10, 12);
  const std::size_t fold = invite.rfind('/') + 1;
  for (const std::string& line : {invite.substr(0, fold), invite.substr(fold)}) {
    canvas.text(lines.cut_top(24), line, {Font::Small, colour::kLit, Align::Centre});
  }
  canvas.landmark(field, "invite", invite);
  canvas.paragraph(area, advice(room), {Font::Small, colour::kSoft});
  if (button(canvas, buttons, "copy", room.invite_copied ? "Copied" : "Copy the invite",
             Look::Primary)) {
    intent = CopyInvite{};
  }
  return intent;
}

}  // namespace desktop
