#include "client/ui/chrome/social.hpp"

#include <ranges>

#include "client/core/wording.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

using client::Roster;
using wire::Role;

constexpr float kLineHeight = line_height(Font::Tiny);

std::string role_of(const client::ChatLine& line) {
  if (line.is_announcement) return tr("server");
  return line.role == Role::Player ? tr("playing") : tr("watching");
}

std::string speaker_of(const client::ChatLine& line) {
  return line.is_announcement ? tr("Announcement") : client::marked_name(line.name, line.is_guest);
}

// The role is in a place that no name can reach, so that nobody can pass for a player.
void draw_said(Canvas& canvas, Rect box, const client::ChatLine& line,
               const SessionContext& online) {
  const bool own = line.person == online.session.seating()->person;
  Rect head = box.cut_top(kLineHeight);
  canvas.text(head.cut_right(72), role_of(line), {Font::Tiny, colour::kMuted, Align::Right});
  canvas.text(head, speaker_of(line),
              {Font::TinyBold, own ? colour::kMuted : colour::kLit, Align::Left, Author::Anyone});
  canvas.paragraph(box, line.text, as_written(line.text, Font::Tiny, colour::kSoft));
}

void draw_lines(Canvas& canvas, Rect rect, const SessionContext& online) {
  const client::Chat& chat = online.session.chat();
  std::vector<const client::ChatLine*> shown;
  for (const client::ChatLine& line : chat.lines() | std::views::reverse) {
    if (!chat.is_muted(line.person)) shown.push_back(&line);
  }
  if (shown.empty()) {
    canvas.paragraph(rect,
                     tr("Nothing has been said. Players do not hear spectators during a game."),
                     {Font::Tiny, colour::kMuted});
  }

  std::size_t& skipped = online.ui.chat_scrolled;
  scroll(skipped, canvas.scrolled(rect), shown.size(), 1);
  for (const client::ChatLine* line : std::span(shown).subspan(skipped)) {
    const float height =
        kLineHeight * times(1 + canvas.wrap(line->text, Font::Tiny, rect.w).size());
    if (height > rect.h && line != shown[skipped]) break;
    const Rect box = rect.cut_bottom(std::min(height + 1, rect.h), 6);
    canvas.landmark(box, "said", speaker_of(*line) + ": " + line->text);
    draw_said(canvas, box, *line, online);
  }
}

struct Person {
  wire::PersonId id{};
  std::string name;
  std::string role;
  bool removable = false;
};

// The roster names only the first spectators, so any other is known by having spoken.
std::vector<Person> people_at(const client::Session& session) {
  const Roster& roster = session.roster();
  std::vector<Person> people;
  const auto add = [&](Person person) {
    const bool known = std::ranges::count(people, person.id, &Person::id) > 0;
    if (person.id != session.seating()->person && !known) people.push_back(std::move(person));
  };
  for (const Roster::Seat& seat : roster.seats) {
    if (seat.holder != Roster::Holder::Person && seat.holder != Roster::Holder::Away) continue;
    add({seat.person, client::marked_name(seat), client::side_label(seat.side),
         roster.stage != wire::Stage::Playing});
  }
  for (const Roster::Spectator& each : roster.first_spectators) {
    add({each.person, client::marked_name(each.name, each.is_guest), tr("Watching"), true});
  }
  const bool all_named = std::cmp_equal(roster.first_spectators.size(), roster.spectators);
  for (const client::ChatLine& line : session.chat().lines() | std::views::reverse) {
    if (line.is_announcement) continue;
    add({line.person, client::marked_name(line.name, line.is_guest),
         all_named ? tr("Has left") : tr("Has spoken"), !all_named});
  }
  return people;
}

}  // namespace

std::optional<Intent> draw_chat(Canvas& canvas, Rect rect, const SessionContext& online) {
  SocialUi& ui = online.ui;
  ui.chat_read = online.session.chat().heard();
  const Rect field = rect.cut_bottom(36, 8);
  draw_lines(canvas, rect, online);
  ui.keeps_focus = text_field(
      canvas, field, {"say", tr("Say something"), wire::kMaxChatLength, ui.keeps_focus}, ui.typed);

  // What is typed stays in the box until it can be sent.
  if (!ui.keeps_focus || base::trimmed(ui.typed).empty() || !online.session.can_act()) {
    return std::nullopt;
  }
  ui.chat_scrolled = 0;
  return SendCommand{client::Say{base::printable(std::exchange(ui.typed, ""))}};
}

const client::ChatLine* unread_line(const SessionContext& online) {
  const client::Chat& chat = online.session.chat();
  if (chat.heard() == online.ui.chat_read || chat.lines().empty()) return nullptr;
  return chat.is_muted(chat.lines().back().person) ? nullptr : &chat.lines().back();
}

bool draw_new_chat(Canvas& canvas, Rect& area, const SessionContext& online) {
  const client::ChatLine* unread = unread_line(online);
  if (unread == nullptr) return false;
  const client::ChatLine& line = *unread;
  const std::size_t lines = std::min<std::size_t>(
      canvas.is_compact() ? 1 : 3, canvas.wrap(line.text, Font::Tiny, area.w - 16).size());
  const Rect box = area.cut_bottom(canvas.touch_size(kLineHeight * times(1 + lines) + 14), 6);
  canvas.fill(box, canvas.hovered(box) ? colour::kHover : colour::kRaised, 8);
  canvas.outline(box, colour::kLit.faded(0.6F), 8);
  draw_said(canvas, box.inset(8, 6), line, online);
  return canvas.clickable(box, "new_chat", line.text);
}

std::optional<Intent> draw_people(Canvas& canvas, Rect rect, const SessionContext& online) {
  const client::Session& session = online.session;
  const std::vector<Person> people = people_at(session);
  const float height = canvas.touch_size(42);
  if (people.empty())
    canvas.paragraph(rect, tr("Nobody else is here."), {Font::Tiny, colour::kMuted});

  std::optional<Intent> intent;
  for (const std::size_t index :
       visible_rows(canvas, rect, height, people.size(), online.ui.people_scrolled)) {
    const Person& person = people[index];
    Rect row = rect.cut_top(height).inset(0, 5);
    row.cut_right(8);
    if (session.own_seat().is_host && person.removable &&
        button(canvas, row.cut_right(74, 4), "remove", tr("Remove"))) {
      intent = SendCommand{client::Remove{person.id}};
    }
    if (button(canvas, row.cut_right(74, 4), "mute",
               session.chat().is_muted(person.id) ? tr("Unmute") : tr("Mute"))) {
      intent = SendCommand{client::Mute{person.id}};
    }
    canvas.landmark(row, "person", person.name);
    canvas.text(row.cut_top(17), person.name, {.font = Font::TinyBold, .author = Author::Anyone});
    canvas.text(row, person.role, {Font::Tiny, colour::kMuted});
  }
  return intent;
}

}  // namespace ui
