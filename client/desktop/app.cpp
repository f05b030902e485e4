#include "client/desktop/app.hpp"

#include <spdlog/spdlog.h>

#include "client/core/identity.hpp"
#include "client/desktop/invaders/rules_sheet.hpp"
#include "client/desktop/screens/menu.hpp"
#include "common/base/overloaded.hpp"

namespace desktop {

App::App(client::Profile profile, std::function<void()> wake)
    : profile_(std::move(profile)), wake_(std::move(wake)) {
  const base::Result<client::Settings> loaded = client::load_settings(profile_.settings());
  settings_readable_ = loaded.has_value();
  settings_ = loaded.value_or(client::Settings{});
  form_ = form_from(settings_, own_address_);
  go_to(Page::Home);
  if (!loaded) form_.error = "Your settings are left as they are, and not used:\n" + loaded.error();
}

void App::open(const std::string& invite, base::Time now) {
  if (!invite.empty()) {
    page_ = Page::Join;
    form_.invite = base::printable(invite);
    carry_out(Submit{}, now);
    return;
  }
  const auto last =
      std::ranges::find_if(shelf_.items, [](const auto& each) { return each.bookmark.reopen; });
  if (last != shelf_.items.end()) carry_out(Continue{last->folder}, now);
}

void App::frame(Canvas& canvas, base::Time now) {
  catch_up(now);
  canvas.set_input(!doubt_);
  const std::optional<Intent> intent = stay_ ? stay_->draw(canvas, now) : draw_page(canvas);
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
  if (!stay_) return;
  stay_->catch_up(now);
  if (const std::optional<client::Failure> failure = stay_->failure_to_arrive()) {
    go_to(page_);
    form_.error = failure->text;
  }
}

base::Time App::next_due(base::Time now) const {
  if (stay_) return stay_->next_due(now);
  return browser_ ? browser_->session.next_due() : base::kNever;
}

std::optional<Intent> App::draw_page(Canvas& canvas) {
  if (page_ == Page::Home) return draw_home(canvas, form_, shelf_);
  if (page_ != Page::Rules) {
    std::optional<Intent> intent = draw_form_page(canvas, page_, form_);
    if (!browser_) return intent;
    if (std::optional<Intent> picked = draw_table_list(canvas, *browser_)) return picked;
    return intent;
  }
  backdrop(canvas);
  const bool closed =
      draw_rules_sheet(canvas, Rect::around(kStage.centre(), layout::kSheet.w, layout::kSheet.h));
  return closed ? std::optional<Intent>(GoTo{Page::Home}) : std::nullopt;
}

std::optional<Question> App::question_before(const Intent& intent) const {
  const auto ask = [](std::string title, std::string body, std::string yes, std::string no) {
    return Question{std::move(title), std::move(body), std::move(yes), std::move(no),
                    colour::kHarm};
  };
  if (std::holds_alternative<Forget>(intent)) {
    return ask("Forget this game?",
               "A game on this computer is deleted. At any other, you stay away until it is lost.",
               "Forget it", "Keep it");
  }
  if (const auto* tell = std::get_if<Tell>(&intent);
      tell != nullptr && std::holds_alternative<client::Concede>(tell->command)) {
    return ask("Concede the game?", "The other side wins at once.", "Concede", "Keep playing");
  }
  const bool quits = std::holds_alternative<Quit>(intent);
  const bool parts = stay_ && (quits || std::holds_alternative<Leave>(intent));
  const std::optional<std::string> risk = parts ? stay_->risk_of_leaving() : std::nullopt;
  if (!risk) return std::nullopt;
  return ask("The game is not over", *risk, quits ? "Quit" : "Leave for now", "Keep playing");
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
  std::visit(base::Overloaded{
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
                 [&](Choose wish) { stay_->choose(wish.option); },
                 [&](AskForHint) { stay_->ask_for_hint(now); },
                 [&](const Tell& wish) {
                   if (stay_) stay_->tell(wish.command);
                 },
                 [&](CopyInvite wish) { stay_->copy_invite(wish.role, now); },
                 [&](Leave) { go_to(Page::Home); },
                 [&](StepAway) { go_to(Page::Home, Stay::Parting::StepAway); },
                 [&](Quit) {
                   go_to(Page::Home, Stay::Parting::CloseWindow);
                   has_quit_ = true;
                 },
             },
             intent);
}

void App::go_to(Page page, Stay::Parting how) {
  if (stay_) stay_->part(how);
  stay_.reset();
  browser_.reset();
  if (page != page_) form_.password.clear();
  page_ = page;
  form_.fresh = true;
  shelf_ = page == Page::Home ? client::list_bookmarks(profile_) : client::Shelf{};
  form_.error = shelf_.errors;
}

// The settings are saved on the way, since the form that changed them has now been used.
base::Result<client::Player> App::player_for(const Trip& trip) {
  const base::Result<crypto::PlayerKey> key = client::load_identity(profile_.identity());
  if (!key) return std::unexpected(key.error());
  if (std::exchange(settings_, trip.settings) != trip.settings && settings_readable_) {
    const base::Result<void> saved = client::save_settings(profile_.settings(), settings_);
    if (!saved) spdlog::warn("the settings were not saved: {}", saved.error());
  }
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
  stay_ = std::move(*begun);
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
