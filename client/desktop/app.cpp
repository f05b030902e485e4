#include "client/desktop/app.hpp"

#include "client/desktop/aliens/frame.hpp"
#include "client/desktop/mars/frame.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/screens/settings_page.hpp"

namespace desktop {
namespace {

constexpr std::chrono::milliseconds kFrame{16};

bool names_a_file(const std::string& text) {
  std::error_code unreadable;
  return !text.contains("://") &&
         (text.ends_with(".replay") || std::filesystem::exists(text, unreadable));
}

}  // namespace

App::App(client::Profile profile, std::function<void()> wake)
    : profile_(std::move(profile)), wake_(std::move(wake)) {
  const base::Result<client::Settings> loaded = client::load_settings(profile_.settings());
  settings_readable_ = loaded.has_value();
  settings_ = loaded.value_or(client::Settings{});
  client::speak(settings_.language.value_or(client::system_language()));
  form_ = form_from(settings_, own_address_);
  go_to(Page::Home);
  if (!loaded)
    form_.error = tr("Your settings are left as they are, and not used:") + "\n" + loaded.error();
}

void App::open(const std::string& invite_or_replay, base::Time now) {
  if (names_a_file(invite_or_replay)) {
    carry_out(OpenReplay{invite_or_replay}, now);
    return;
  }
  if (!invite_or_replay.empty()) {
    follow_link(invite_or_replay, now);
    return;
  }
  const auto last =
      std::ranges::find_if(shelf_.items, [](const auto& each) { return each.bookmark.reopen; });
  if (last != shelf_.items.end()) carry_out(Continue{last->folder}, now);
}

// Any web page can open a link. To connect would show its author this player's lasting key.
void App::follow_link(const std::string& text, base::Time now) {
  const base::Result<wire::Invite> invite = wire::parse_invite(text);
  page_ = Page::Join;
  form_.invite = invite ? invite->text() : base::excerpt(text, wire::kMaxInviteBytes);
  if (!invite || client::has_met_server_of(profile_, *invite)) {
    carry_out(Submit{}, now);
    return;
  }
  form_.fresh = false;  // the question has the keyboard
  doubt_ = {
      Submit{},
      {tr("Connect to this server?"),
       tr("This invite leads to {}, which is new to you. It will learn your name, your address "
          "and the key that you play with everywhere.",
          invite->server.text()),
       tr("Connect"), tr("Cancel")}};
}

void App::shut_down() {
  go_to(Page::Home, Scene::Parting::ShutDown);
  has_quit_ = true;
}

// A file can be dropped by accident, so it never takes a table's place unasked.
void App::file_dropped(const std::filesystem::path& file) {
  is_out_of_date_ = true;
  if (scene_ ? scene_->take_file(file) : take_cards_or_deck(file)) return;
  if (!scene_) {
    open_replay(file);
  } else if (const base::Result<client::Replay> replay = client::Replay::read(file); !replay) {
    doubt_ = {Skip{},
              {tr("That is no replay"), replay.error() + ".", tr("Back"), "", colour::kHarm}};
  } else {
    const std::string body =
        scene_->risk_of_leaving().value_or(tr("The replay opens in its place."));
    doubt_ = {OpenReplay{file}, {tr("Leave this table?"), body, tr("Watch"), tr("Cancel")}};
  }
}

void App::frame(Canvas& canvas, base::Time now) {
  catch_up(now);
  if (canvas.key(Key::F11)) {
    client::Settings changed = settings_;
    changed.full_screen = !changed.full_screen;
    change_settings(changed);
  }
  canvas.set_input(!doubt_ && !set_picker_);
  std::optional<Intent> intent = scene_ ? scene_->draw(canvas, settings_, now) : draw_page(canvas);
  if (set_picker_ && !doubt_)
    intent = draw_set_picker(canvas, settings_.recent_card_sets, *set_picker_);
  is_out_of_date_ = intent.has_value();
  if (intent) {
    act(*intent, now);
  } else if (const auto reply = doubt_ ? dialog(canvas, doubt_->question) : std::nullopt) {
    const Intent doubted = std::exchange(doubt_, std::nullopt)->intent;
    if (reply == Reply::Accept) carry_out(doubted, now);
  }
}

void App::catch_up(base::Time now) {
  if (browser_) browser_->session.poll(now);
  if (browser_ && browser_->session.failure()) {
    form_.error = std::exchange(browser_, std::nullopt)->session.failure()->text;
  }
  if (coming_history_.valid() &&
      coming_history_.wait_for(base::Duration()) == std::future_status::ready) {
    history_ = coming_history_.get();
  }
  speaker_.rest(now);
  if (!scene_) return;
  scene_->catch_up(now, settings_.pace);
  animate(now);
  const bool awaited = scene_->awaits_player();
  if (!std::exchange(was_awaited_, awaited) && awaited) calls_ = true;
  if (const std::optional<client::Failure> failure = scene_->failure_to_arrive()) {
    go_to(page_);
    form_.error = failure->text;
  }
}

void App::animate(base::Time now) {
  Show* show = scene_->show();
  if (show == nullptr) return;
  const client::Table& table = *scene_->table();
  std::optional<Sound> sound = show->advance(table, now);
  const bool over = table.outcome && !show->is_moving();
  if (!std::exchange(was_over_, over) && over && table.seat()) {
    sound = table.has_won() ? Sound::Victory : Sound::Defeat;
  }
  if (sound) speaker_.play(*sound, settings_.volume, now);
}

base::Time App::next_due(base::Time now) const {
  if (is_out_of_date_) return now;
  if (scene_) return scene_->is_moving() ? now + kFrame : scene_->next_due(now);
  return browser_ ? browser_->session.next_due() : base::kNever;
}

std::optional<Intent> App::draw_page(Canvas& canvas) {
  if (workshop_) return draw_workshop(canvas);
  switch (page_) {
    case Page::Home: return draw_home(canvas, form_, shelf_);
    case Page::Learn: return draw_learn_page(canvas);
    case Page::History: return draw_history_page(canvas, history_, form_);
    case Page::Settings: return draw_settings_page(canvas, settings_, form_.error);
    case Page::Rules:
    case Page::Cards:
      canvas.picture(canvas.window(), "title");
      if (draw_library(canvas, layout::kPage, form_.game.cards(), library_))
        return GoTo{Page::Home};
      return std::nullopt;
    case Page::MarsRules:
      canvas.picture(canvas.window(), "title");
      if (skirmish::draw_rules(canvas, layout::kPage, form_.scrolled)) return GoTo{Page::Learn};
      return std::nullopt;
    case Page::AliensRules:
      canvas.picture(canvas.window(), "title");
      if (squad::draw_rules(canvas, layout::kPage, form_.scrolled)) return GoTo{Page::Learn};
      return std::nullopt;
    default: break;
  }
  std::optional<Intent> intent = draw_form_page(canvas, page_, form_);
  if (!browser_) return intent;
  const std::optional<Intent> table = draw_table_list(canvas, *browser_, game_in(form_.box));
  return table ? table : intent;
}

}  // namespace desktop
