#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "client/core/history.hpp"
#include "client/desktop/decks/set_picker.hpp"
#include "client/desktop/sound/speaker.hpp"
#include "client/desktop/stay.hpp"

namespace desktop {

// Owns what the screens show, and carries out what they ask for.
class App {
 public:
  // `wake` is called from other threads when there is something new.
  App(client::Profile profile, std::function<void()> wake);

  // Opens this replay or goes to this table; or, given neither, back to where the window closed.
  void open(const std::string& invite_or_replay, base::Time now);
  void file_dropped(const std::filesystem::path& file);
  void close_requested(base::Time now) { act(Quit{}, now); }
  void shut_down();  // at once, with nothing asked and no seat given up
  void frame(Canvas& canvas, base::Time now);

  // When a frame is next needed, even if nothing happens.
  base::Time next_due(base::Time now) const;
  const client::Settings& settings() const { return settings_; }
  // True once each time that something begins to wait for the player.
  bool take_call() { return std::exchange(calls_, false); }
  bool has_quit() const { return has_quit_; }

 private:
  struct Doubt {
    Intent intent;
    Question question;
  };

  void catch_up(base::Time now);
  std::optional<Intent> draw_page(Canvas& canvas);
  std::optional<Question> question_before(const Intent& intent) const;
  void act(const Intent& intent, base::Time now);
  void carry_out(const Intent& intent, base::Time now);
  void go_to(Page page, Scene::Parting how = Scene::Parting::Leave);
  void animate(base::Time now);
  void change_settings(const client::Settings& settings);
  void follow_link(const std::string& text, base::Time now);
  void open_replay(const std::filesystem::path& file);
  void read_history();

  base::Result<client::Player> player_for(const Trip& trip);
  base::Result<void> set_off(base::Result<Trip> trip, std::optional<client::BookmarkFolder> folder,
                             base::Time now);
  base::Result<void> come_back(const std::filesystem::path& folder, base::Time now);
  base::Result<void> browse(base::Time now);

  // app_decks.cpp
  void open_workshop(Workshop::Purpose::Kind purpose);
  std::optional<Intent> draw_workshop(Canvas& canvas);
  void use_card_set(const std::filesystem::path& file);
  bool take_cards_or_deck(const std::filesystem::path& file);

  client::Profile profile_;
  bool settings_readable_ = false;  // if not, the file is never overwritten
  client::Settings settings_;
  std::string own_address_ = own_address();
  Form form_;
  Page page_ = Page::Home;
  client::Shelf shelf_;
  std::optional<client::History> history_;
  std::future<client::History> coming_history_;
  LibraryUi library_;

  std::function<void()> wake_;
  client::Network network_{wake_};
  std::optional<Browser> browser_;
  std::optional<Workshop> workshop_;
  std::optional<SetPickerUi> set_picker_;
  std::unique_ptr<Scene> scene_;
  Speaker speaker_;
  base::Worker history_reader_;
  bool was_awaited_ = false;
  bool calls_ = false;
  bool was_over_ = false;
  bool is_out_of_date_ = false;  // the last frame was drawn before what it asked for

  std::optional<Doubt> doubt_;  // waits for a yes
  bool has_quit_ = false;
};

}  // namespace desktop
