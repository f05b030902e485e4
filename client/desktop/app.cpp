#include "client/desktop/app.hpp"

#include "client/core/identity.hpp"
#include "client/desktop/invaders/event_sounds.hpp"
#include "client/desktop/invaders/side_look.hpp"
#include "client/desktop/replay_viewer.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/screens/settings_page.hpp"
#include "client/desktop/tutorial.hpp"
#include "common/base/overloaded.hpp"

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
    page_ = Page::Join;
    form_.invite = base::printable(invite_or_replay);
    carry_out(Submit{}, now);
    return;
  }
  const auto last =
      std::ranges::find_if(shelf_.items, [](const auto& each) { return each.bookmark.reopen; });
  if (last != shelf_.items.end()) carry_out(Continue{last->folder}, now);
}

// A file can be dropped by accident, so it never takes a table's place unasked.
void App::file_dropped(const std::filesystem::path& file) {
  is_out_of_date_ = true;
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
  canvas.set_input(!doubt_);
  const std::optional<Intent> intent =
      scene_ ? scene_->draw(canvas, settings_, now) : draw_page(canvas);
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
  speaker_.rest(now);
  if (!scene_) return;
  scene_->animation.set_pace(settings_.pace);
  scene_->catch_up(now);
  animate(now);
  const bool awaited = scene_->awaits_player();
  if (!std::exchange(was_awaited_, awaited) && awaited) calls_ = true;
  if (const std::optional<client::Failure> failure = scene_->failure_to_arrive()) {
    go_to(page_);
    form_.error = failure->text;
  }
}

void App::animate(base::Time now) {
  const std::vector<invaders::SeenEvent> begun = scene_->animation.advance(now);
  const client::TableModel* table = scene_->table();
  if (table == nullptr) return;
  std::optional<Sound> sound = sound_of(begun, *table);
  const bool over = table->outcome && scene_->animation.beat() == nullptr;
  if (!std::exchange(was_over_, over) && over && table->view.viewer) {
    sound = table->winner() == table->view.viewer ? Sound::Victory : Sound::Defeat;
  }
  if (sound) speaker_.play(*sound, settings_.volume, now);
}

base::Time App::next_due(base::Time now) const {
  if (is_out_of_date_) return now;
  if (scene_) return scene_->animation.beat() == nullptr ? scene_->next_due(now) : now + kFrame;
  return browser_ ? browser_->session.next_due() : base::kNever;
}

std::optional<Intent> App::draw_page(Canvas& canvas) {
  switch (page_) {
    case Page::Home: return draw_home(canvas, form_, shelf_);
    case Page::Learn: return draw_learn_page(canvas);
    case Page::History: return draw_history_page(canvas, history_, form_);
    case Page::Settings: return draw_settings_page(canvas, settings_, form_.error);
    case Page::Rules:
    case Page::Cards:
      canvas.picture(canvas.window(), "title");
      if (draw_library(canvas, layout::kPage, *invaders::bundled_card_set(), library_))
        return GoTo{Page::Home};
      return std::nullopt;
    default: break;
  }
  std::optional<Intent> intent = draw_form_page(canvas, page_, form_);
  if (!browser_) return intent;
  const std::optional<Intent> table = draw_table_list(canvas, *browser_);
  return table ? table : intent;
}

std::optional<Question> App::question_before(const Intent& intent) const {
  const auto ask = [](std::string title, std::string body, std::string yes, std::string no) {
    return Question{std::move(title), std::move(body), std::move(yes), std::move(no),
                    colour::kHarm};
  };
  if (std::holds_alternative<Forget>(intent)) {
    return ask(
        tr("Forget this game?"),
        tr("A game on this computer is deleted. At any other, you stay away until it is lost."),
        tr("Forget it"), tr("Keep it"));
  }
  if (const auto* tell = std::get_if<Tell>(&intent);
      tell != nullptr && std::holds_alternative<client::Concede>(tell->command)) {
    return ask(tr("Concede the game?"), tr("The other side wins at once."), tr("Concede"),
               tr("Keep playing"));
  }
  const bool quits = std::holds_alternative<Quit>(intent);
  const bool parts = scene_ && (quits || std::holds_alternative<Leave>(intent));
  const std::optional<std::string> risk = parts ? scene_->risk_of_leaving() : std::nullopt;
  if (!risk) return std::nullopt;
  return ask(tr("The game is not over"), *risk, quits ? tr("Quit") : tr("Leave"),
             tr("Keep playing"));
}

void App::act(const Intent& intent, base::Time now) {
  if (const std::optional<Question> question = question_before(intent)) {
    doubt_ = {.intent = intent, .question = *question};
  } else {
    carry_out(intent, now);
  }
}

