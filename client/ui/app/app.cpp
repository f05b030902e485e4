#include "client/ui/app/app.hpp"

#include "client/ui/app/puzzle_scene.hpp"
#include "client/ui/app/replay_viewer.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/match/record.hpp"
#include "common/platform/files.hpp"

namespace ui {

namespace {

bool names_a_file(const std::string& text) {
  std::error_code unreadable;
  return !text.contains("://") &&
         (text.ends_with(".replay") || std::filesystem::exists(text, unreadable));
}

std::string sentence(const std::string& failure) {
  return base::capitalised(failure) + (failure.ends_with('?') ? "" : ".");
}

StageRequest stage_for(const Scene* scene, client::TextSize size) {
  constexpr base::EnumArray<client::TextSize, float, 3> kFactors{{1, 1.3F, kAsLargeAsFits}};
  return {.has_compact_layout =
              scene == nullptr || !scene->shows_table() || scene->screen()->has_compact_layout(),
          .text_size = kFactors[size]};
}

}  // namespace

App::App(const client::Profile& profile, client::Links& links, const std::function<void()>& wake,
         Browser* browser)
    : profile_(profile),
      browser_(browser),
      settings_(profile.settings()),
      connector_(profile, settings_, links, wake),
      menus_(profile, settings_, club_, links.own_address(), wake) {
  if (browser == nullptr) return;
  menus_.keep_copies_of_card_sets();
  if (!browser->facts().server) return;
  menus_.form().venue = Venue::Server;
  menus_.form().server = browser->facts().server->text();
}

void App::open(const std::string& invite_or_replay, base::Time now) {
  if (names_a_file(invite_or_replay)) {
    open_replay(invite_or_replay);
  } else if (const auto link = client::ClubLink::in(invite_or_replay);
             link && browser_ != nullptr) {
    open_page(Page::Find, now);
    club_.follow_link(*link);
  } else if (!invite_or_replay.empty()) {
    follow_link(invite_or_replay, now);
  } else {
    const auto& items = menus_.bookmarks().items;
    const auto last =
        std::ranges::find_if(items, [](const auto& each) { return each.bookmark.reopen; });
    if (last != items.end()) carry_out(Continue{last->folder}, now);
  }
}

void App::resume(const std::filesystem::path& folder, base::Time now) {
  if (std::ranges::count(menus_.bookmarks().items, folder, &client::BookmarkList::Item::folder) > 0)
    carry_out(Continue{folder}, now);
}

// Any web page can open a link. To connect would show its author this player's lasting key.
void App::follow_link(const std::string& text, base::Time now) {
  const base::Result<wire::Invite> invite = wire::parse_invite(text);
  if (invite && browser_ != nullptr) {
    follow_link_in_browser(*invite, now);
    return;
  }
  go_to(Page::Join);
  menus_.form().invite = invite ? invite->text() : base::excerpt(text, wire::kMaxInviteBytes);
  if (!invite || client::has_met_server_of(profile_, *invite)) {
    submit(now);
    return;
  }
  menus_.state().fresh = false;  // the question has the keyboard
  pending_ = {Submit{}, question_about_new_server(*invite)};
}

// A browser's key belongs to this one server, so there is nothing to ask but a newcomer's name.
void App::follow_link_in_browser(const wire::Invite& invite, base::Time now) {
  const auto& items = menus_.bookmarks().items;
  const auto held = std::ranges::find(items, invite.code,
                                      [](const auto& each) { return each.bookmark.invite.code; });
  if (held != items.end()) {
    carry_out(Continue{held->folder}, now);
    return;
  }
  go_to(invite.role == wire::Role::Player ? Page::Join : Page::Watch);
  menus_.form().invite = invite.text();
  menus_.form().is_from_link = true;
  if (settings().name != client::Settings().name) submit(now);
}

std::optional<wire::Invite> App::own_invite() const {
  if (const Scene* scene = player_.scene()) return scene->own_invite();
  const base::Result<wire::Invite> typed = wire::parse_invite(menus_.form().invite);
  return menus_.form().is_from_link && typed ? std::optional(*typed) : std::nullopt;
}

bool App::go_back(base::Time now) {
  is_out_of_date_ = true;
  if (std::exchange(pending_, std::nullopt) || std::exchange(shows_settings_, false)) return true;
  if (player_.scene() == nullptr) return false;
  // It is easily pressed by mistake, so a table that is still filling keeps its seat.
  confirm_or_carry_out(player_.scene()->table() != nullptr ? Intent(Leave{}) : StepAway{}, now);
  return true;
}

void App::share(const std::filesystem::path& file) {
  if (browser_ == nullptr) {
    copy_to_clipboard(platform::full_path(file).string());
    menus_.state().notice = tr("Its path is copied: {}", base::printable(file.string()));
  } else if (const auto bytes = platform::read_file(file, match::kMaxRecordBytes)) {
    browser_->download(file.filename().string(), *bytes);
  } else {
    menus_.state().error = sentence(bytes.error());
  }
}

void App::shut_down() {
  go_to(Page::Home, Scene::Parting::ShutDown);
  has_quit_ = true;
}

void App::file_dropped(const std::filesystem::path& file) {
  is_out_of_date_ = true;
  if (Scene* scene = player_.scene()) {
    if (!scene->take_file(file)) pending_ = confirmation_for_dropped_replay(file, *scene);
  } else if (!menus_.take_file(file)) {
    open_replay(file);
  }
}

void App::tick(Canvas& canvas, base::Time now) {
  catch_up(now);
  if (canvas.key(Key::F11)) {
    client::Settings changed = settings();
    changed.full_screen = !changed.full_screen;
    settings_.change(changed);
  }

  canvas.set_input(!pending_ && !shows_settings_);
  Scene* scene = player_.scene();
  std::optional<Intent> intent =
      scene != nullptr ? scene->draw(canvas, settings(), now) : menus_.draw(canvas, now);
  canvas.request_stage(stage_for(scene, settings().text_size));
  if ((scene == nullptr || !scene->shows_table()) && !canvas.has_dialog() &&
      button(canvas, layout::settings_button(canvas), "settings", icon::kTech)) {
    intent = OpenSettings{};
  }
  if (shows_settings_ && !pending_ && !intent) {
    intent = draw_settings_dialog(canvas, settings(), scene == nullptr ? menus_.state().error : "");
  }
  is_out_of_date_ = intent.has_value();
  if (intent) {
    confirm_or_carry_out(*intent, now);
  } else if (const auto reply = pending_ ? dialog(canvas, pending_->question) : std::nullopt) {
    const Intent confirmed = std::exchange(pending_, std::nullopt)->intent;
    if (reply == Reply::Accept) carry_out(confirmed, now);
  }
}

void App::catch_up(base::Time now) {
  club_.catch_up(now);
  menus_.catch_up(now);
  player_.catch_up(settings(), now);
  follow_club(now);
  if (player_.scene() == nullptr) return;
  if (const std::optional<client::Failure> failure = player_.scene()->failure_to_arrive()) {
    open_page(menus_.page(), now);
    menus_.state().error = failure->text;
    menus_.state().is_table_full = failure->kind == client::Failure::Kind::TableFull;
    if (failure->kind == client::Failure::Kind::Password) menus_.form().needs_password = true;
  }
}

void App::follow_club(base::Time now) {
  constexpr std::chrono::seconds kBetweenNotifications{30};
  for (Notification& each : club_.take_notifications()) {
    calls_ = true;
    notifications_.push_back(std::move(each));
  }
  const std::optional<wire::Invite> here = own_invite();
  if (player_.take_call()) {
    calls_ = true;
    if (here && now >= notify_again_at_) {
      notify_again_at_ = now + kBetweenNotifications;
      notifications_.push_back({tr("Your turn"), "Invaders Online"});
    }
  }
  if (Scene* scene = player_.scene())
    scene->set_games_waiting(static_cast<int>(club_.games_waiting(here).size()));
  if (const std::optional<wire::Invite> next = club_.next_to_watch(player_.scene(), now)) {
    go_to(menus_.page());
    start(connector_.watch(*next, now));
  }
}

base::Time App::next_due(base::Time now) const {
  return is_out_of_date_
             ? now
             : std::min({player_.next_due(now), menus_.next_due(),
                         club_.next_due(player_.scene() == nullptr && menus_.shows_club())});
}

void App::confirm_or_carry_out(const Intent& intent, base::Time now) {
  if (const std::optional<Question> question = question_before(intent, player_.scene())) {
    pending_ = {.intent = intent, .question = *question};
  } else {
    carry_out(intent, now);
  }
}

void App::carry_out(const Intent& intent, base::Time now) {
  came_from_club_ = came_from_club_ || menus_.shows_club();
  // Anything else that the player sets out to do is in place of following.
  if (player_.scene() == nullptr || std::holds_alternative<GoToWaitingGame>(intent))
    club_.stop_following();
  std::visit(
      base::Overloaded{[&](GoTo to) { open_page(to.page, now); },
                       [&](OpenGamePage page) { menus_.open(page); },
                       [&](const SetUpGame& next) {
                         go_to(next.page);
                         menus_.form().game_id = next.game;
                         menus_.form().menu().take_setup(next.setup);
                       },
                       [&](Submit) { submit(now); },
                       [&](ShowTables) { browse(now); },
                       [&](ShowNearbyTables) {
                         menus_.state().error.clear();
                         club_.end_visit();
                         menus_.show_tables(connector_.browse_nearby());
                       },
                       [&](PickAnotherServer) {
                         club_.end_visit();
                         go_to(Page::Find);
                       },
                       [&](const TakeSeat& seat) { take_seat(seat, now); },
                       [&](const DeclineChallenge& challenge) { club_.decline(challenge.code); },
                       [&](GoToWaitingGame) { go_to_waiting_game(now); },
                       [&](const Follow& whom) {
                         club_.follow(whom, client::known_game(menus_.form().game_id).name);
                       },
                       [&](const OpenPublicReplay& shown) {
                         start(std::make_unique<ReplayViewer>(*shown.replay));
                       },
                       [&](const PickTable& table) {
                         go_to(table.invite.role == wire::Role::Player ? Page::Join : Page::Watch);
                         menus_.form().invite = table.invite.text();
                         if (!table.needs_password) submit(now);
                       },
                       [&](const Continue& game) { start(connector_.come_back(game.folder, now)); },
                       [&](const Forget& game) {
                         if (auto folder = client::BookmarkFolder::take(game.folder))
                           folder->discard();
                         open_page(menus_.page(), now);
                       },
                       [&](Learn what) { learn(what, now); },
                       [&](const OpenReplay& replay) {
                         open_replay(replay.file);
                         if (replay.at_analysis && player_.scene() != nullptr)
                           player_.carry_out(ShowAnalysis{}, now);
                       },
                       [&](OpenPuzzles of) {
                         go_to(Page::Home);
                         start(std::make_unique<PuzzleScene>(of.game, settings().puzzle));
                       },
                       [&](const ShareFile& shared) { share(shared.file); },
                       [&](OpenSettings) {
                         menus_.state().error.clear();  // the dialog shows only its own
                         shows_settings_ = true;
                       },
                       [&](CloseSettings) { shows_settings_ = false; },
                       [&](const ChangeSettings& change) {
                         if (change.settings.volume != settings().volume)
                           player_.play_sample(change.settings.volume, now);
                         menus_.state().error.clear();
                         settings_.change(change.settings);
                       },
                       [&](PickContent) { menus_.pick_content(); },
                       [&](const UseContent& content) { menus_.use_content(content.file); },
                       [&](Leave) { leave_table(Scene::Parting::Leave, now); },
                       [&](StepAway) { leave_table(Scene::Parting::StepAway, now); },
                       [&](Quit) {
                         go_to(Page::Home, Scene::Parting::CloseWindow);
                         has_quit_ = true;
                       },
                       [&](const auto& /*at_the_table*/) {
                         player_.scene() != nullptr ? player_.carry_out(intent, now)
                                                    : menus_.close_topmost();
                       }},
      intent);
}

void App::go_to(Page page, Scene::Parting how) {
  player_.stop(how);
  menus_.go_to(page);
  if (page != Page::Home) return;
  came_from_club_ = false;
  club_.end_visit();
}

void App::open_page(Page page, base::Time now) {
  go_to(page);
  if (page == Page::Find && !menus_.form().server.empty()) browse(now);
}

void App::leave_table(Scene::Parting how, base::Time now) {
  if (player_.close_topmost()) return;
  club_.stop_following();
  player_.stop(how);
  const Page otherwise = came_from_club_ ? Page::Find : Page::Home;
  open_page(menus_.page() == Page::History ? Page::History : otherwise, now);
}

// The player has yet to see a challenge's terms.
void App::go_to_waiting_game(base::Time now) {
  const std::vector<client::OwnGame> waiting = club_.games_waiting(own_invite());
  if (waiting.empty()) return;
  const client::OwnGame& game = waiting.front();
  take_seat({game.code, game.seat, game.reservation && !game.is_challenged}, now);
}

void App::take_seat(const TakeSeat& seat, base::Time now) {
  const std::optional<wire::Invite> invite = club_.invite_to(seat.code);
  if (!invite) return;
  // Its standings are what the player will want to see afterwards.
  if (club_.open_tournament_of(seat.code)) {
    came_from_club_ = true;
    menus_.form().server = invite->server.text();
  }
  // A table that is still filling is kept, to come back to.
  const bool is_waiting = player_.scene() != nullptr && player_.scene()->table() == nullptr;
  go_to(came_from_club_ ? Page::Find : Page::Home,
        is_waiting ? Scene::Parting::StepAway : Scene::Parting::Leave);
  start(connector_.take_seat(*invite, seat, now));
}

void App::start(base::Result<std::unique_ptr<Scene>> scene) {
  menus_.state().error = scene ? "" : sentence(scene.error());
  if (!scene) return;
  menus_.show_tables(nullptr);
  player_.start(std::move(*scene));
}

void App::submit(base::Time now) {
  start(connector_.go_to_table(menus_.plan_for(menus_.page()), now));
}

void App::browse(base::Time now) {
  const base::Result<ConnectPlan> plan = menus_.plan_for(Page::Find);
  base::Result<std::unique_ptr<TableBrowser>> browser = connector_.browse(plan, now);
  const base::Result<void> visited =
      browser ? club_.visit(plan->server, now) : std::unexpected(browser.error());
  menus_.state().error = visited ? "" : sentence(visited.error());
  if (!visited) return;
  if (const auto link = client::ClubLink::in(menus_.form().server)) club_.follow_link(*link);
  menus_.form().server = plan->server.text();
  menus_.show_tables(std::move(*browser));
}

void App::learn(Learn what, base::Time now) {
  go_to(Page::Home);
  start(what.side.empty() ? connector_.go_to_table(first_game(what.game, settings()), now)
                          : game_ui(what.game).tutorial(what.side));
}

void App::open_replay(const std::filesystem::path& file) {
  base::Result<client::Replay> replay = client::Replay::read(file);
  const Scene* scene = player_.scene();
  if (replay && scene != nullptr && scene->is_a_finished_match()) {
    player_.start_over_it(std::make_unique<ReplayViewer>(std::move(*replay)));
    return;
  }
  go_to(menus_.page() == Page::History ? Page::History : Page::Home);
  if (replay) player_.start(std::make_unique<ReplayViewer>(std::move(*replay)));
  if (!replay) menus_.state().error = replay.error() + ".";  // it may begin with the file's name
}

}  // namespace ui
