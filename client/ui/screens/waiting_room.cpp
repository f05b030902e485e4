#include <fmt/core.h>

#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "client/ui/game/game_screen.hpp"
#include "client/ui/game/levels.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/game/seats.hpp"

namespace ui {
namespace {

using client::Roster;
using client::Session;
using Holder = Roster::Holder;

std::string readiness(const Roster::Seat& seat) {
  if (seat.holder == Holder::Nobody) return "";
  if (seat.holder == Holder::Away) return tr("away");
  return seat.is_ready ? tr("ready") : tr("not ready");
}

std::optional<Intent> draw_seat(Canvas& canvas, Rect box, game::Seat seat,
                                const SessionContext& room) {
  const Session& session = room.session;
  const Roster::Seat held = session.roster().at(seat);
  const bool free = held.holder == Holder::Nobody;
  const bool own = session.seating()->seat == seat;
  side_plate(canvas, box, held.side, free ? 0.3F : 0.9F);
  canvas.landmark(box, fmt::format("seat:{}", held.side),
                  fmt::format("{} {}", client::name_of(held), readiness(held)));

  const bool is_low = box.h < 80;
  Rect inside = box.inset(14, is_low ? 5 : 10);
  Rect head = inside.cut_top(22, is_low ? 2 : 4);
  const Rect state = head.cut_right(canvas.width_of(readiness(held), Font::Small), 6);
  std::string title = client::side_label(held.side);
  if (own) title += " · " + tr("you");
  if (held.holder == Holder::Bot) title += " · " + client::level_label(held.name);
  canvas.text(head, title, {Font::Label, side_colour(held.side)});
  canvas.landmark(head, fmt::format("side:{}", held.side), title);
  canvas.text(state, readiness(held),
              {Font::Small, held.is_ready ? colour::kGood : colour::kMuted, Align::Right});
  std::optional<Intent> intent;
  if (session.own_seat().is_host && !own) {
    if (free && button(canvas, inside.cut_right(130, 6), "seat_bot", tr("Seat a bot"))) {
      room.ui.picking_a_bot = seat;
    } else if (!free && button(canvas, inside.cut_right(104, 6), "unseat", tr("Remove"))) {
      intent = SendCommand{client::Remove{held.person}};
    }
  }
  canvas.text(inside, client::marked_name(held),
              {Font::Body, free ? colour::kMuted : colour::kText, Align::Left, Author::Anyone});
  return intent;
}

// The first side at the left, and the rest at the right. Partners take turns at each.
std::optional<Intent> draw_seats(Canvas& canvas, Rect& area, const SessionContext& room) {
  constexpr std::size_t kMostShown = 6;
  const Roster& roster = room.session.roster();
  const float width = area.w / 2 - 6;
  const float height = roster.seats.size() > 4 && !canvas.is_compact() ? 62 : 80;
  std::array columns{Rect(area).cut_left(width), Rect(area).cut_right(width)};
  std::optional<Intent> intent;
  for (const game::Seat seat : game::seats(std::min(roster.seats.size(), kMostShown))) {
    const bool is_left = roster.is_cooperative()
                             ? std::to_underlying(seat) % 2 == 0
                             : roster.at(seat).side == roster.seats.front().side;
    Rect& column = columns.at(is_left ? 0 : 1);
    if (auto requested = draw_seat(canvas, column.cut_top(height, 8), seat, room))
      intent = requested;
  }
  area.cut_top(std::max(columns[0].y, columns[1].y) - area.y, 8);
  return intent;
}

std::string advice(const SessionContext& room, const WaitingDeck& deck) {
  const Session& session = room.session;
  if (session.is_paused()) return std::string(client::kPausedText);
  if (session.trouble()) return *session.trouble() + " " + tr("Trying again…");
  if (!room.notice.empty()) return std::string(room.notice);
  if (!deck.flaw.empty()) return deck.flaw;
  if (const std::optional<base::Time> due = session.own_seat().due_at) {
    const std::string left = client::time_text(*due - room.now);
    return session.seating()->is_in_a_tournament()
               ? tr("Whoever is not ready within {} loses the game by forfeit.", left)
               : tr("The game begins when you are both ready. The challenge lapses in {}.", left);
  }
  if (!room.hosted_here) return tr("The game begins when everyone is ready.");
  if (session.reachability()) return session.reachability()->advice();
  return tr(
      "Keep this window open. For a guest outside your own network, host again and choose "
      "someone over the Internet.");
}

// The router has answered, and not as the host hoped.
bool is_shut_in(const SessionContext& room) {
  using Router = wire::Reachability::Router;
  const std::optional<wire::Reachability>& home = room.session.reachability();
  return room.hosted_here && home && !home->is_open() && home->router != Router::Asking &&
         home->router != Router::NotAsked;
}

// The button that goes on, or takes that back.
std::optional<Intent> draw_ready_button(Canvas& canvas, Rect rect, const SessionContext& room,
                                        const WaitingDeck& deck) {
  const bool takes_clicks = room.now >= room.ui.ready_counts_from;
  if (room.session.own_seat().is_ready) {
    // It takes the place of Ready, and so keeps the pointer and the keyboard's focus.
    if (!button(canvas, rect, "unready", tr("Undo ready")) || !takes_clicks) return std::nullopt;
    return SendCommand{client::Unready{}};
  }
  if (client::takes_decks(*room.session.seating()) && deck.name.empty() &&
      !room.session.has_registered_deck()) {
    if (!button(canvas, rect, "choose_deck", tr("Choose your deck"), Look::Primary))
      return std::nullopt;
    return ChooseDeck{};
  }
  if (!button(canvas, rect, "ready", tr("Ready"), Look::Primary) || !takes_clicks)
    return std::nullopt;
  return SendCommand{client::Ready{.show_hand = room.ui.show_hand}};
}

std::optional<Intent> draw_buttons(Canvas& canvas, Rect& area, const SessionContext& room,
                                   const WaitingDeck& deck) {
  const Roster::Seat own = room.session.own_seat();
  const wire::TableSettings& settings = room.session.seating()->settings;
  const bool is_seated = own.holder != Holder::Nobody;
  const bool is_a_challenge = own.due_at && !room.session.seating()->is_in_a_tournament();
  std::optional<Intent> intent;
  if (own.is_ready && (settings.clock.kind == wire::ClockRule::Kind::PerMove || is_a_challenge) &&
      button(canvas, area.cut_top(42, 8), "step_away", tr("Come back later"))) {
    intent = StepAway{};
  }
  if (is_seated && !own.is_ready && settings.spectators == wire::Spectators::SeeHands) {
    tick_row(canvas, area, "show_hand",
             tr("Show my hand to spectators, on a delay, if we both agree"), room.ui.show_hand);
  }
  Rect row = area.cut_top(canvas.by_stage(54, kTouchTarget));
  if (button(canvas, row.cut_left(180, 12), "leave",
             own.is_host || is_a_challenge ? tr("Close the table") : tr("Leave"))) {
    intent = Leave{};
  }
  const std::optional<Intent> ready =
      is_seated ? draw_ready_button(canvas, row, room, deck) : std::nullopt;
  return intent ? intent : ready;
}

// A line of text, with a button at its right if there is a label for one.
bool draw_line(Canvas& canvas, Rect& area, const std::string& name, const std::string& text,
               const std::string& label) {
  Rect row = area.cut_top(canvas.by_stage(34, 44), 6);
  const bool pressed =
      !label.empty() && button(canvas, row.cut_right(170, 8), "see:" + name, label);
  canvas.text(row, text, {Font::Label, colour::kLit, Align::Left, Author::Anyone});
  canvas.landmark(row, name, text);
  return pressed;
}

std::optional<Intent> draw_cards(Canvas& canvas, Rect& area, const SessionContext& room,
                                 const WaitingDeck& deck) {
  std::optional<Intent> intent;
  if (!deck.custom_cards.empty() &&
      draw_line(canvas, area, "custom_cards", tr("Custom cards: {}", deck.custom_cards),
                deck.may_see_cards ? tr("See the cards") : "")) {
    intent = SeeCards{};
  }
  if (!deck.name.empty() && draw_line(canvas, area, "own_deck", tr("Your deck: {}", deck.name),
                                      room.session.own_seat().is_ready ? "" : tr("Change"))) {
    intent = ChooseDeck{};
  }
  return intent;
}

std::optional<Intent> draw_connecting(Canvas& canvas, const SessionContext& room) {
  const Session& session = room.session;
  const bool queued =
      session.can_act() && std::holds_alternative<client::QuickRequest>(session.request());
  std::string text = room.solo ? "" : room.server.text();
  if (session.trouble()) text = *session.trouble() + " " + tr("Trying again…");
  const auto body = [&](Rect& area) {
    draw_heading(canvas, area, queued ? tr("Waiting for an opponent…") : tr("Connecting…"));
    const Rect words = area.cut_top(110);
    canvas.paragraph(words, text, {Font::Body, colour::kMuted});
    canvas.landmark(words, queued ? "queued" : "connecting", text);
  };
  std::optional<Intent> intent;
  const auto foot = [&](Rect& area) {
    if (button(canvas, area.cut_top(54).cut_left(150), "leave", tr("Cancel"))) intent = Leave{};
  };
  Rect box = draw_title(canvas);
  fitted_sheet(canvas, box, {"connecting", body, foot});
  return intent;
}

std::optional<Intent> draw_company(Canvas& canvas, Rect box, const SessionContext& room) {
  panel(canvas, box);
  Rect area = box.inset(canvas.by_stage(24, 12));
  const Rect head = area.cut_top(28, 4);
  canvas.text(head, tr("People"), {Font::Heading});
  if (const int watching = room.session.roster().spectators; watching > 0) {
    canvas.text(head, tr("{} watching", watching), {Font::Small, colour::kMuted, Align::Right});
  }
  std::optional<Intent> intent =
      draw_people(canvas, area.cut_top(canvas.by_stage(170, 100), 6), room);
  if (room.games_waiting > 0 &&
      button(canvas, area.cut_bottom(44, 10), "waiting_game",
             tr("Waiting for you ({})", room.games_waiting), Look::Primary)) {
    intent = GoToWaitingGame{};
  }
  canvas.text(area.cut_top(28, 4), tr("Chat"), {Font::Heading});
  const std::optional<Intent> said = draw_chat(canvas, area, room);
  return said ? said : intent;
}

std::optional<Intent> pick_a_bot(Canvas& canvas, SocialUi& ui) {
  std::optional<game::Level> level;
  const auto body = [&](Rect& area) {
    draw_heading(canvas, area, tr("Seat a bot"));
    level = draw_levels(canvas, area.cut_top(kLevelsHeight, 14));
  };
  const bool cancelled =
      form_dialog(canvas, {.name = "bot", .width = 600}, body) || canvas.backed_out();
  const std::optional<game::Seat> seat = ui.picking_a_bot;
  if (level || cancelled) ui.picking_a_bot.reset();
  return level ? std::optional<Intent>(SendCommand{client::SeatBot{*level, seat}}) : std::nullopt;
}

void draw_terms(Canvas& canvas, Rect& area, const Session& session) {
  const std::string text = client::terms_text(*session.seating());
  const bool are_new = session.changes_seen() > 0 && !session.own_seat().is_ready;
  const Rect room = area.cut_top(canvas.height_of(text, Font::Small, area.w) + 4, 12);
  canvas.paragraph(room, text,
                   {Font::Small, are_new ? colour::kLit : colour::kSoft, Align::Left,
                    session.seating()->reservation ? Author::Anyone : Author::Us});
  canvas.landmark(room, "terms", text);
}

std::optional<Intent> draw_room_head(Canvas& canvas, Rect head, const SessionContext& room) {
  const Session& session = room.session;
  std::optional<Intent> intent;
  if (session.own_seat().is_host && client::game_id(session.seating()->game) &&
      button(canvas, head.cut_right(130, 8), "change_table", tr("Change"))) {
    room.ui.changing_table = draft_of(session);
    // The match must not begin under the dialog.
    if (session.own_seat().is_ready) intent = SendCommand{client::Unready{}};
  }
  canvas.text(
      head,
      session.roster().has(Holder::Nobody) ? tr("Waiting for a player…") : tr("Ready to begin?"),
      {canvas.by_stage(Font::Number, Font::Heading)});
  return intent;
}

void draw_advice(Canvas& canvas, Rect& area, const SessionContext& room, const WaitingDeck& deck) {
  const bool urgent =
      !room.session.can_act() || !room.notice.empty() || !deck.flaw.empty() || is_shut_in(room);
  const std::string text = advice(room, deck);
  const Style style{canvas.by_stage(Font::Small, Font::Tiny),
                    urgent ? colour::kLit : colour::kSoft};
  canvas.landmark(area.cut_top(canvas.paragraph(area, text, style), 8), "advice", text);
}

std::optional<Intent> draw_room(Canvas& canvas, const SessionContext& room,
                                const WaitingDeck& deck) {
  Rect box = draw_title(canvas);
  Rect company = Rect(layout::kBesideMenu).cut_left(400);
  if (canvas.is_compact()) {
    company = layout::under_head(canvas).cut_right(0.32F * canvas.stage().w);
    box = layout::screen(canvas);
    box.cut_right(company.w, 6);
  } else {
    box.h = company.bottom() - box.y;
  }

  std::optional<Intent> intent = draw_company(canvas, company, room);
  const auto keep = [&](std::optional<Intent> requested) {
    if (requested) intent = std::move(requested);
  };
  const auto body = [&](Rect& area) {
    keep(draw_room_head(canvas, area.cut_top(40, 2), room));
    draw_terms(canvas, area, room.session);
    keep(draw_seats(canvas, area, room));
    keep(draw_cards(canvas, area, room, deck));
    keep(draw_invites(canvas, area, room, InvitePart::First));
    if (canvas.is_compact()) keep(draw_invites(canvas, area, room, InvitePart::QrCodeAndOthers));
  };
  const auto foot = [&](Rect& area) {
    draw_advice(canvas, area, room, deck);
    keep(draw_buttons(canvas, area, room, deck));
  };
  full_sheet(canvas, box, {"room", body, foot});

  if (!canvas.is_compact() && has_qr_code(room)) {
    const Rect beside = company.moved(company.w + 20, 0);
    panel(canvas, beside);
    Rect area = beside.inset(24);
    keep(draw_invites(canvas, area, room, InvitePart::QrCodeAndOthers));
  }
  return intent;
}

}  // namespace

std::optional<Intent> draw_waiting_room(Canvas& canvas, const SessionContext& room,
                                        const WaitingDeck& deck) {
  const Session& session = room.session;
  if (!session.seating() || room.solo || session.roster().seats.empty() ||
      session.roster().stage != wire::Stage::Gathering) {
    return draw_connecting(canvas, room);
  }
  if (!session.roster().has(Holder::Nobody)) room.ui.picking_a_bot.reset();
  const bool has_dialog = room.ui.picking_a_bot || room.ui.changing_table;
  if (!has_dialog || !canvas.has_input()) return draw_room(canvas, room, deck);
  canvas.set_input(false);
  draw_room(canvas, room, deck);
  return room.ui.changing_table ? draw_table_dialog(canvas, room) : pick_a_bot(canvas, room.ui);
}

}  // namespace ui
