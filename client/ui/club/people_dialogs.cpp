#include "client/ui/club/club_dialogs.hpp"
#include "client/ui/screens/table_fields.hpp"
#include "client/ui/widgets/qr_code.hpp"
#include "common/platform/notifications.hpp"

namespace ui {
namespace {

using Way = SignInDialog::Way;

constexpr std::size_t kLongestSecret = 300;  // it may be pasted as a whole link

void show_phrase(ClubSession& session, const club::Reply& reply) {
  if (reply.has_secret())
    session.open(SecretDialog{tr("Your recovery phrase"), reply.secret(), client::phrase_advice()});
}

// Gives the request that it would make.
club::Request draw_sign_in_fields(ClubView& view, Rect& area, SignInDialog& dialog) {
  Canvas& canvas = view.canvas;
  const bool focus = std::exchange(dialog.wants_focus, false);
  if (dialog.way == Way::LinkCode) {
    text_field(canvas, labelled(canvas, area, tr("The code")),
               {"link_code", "XXXX-XXXX", kLongestSecret, focus}, dialog.code);
    draw_note(canvas, area,
              tr("On a device that is yours already, click your handle in the club, and then Add a "
                 "device. Take no code from anybody else."));
    return club_request::use_link_code(dialog.code);
  }
  if (dialog.way == Way::Phrase) {
    text_field(canvas, labelled(canvas, area, tr("Your recovery phrase")),
               {"phrase", "", kLongestSecret, focus}, dialog.phrase);
    draw_note(canvas, area,
              tr("This is for when your devices are lost. It removes every device but this one."));
    return club_request::recover(dialog.phrase);
  }
  text_field(canvas, labelled(canvas, area, tr("Your handle")),
             {"handle", "", wire::kMaxHandleLength, focus}, dialog.handle);
  if (view.account().members_only())
    text_field(canvas, labelled(canvas, area, tr("Your invite to the club")),
               {"club_invite", "XXXX-XXXX-XXXX-XXXX", kLongestSecret}, dialog.invite);
  draw_note(canvas, area,
            tr("It is your name in this club, and cannot be changed. There is no password and no "
               "e-mail: this device remembers you."));
  return club_request::join_club(dialog.handle, dialog.invite);
}

}  // namespace

void draw_dialog(ClubView& view, SignInDialog& dialog) {
  club::Request request;
  const auto body = [&](Rect& area) {
    const Way before = dialog.way;
    pick_one<Way>(view.canvas, area.cut_top(44, 12), dialog.way,
                  {{Way::Handle, "way:handle", tr("I am new")},
                   {Way::LinkCode, "way:code", tr("Add this device")},
                   {Way::Phrase, "way:phrase", tr("Recover")}});
    if (dialog.way != before) {
      dialog.wants_focus = true;
      view.session.state.error.clear();
    }
    request = draw_sign_in_fields(view, area, dialog);
  };
  if (!draw_club_dialog(view, tr("Become a member"),
                        dialog.way == Way::Handle ? tr("Join") : tr_in("sign-in", "Continue"),
                        body)) {
    return;
  }
  platform::ask_to_notify();
  view.session.ask(std::move(request), [&session = view.session](const club::Reply& reply) {
    session.state.outcome = ShowTables{};  // which a club for members only has kept back
    show_phrase(session, reply);
  });
}

void draw_dialog(ClubView& view, const SecretDialog& dialog) {
  Canvas& canvas = view.canvas;
  draw_club_dialog(view, dialog.title, "", [&](Rect& area) {
    Rect row = area.cut_top(60, 14);
    if (button(canvas, row.cut_right(130, 10).inset(0, 6), "copy", tr("Copy")))
      copy_to_clipboard(dialog.secret);
    canvas.fill(row, colour::kInk, 10);
    canvas.centred_text(row.inset(12, 0), dialog.secret,
                        {dialog.secret.contains('/') ? Font::Small : Font::Heading, colour::kLit,
                         Align::Centre, Author::Anyone});
    canvas.landmark(row, "secret", dialog.secret);
    if (!dialog.link) {
      draw_note(canvas, area, dialog.advice);
      return;
    }
    Rect beside = area.cut_top(canvas.by_stage(250, 200), 8);
    const Rect code = beside.cut_right(beside.h, 16);
    qr_code(canvas, code, *dialog.link);
    canvas.landmark(code, "secret_link", *dialog.link);
    draw_note(canvas, beside, dialog.advice);
  });
}

std::optional<client::HostRequest> table_from(ClubView& view, const ClockChoice& clock) {
  client::HostRequest table{.game = std::string(view.game())};
  const base::Result<wire::ClockRule> rule = clock.rule();
  const base::Result<void> filled = view.form.menu().fill_in(table, Page::Host);
  if (!rule || !filled) {
    view.session.state.error = base::capitalised(rule ? filled.error() : rule.error()) + ".";
    return std::nullopt;
  }
  table.settings.clock = *rule;
  return table;
}

void draw_dialog(ClubView& view, ChallengeDialog& dialog) {
  Canvas& canvas = view.canvas;
  const auto body = [&](Rect& area) {
    view.form.menu().pick_side(canvas, area, tr("By lot"));
    pick_clock(canvas, area, dialog.clock);
    view.form.menu().pick_variant(canvas, area, Page::Host);
    tick_row(canvas, area, "rated", tr("Rated, with no take-backs"), dialog.is_rated);
    tick_row(canvas, area, "public", tr("Anyone may watch it, and replay it"), dialog.is_public);
  };
  if (!draw_club_dialog(view, tr("Challenge {}", dialog.handle), tr_in("verb", "Challenge"), body))
    return;
  std::optional<client::HostRequest> table = table_from(view, dialog.clock);
  if (!table) return;
  table->settings.rated = dialog.is_rated;
  table->settings.listed = dialog.is_public;
  view.session.ask(club_request::challenge(dialog.handle, *table),
                   [&session = view.session](const club::Reply& reply) {
                     if (const auto game = client::OwnGame::from(reply.table(), {}))
                       session.state.outcome = TakeSeat{game->code, game->seat, /*is_ready=*/true};
                   });
}

void draw_dialog(ClubView& view, const ConfirmDialog& confirmation) {
  const std::optional<Reply> reply = dialog(view.canvas, confirmation.question);
  view.closes_dialog = reply.has_value();
  if (reply == Reply::Accept)
    view.session.ask(confirmation.request, std::bind_front(show_phrase, std::ref(view.session)));
}

}  // namespace ui
