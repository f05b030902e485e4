#include "client/ui/app/menus.hpp"

#include "common/base/text.hpp"

namespace ui {

Menus::Menus(client::Profile profile, SettingsFile& settings, ClubAccess& club,
             std::string own_address, std::function<void()> wake)
    : profile_(std::move(profile)),
      settings_(settings),
      club_(club),
      own_address_(std::move(own_address)),
      wake_(std::move(wake)),
      form_(settings.get(), own_address_) {
  go_to(Page::Home);
  if (auto error = settings_.take_error()) state_.error = std::move(*error);
}

void Menus::go_to(Page page) {
  browser_.reset();
  game_page_.reset();
  content_picker_.reset();
  const bool is_another = std::exchange(page_, page) != page;
  if (is_another) {
    form_.password.clear();
    form_.is_from_link = form_.needs_password = false;
  }
  bookmarks_ = page == Page::Home || page == Page::Find ? client::list_bookmarks(profile_)
                                                        : client::BookmarkList{};
  state_ = {.scrolled = is_another ? 0 : state_.scrolled, .error = bookmarks_.errors};
  if (page != Page::History) return;
  if (const auto started = history_.start(profile_, wake_); !started)
    state_.error = started.error();
}

void Menus::open(OpenGamePage page) {
  game_page_.reset();  // first, since it may save work that the next should list
  opened_ = page;
  // With no key, no game is the player's own, which is all that the page would say.
  if (page.page == GamePage::Scenarios) std::ignore = history_.start(profile_, wake_);
  game_page_ = form_.menu(page.game).open(
      page.page, {.decks = profile_.decks(),
                  .wake = wake_,
                  .history = std::bind_front(&HistoryReader::poll, &history_)});
}

void Menus::show_tables(std::unique_ptr<TableBrowser> browser) {
  browser_ = std::move(browser);
  if (browser_) state_.scrolled = 0;
}

void Menus::close_topmost() {
  if (content_picker_) {
    content_picker_.reset();
  } else if (game_page_) {
    go_to(page_);
  }
}

// A file for another game than the one that is picked picks that game.
void Menus::use_content(const std::filesystem::path& file) {
  const std::filesystem::path path = platform::full_path(file);
  const base::Result<void> used =
      form_.menu(game_page_ ? opened_.game : form_.game_id).use_content(path);
  if (!used) {
    const std::vector<client::GameId> games =
        game_page_ ? std::vector<client::GameId>() : client::game_ids();
    const auto other = std::ranges::find_if(games, [&](client::GameId game) {
      return game != form_.game_id && form_.menu(game).use_content(path).has_value();
    });
    if (other == games.end()) {
      content_picker_ = {.path = file.string(), .error = used.error()};
      return;
    }
    form_.game_id = *other;
  }
  content_picker_.reset();
  if (game_page_) open(opened_);
  if (!path.empty()) remember_card_set(path);
}

void Menus::remember_card_set(std::filesystem::path file) {
  namespace fs = std::filesystem;
  const fs::path folder = profile_.card_sets();
  client::Settings changed = settings_.get();
  if (keeps_copies_) {
    const fs::path copy = folder / file.filename();
    const base::Result<std::string> bytes = platform::read_file(file, wire::kMaxServerFrameBytes);
    if (!bytes || !platform::replace_file(copy, *bytes)) return;
    file = copy;
  }
  changed.note_card_set(file.string());
  settings_.change(changed);
  if (!keeps_copies_) return;
  for (const fs::path& each : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    if (std::ranges::count(changed.recent_card_sets, each.string()) == 0)
      std::ignore = platform::remove_path(each);
  }
}

bool Menus::take_file(const std::filesystem::path& file) {
  const std::string extension = base::lower_case(file.extension().string());
  if (content_picker_ || extension == ".toml") {
    if (!game_page_ && page_ != Page::Solo && page_ != Page::Host) go_to(Page::Solo);
    use_content(file);
    return true;
  }
  if (extension == ".replay") return false;
  if (game_page_ && game_page_->take_file(file)) return true;

  const bool is_a_list = extension == ".txt" || extension == ".csv" || extension == ".tsv";
  if (!is_a_list ||
      std::ranges::count(game_ui(client::GameId::Headline).pages, GamePage::Decks) == 0)
    return false;
  go_to(Page::Home);
  open({client::GameId::Headline, GamePage::Decks});
  return game_page_->take_file(file);
}

void Menus::catch_up(base::Time now) {
  form_.recent_servers = settings_.get().recent_servers;
  form_.club = settings_.get().club;
  if (auto failure = club_.take_failure()) state_.error = std::move(*failure);
  // Any other error says more about what the player has just tried.
  if (auto error = settings_.take_error(); error && state_.error.empty())
    state_.error = std::move(*error);
  if (const auto polled = browser_ ? browser_->poll(now) : base::Result<void>(); !polled) {
    state_.error = polled.error();
    browser_.reset();
  }
}

std::optional<Intent> Menus::draw(Canvas& canvas, base::Time now) {
  const bool picks = content_picker_ && canvas.has_input();
  if (picks) canvas.set_input(false);
  const std::optional<Intent> intent =
      game_page_ ? game_page_->draw(canvas) : draw_page(canvas, now);
  return picks ? draw_content_picker(canvas, settings_.get().recent_card_sets, *content_picker_)
               : intent;
}

std::optional<Intent> Menus::draw_page(Canvas& canvas, base::Time now) {
  switch (page_) {
    case Page::Home: {
      YourGames games(club_.games(), bookmarks_);
      if (const auto waiting = club_.games_waiting(std::nullopt); !waiting.empty())
        games.first_waiting = waiting.front();
      return draw_home(canvas, form_, state_, games, now);
    }
    case Page::Learn: return draw_learn_page(canvas);
    case Page::History: return draw_history_page(canvas, history_.poll(), state_);
    default: break;
  }
  if (shows_club())
    return draw_club(canvas, *club_.on_show(),
                     {form_, state_, browser_.get(), bookmarks_, club_.is_following()}, now);
  if (!browser_ || club_.is_connecting()) return draw_form_page(canvas, page_, form_, state_);
  if (canvas.is_compact()) return draw_tables(canvas, draw_title(canvas));
  const std::optional<Intent> intent = draw_form_page(canvas, page_, form_, state_);
  const std::optional<Intent> table = draw_tables(canvas, layout::kBesideMenu);
  return table ? table : intent;
}

// Those of the local network, or of a server that has no club.
std::optional<Intent> Menus::draw_tables(Canvas& canvas, Rect box) {
  panel(canvas, box);
  Rect area = inside_sheet(canvas, box);
  Rect head = area.cut_top(44, 4);
  if (canvas.is_compact() && close_button(canvas, head)) return PickAnotherServer{};
  canvas.text(head, browser_->title(), {Font::Number});
  if (canvas.is_compact()) draw_error(canvas, area, state_.error);
  return draw_table_list(canvas, area, *browser_, client::known_game(form_.game_id).name,
                         state_.scrolled);
}

}  // namespace ui
