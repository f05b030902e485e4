#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/desktop/stay.hpp"

namespace desktop {

// Owns what the screens show, and carries out what they ask for.
class App {
 public:
  // `wake` is called from other threads when there is something new.
  App(client::Profile profile, std::function<void()> wake);

  // Goes to this table; or, given none, back to the one at which the window last closed.
  void open(const std::string& invite, base::Time now);
  void close_requested(base::Time now) { act(Quit{}, now); }
  void frame(Canvas& canvas, base::Time now);

  // When a frame is next needed, even if nothing happens.
  base::Time next_due(base::Time now) const;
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
  void go_to(Page page, Stay::Parting how = Stay::Parting::Leave);

  base::Result<client::Player> player_for(const Trip& trip);
  base::Result<void> set_off(base::Result<Trip> trip, std::optional<client::BookmarkFolder> folder,
                             base::Time now);
  base::Result<void> come_back(const std::filesystem::path& folder, base::Time now);
  base::Result<void> browse(base::Time now);

  client::Profile profile_;
  bool settings_readable_ = false;  // if not, the file is never overwritten
  client::Settings settings_;
  std::string own_address_ = own_address();
  Form form_;
  Page page_ = Page::Home;
  client::Shelf shelf_;

  std::function<void()> wake_;
  client::Network network_{wake_};
  std::optional<Browser> browser_;
  std::unique_ptr<Stay> stay_;

  std::optional<Doubt> doubt_;  // waits for a yes
  bool has_quit_ = false;
};

}  // namespace desktop
