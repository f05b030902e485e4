#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "client/ui/chrome/chrome.hpp"
#include "client/ui/chrome/pace_and_volume.hpp"

namespace ui {
namespace {

constexpr std::chrono::milliseconds kTimeToNotice{800};

bool awaits_consent(const Chrome& chrome) {
  return chrome.table.must_consent() && chrome.context.online->session.can_act() &&
         chrome.ui.take_back_answered != chrome.table.take_back->id;
}

bool has_result(const Chrome& chrome) {
  return chrome.table.outcome && !chrome.ui.result_dismissed && !chrome.is_moving;
}

std::optional<Intent> ask_consent(Chrome& chrome) {
  const client::MatchModel::TakeBack& asked = *chrome.table.take_back;
  const std::optional<Reply> reply =
      dialog(chrome.canvas,
             {.title = tr("Allow a take-back?"),
              .body = tr("{} asks to take a move back.", chrome.context.at(asked.asker).name) +
                      " " + asked.warning,
              .accept = tr("Allow"),
              .decline = tr("Refuse"),
              .accent = colour::kLit});
  if (!has_been_noticed(chrome) || !reply) return std::nullopt;
  chrome.ui.take_back_answered = asked.id;
  return SendCommand{client::ReplyTakeBack{.id = asked.id, .allow = reply == Reply::Accept}};
}

std::vector<Choice<std::optional<Intent>>> menu_items(const Chrome& chrome) {
  const SessionContext* online = chrome.context.online;
  const bool between_games = online != nullptr && chrome.table.outcome && chrome.table.seat() &&
                             online->session.roster().stage == wire::Stage::Interval;
  const bool at_stake = between_games || (chrome.is_playing() && online != nullptr);
  std::vector<Choice<std::optional<Intent>>> items;
  if (online != nullptr && online->session.seating()->watch_code && !online->solo) {
    items.push_back(
        {CopyInvite{wire::Role::Spectator}, "copy_watch", tr("Copy an invite to watch")});
  }
  if (chrome.table.outcome) items.push_back({std::nullopt, "show_result", tr("Show the result")});
  if (online != nullptr && rematch(chrome)) {
    const bool keeps_sides =
        chrome.is_cooperative() || client::takes_decks(*online->session.seating());
    items.push_back({rematch(chrome), "rematch",
                     keeps_sides ? tr("Rematch") : tr("Rematch, with sides swapped")});
  }
  if (at_stake && chrome.is_cooperative()) {
    if (!online->session.own_seat().is_covered) {
      items.push_back({SendCommand{client::SetCover{.seat = *chrome.table.seat(), .covered = true}},
                       "cover", tr("Let a bot play for me")});
    }
    items.push_back({SendCommand{client::Concede{}}, "concede", tr("Give up")});
  } else if (at_stake) {
    items.push_back({SendCommand{client::Concede{.series = between_games}}, "concede",
                     between_games ? tr("Concede the series") : tr("Concede")});
  }
  items.push_back({OpenSettings{}, "settings", tr("Settings")});
  items.push_back({Leave{}, "leave", at_stake ? tr("Leave, and continue later") : tr("Leave")});
  return items;
}

std::optional<Intent> show_menu(Chrome& chrome) {
  Canvas& canvas = chrome.canvas;
  client::Settings settings = chrome.context.settings;
  std::optional<Intent> intent;
  const auto body = [&](Rect& area) {
    canvas.text(area.cut_top(26, 4), tr("This table"),
                {Font::Heading, colour::kText, Align::Centre});
    if (const SessionContext* online = chrome.context.online) {
      area.cut_top(canvas.paragraph(area, client::terms_text(*online->session.seating()),
                                    {Font::Tiny, colour::kMuted, Align::Centre}));
    }
    area.cut_top(10);
    Rect sound = area;
    Rect column = area;
    if (canvas.is_compact()) sound = column.cut_left(area.w / 2, 24);
    pick_pace_and_volume(canvas, sound, settings);
    if (!canvas.is_compact()) column = sound;
    for (const auto& [chosen, name, label] : menu_items(chrome)) {
      if (!button(canvas, column.cut_top(44, 8), name, label)) continue;
      intent = chosen;
      chrome.ui.menu_open = false;
      if (name == "show_result") chrome.ui.result_dismissed = false;
    }
    area.cut_top(std::max(sound.y, column.y) - area.y);
  };
  const auto foot = [&](Rect& area) {
    if (button(canvas, area.cut_top(44), "close",
               canvas.by_stage(tr("Back to the table (Esc)"), tr("Back")), Look::Safe) ||
        canvas.backed_out()) {
      chrome.ui.menu_open = false;
    }
  };
  fitted_dialog(canvas, canvas.by_stage(500, 840), colour::kLine, {"menu", body, foot});
  if (intent || settings == chrome.context.settings) return intent;
  return ChangeSettings{settings};
}

}  // namespace

bool has_been_noticed(Chrome& chrome) {
  if (!chrome.ui.dialog_shown) chrome.ui.dialog_shown = chrome.context.now;
  return chrome.context.now - *chrome.ui.dialog_shown >= kTimeToNotice;
}

bool has_dialog(const Chrome& chrome) {
  return chrome.ui.menu_open || awaits_consent(chrome) || has_result(chrome);
}

std::optional<Intent> draw_dialog(Chrome& chrome, const ResultLook& look) {
  if (chrome.ui.menu_open) return show_menu(chrome);
  return awaits_consent(chrome) ? ask_consent(chrome) : draw_result(chrome, look);
}

}  // namespace ui