void App::carry_out(const Intent& intent, base::Time now) {
  const auto report = [&](const base::Result<void>& done) {
    form_.error = done ? "" : base::capitalised(done.error()) + ".";
  };
  const auto submit = [&] {
    report(set_off(trip_from(form_, page_, settings_, own_address_), std::nullopt, now));
  };
  std::visit(
      base::Overloaded{
          [&](GoTo wish) {
            go_to(wish.page);
            if (page_ == Page::Find && !form_.server.empty()) report(browse(now));
          },
          [&](Submit) { submit(); },
          [&](ShowTables) { report(browse(now)); },
          [&](const PickTable& wish) {
            go_to(wish.invite.role == wire::Role::Player ? Page::Join : Page::Watch);
            form_.invite = wish.invite.text();
            if (!wish.needs_password) submit();
          },
          [&](const Continue& wish) { report(come_back(wish.folder, now)); },
          [&](const Forget& wish) {
            if (auto folder = client::BookmarkFolder::take(wish.folder)) folder->discard();
            go_to(Page::Home);
          },
          [&](Learn wish) {
            go_to(Page::Home);
            scene_ = std::make_unique<Tutorial>(wish.side);
          },
          [&](const OpenReplay& wish) { open_replay(wish.file); },
          [&](const CopyPath& wish) {
            copy_to_clipboard(std::filesystem::absolute(wish.file).string());
            form_.notice = tr("Copied: {}", base::printable(wish.file.string()));
          },
          [&](const ChangeSettings& wish) {
            if (wish.settings.volume != settings_.volume)
              speaker_.play(Sound::YourTurn, wish.settings.volume, now);
            change_settings(wish.settings);
          },
          [&](Leave) { go_to(page_ == Page::History ? page_ : Page::Home); },
          [&](StepAway) { go_to(Page::Home, Scene::Parting::StepAway); },
          [&](Quit) {
            go_to(Page::Home, Scene::Parting::CloseWindow);
            has_quit_ = true;
          },
          [&](const auto& /*at_the_table*/) {
            if (!scene_) return;
            if (std::holds_alternative<Skip>(intent) || std::holds_alternative<Choose>(intent))
              scene_->animation.finish();
            scene_->carry_out(intent, now);
          },
      },
      intent);
}

void App::go_to(Page page, Scene::Parting how) {
  if (scene_) scene_->part(how);
  scene_.reset();
  browser_.reset();
  if (page != page_) {
    form_.password.clear();
    form_.scrolled = 0;
  }
  page_ = page;
  form_.fresh = true;
  shelf_ = page == Page::Home ? client::list_bookmarks(profile_) : client::Shelf{};
  form_.error = shelf_.errors;
  form_.notice.clear();
  library_ = {.tab = page == Page::Cards ? LibraryUi::Tab::Cards : LibraryUi::Tab::Rules};
  if (page == Page::History) read_history();
}

void App::read_history() {
  const base::Result<crypto::PlayerKey> key = client::load_identity(profile_.identity());
  if (!key) form_.error = key.error();
  history_ =
      client::read_history(profile_.replays(), key ? key->public_key() : crypto::PublicKey{});
}

void App::open_replay(const std::filesystem::path& file) {
  base::Result<client::Replay> replay = client::Replay::read(file);
  go_to(replay || page_ == Page::History ? Page::History : Page::Home);
  if (replay) scene_ = std::make_unique<ReplayViewer>(std::move(*replay));
  if (!replay) form_.error = replay.error() + ".";  // it may begin with the file's name
}

void App::change_settings(const client::Settings& settings) {
  if (std::exchange(settings_, settings) == settings) return;
  client::speak(settings_.language.value_or(client::system_language()));
  form_.recent_servers = settings_.recent_servers;
  const base::Result<void> saved =
      settings_readable_ ? client::save_settings(profile_.settings(), settings_)
                         : base::failure("{} has a mistake in it", profile_.settings().string());
  form_.error = saved ? "" : tr("The settings were not saved: {}", saved.error());
}

// The settings are saved on the way, since the form that changed them has now been used.
base::Result<client::Player> App::player_for(const Trip& trip) {
  const base::Result<crypto::PlayerKey> key = client::load_identity(profile_.identity());
  if (!key) return std::unexpected(key.error());
  change_settings(trip.settings);
  client::Player player{.name = settings_.name, .key = *key};
  if (trip.is_solo() || std::holds_alternative<client::QuickRequest>(trip.request)) {
    player.ready_at_once = client::Ready{};
  }
  return player;
}

base::Result<void> App::set_off(base::Result<Trip> trip,
                                std::optional<client::BookmarkFolder> folder, base::Time now) {
  if (!trip) return std::unexpected(trip.error());
  const base::Result<client::Player> player = player_for(*trip);
  if (!player) return std::unexpected(player.error());
  auto begun =
      Stay::begin(std::move(*trip), *player, std::move(folder), profile_, network_, wake_, now);
  if (!begun) return std::unexpected(begun.error());
  scene_ = std::move(*begun);
  browser_.reset();
  return {};
}

base::Result<void> App::come_back(const std::filesystem::path& folder, base::Time now) {
  base::Result<client::BookmarkFolder> taken = client::BookmarkFolder::take(folder);
  if (!taken) return std::unexpected(taken.error());
  Trip trip = trip_from(*taken->bookmark(), settings_);
  return set_off(std::move(trip), std::move(*taken), now);
}

base::Result<void> App::browse(base::Time now) {
  const base::Result<Trip> trip = trip_from(form_, Page::Find, settings_, own_address_);
  if (!trip) return std::unexpected(trip.error());
  const base::Result<client::Player> player = player_for(*trip);
  if (!player) return std::unexpected(player.error());
  client::Dial dial =
      network_.dialler(trip->server, client::KnownServers{profile_.known_servers()});
  browser_ = {.session = {std::move(dial), *player, client::BrowseRequest{}, now},
              .server = trip->server};
  return {};
}

}  // namespace desktop
