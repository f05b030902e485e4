// Carrying out what the screens ask for.

#include "client/core/identity.hpp"
#include "client/core/invaders/table_decks.hpp"
#include "client/desktop/app.hpp"
#include "client/desktop/replay_viewer.hpp"
#include "client/desktop/tutorial.hpp"
#include "common/base/overloaded.hpp"

namespace desktop {
namespace {

bool ends_the_animation(const Intent& intent) {
  return std::holds_alternative<Skip>(intent) || std::holds_alternative<Choose>(intent) ||
         std::holds_alternative<Answer>(intent);
}

}  // namespace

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
    const bool series = std::get<client::Concede>(tell->command).series;
    if (scene_ && scene_->is_cooperative()) {
      return ask(tr("Give up the game?"),
                 tr("It ends, and is lost, once every player has given up. To go on another day, "
                    "leave instead."),
                 tr("Give up"), tr("Keep playing"));
    }
    return ask(series ? tr("Concede the series?") : tr("Concede the game?"),
               tr("The other side wins at once."), tr("Concede"), tr("Keep playing"));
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
                 [&](Learn wish) {
                   go_to(Page::Home);
                   scene_ = std::make_unique<Tutorial>(wish.side);
                 },
                 [&](LearnByPlaying wish) {
                   go_to(Page::Home);
                   report(set_off(first_game(wish.box, settings_), std::nullopt, now));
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
                 [&](PickCardSet) { set_picker_.emplace(); },
                 [&](const UseCardSet& wish) { use_card_set(wish.file); },
                 [&](Leave) { go_to(page_ == Page::History ? page_ : Page::Home); },
                 [&](StepAway) { go_to(Page::Home, Scene::Parting::StepAway); },
                 [&](Quit) {
                   go_to(Page::Home, Scene::Parting::CloseWindow);
                   has_quit_ = true;
                 },
                 [&](const auto& /*at_the_table*/) {
                   set_picker_.reset();
                   if (!scene_ && std::holds_alternative<ChooseDeck>(intent))
                     open_workshop(Workshop::Purpose::Kind::Hosting);
                   if (!scene_) return;
                   if (ends_the_animation(intent) && scene_->show() != nullptr)
                     scene_->show()->finish();
                   scene_->carry_out(intent, now);
                 },
             },
             intent);
}

void App::go_to(Page page, Scene::Parting how) {
  if (scene_) scene_->part(how);
  scene_.reset();
  browser_.reset();
  workshop_.reset();
  set_picker_.reset();
  if (page == Page::Decks) open_workshop(Workshop::Purpose::Kind::Building);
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
  const auto read = std::make_shared<std::promise<client::History>>();
  history_.reset();
  coming_history_ = read->get_future();
  history_reader_.post([read, wake = wake_, folder = profile_.replays(),
                        own = key ? key->public_key() : crypto::PublicKey{}] {
    read->set_value(client::read_history(folder, own));
    wake();
  });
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
  if (trip.is_solo() && trip.deck) {
    player.deck = [deck = *trip.deck](const client::Seating& seating) {
      return client::deck_for(seating, deck.list, deck.name);
    };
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
