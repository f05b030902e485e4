#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/ui/app/club_access.hpp"
#include "client/ui/app/history_reader.hpp"
#include "client/ui/app/settings_file.hpp"
#include "client/ui/screens/connect_plan.hpp"
#include "client/ui/screens/content_picker.hpp"
#include "client/ui/screens/pages.hpp"

namespace ui {

// The pages away from any table: which is open, and what lies over it.
class Menus {
 public:
  Menus(client::Profile profile, SettingsFile& settings, ClubAccess& club, std::string own_address,
        std::function<void()> wake);

  Page page() const { return page_; }
  bool is_at_home() const { return page_ == Page::Home && !game_page_; }
  bool shows_club() const {
    return page_ == Page::Find && !game_page_ && club_.on_show() != nullptr;
  }
  Form& form() { return form_; }
  const Form& form() const { return form_; }
  PageState& state() { return state_; }
  const client::BookmarkList& bookmarks() const { return bookmarks_; }
  // From the form, as that page shows it.
  base::Result<ConnectPlan> plan_for(Page page) const {
    return plan_from(form_, page, settings_.get(), own_address_);
  }

  void go_to(Page page);
  void open(OpenGamePage page);
  void show_tables(std::unique_ptr<TableBrowser> browser);
  void pick_content() { content_picker_.emplace(); }
  // For a browser, whose files are only lent. Those that the settings have forgotten are deleted.
  void keep_copies_of_card_sets() { keeps_copies_ = true; }
  void use_content(const std::filesystem::path& file);
  void close_topmost();
  // One that has been dropped on the window. Says whether it is a card set or a deck.
  bool take_file(const std::filesystem::path& file);

  void catch_up(base::Time now);
  base::Time next_due() const { return browser_ ? browser_->next_due() : base::kNever; }
  std::optional<Intent> draw(Canvas& canvas, base::Time now);

 private:
  void remember_card_set(std::filesystem::path file);
  std::optional<Intent> draw_page(Canvas& canvas, base::Time now);
  std::optional<Intent> draw_tables(Canvas& canvas, Rect box);

  client::Profile profile_;
  SettingsFile& settings_;
  ClubAccess& club_;
  std::string own_address_;
  std::function<void()> wake_;

  bool keeps_copies_ = false;
  Form form_;
  Page page_ = Page::Home;
  PageState state_;
  client::BookmarkList bookmarks_;
  HistoryReader history_;
  std::unique_ptr<TableBrowser> browser_;
  OpenGamePage opened_;  // which game_page_ shows, if there is one
  std::unique_ptr<MenuPage> game_page_;
  std::optional<ContentPickerUi> content_picker_;
};

}  // namespace ui
