#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/history.hpp"
#include "client/core/requests.hpp"
#include "client/ui/chrome/intent.hpp"
#include "client/ui/game/preparation.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/game/content.hpp"

namespace ui {

// A page that a game draws itself, such as its rules. Skip closes it.
class MenuPage {
 public:
  struct Context {
    std::filesystem::path decks;  // the player's folder of them
    std::function<void()> wake;
    // The player's finished games, for the page of scenarios. None: they are still being read.
    std::function<const std::optional<client::History>&()> history;
  };

  MenuPage() = default;
  MenuPage(const MenuPage&) = delete;
  MenuPage& operator=(const MenuPage&) = delete;
  virtual ~MenuPage() = default;

  virtual std::optional<Intent> draw(Canvas& canvas) = 0;
  // One that has been dropped on the window. Says whether it has a use for it.
  virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }
};

// A sheet over the title picture. `draw` is given its place, and says whether it was closed.
std::unique_ptr<MenuPage> sheet_page(std::function<bool(Canvas&, Rect)> draw);
std::unique_ptr<MenuPage> scrolling_page(bool (*draw)(Canvas&, Rect, std::size_t& scrolled));

// One game's part of the menus, with what has been picked there.
class GameMenu {
 public:
  // In the order in which they are offered. The first is picked at the start.
  explicit GameMenu(std::vector<std::string_view> sides);
  GameMenu(const GameMenu&) = delete;
  GameMenu& operator=(const GameMenu&) = delete;
  virtual ~GameMenu() = default;

  std::optional<std::string_view> side() const { return side_; }  // none: by lot, or either
  void set_side(std::string_view code);  // by lot, unless the game has such a side

  virtual void take_setup(const std::string& /*encoded*/) {}
  virtual void set_up_first_game() {}  // which has a guide

  // An empty path: the bundled content. A failure changes nothing.
  virtual base::Result<void> use_content(const std::filesystem::path& file) = 0;

  // Each of these takes its room off the top of the area.
  void pick_side(Canvas& canvas, Rect& area, const std::string& neither);
  virtual void pick_seat(Canvas& canvas, Rect& area, Page page);
  virtual void solo_fields(Canvas& canvas, Rect& area, game::Level& level);
  virtual void pick_variant(Canvas& /*canvas*/, Rect& /*area*/, Page /*page*/) {}
  virtual std::optional<Intent> pick_contents(Canvas& canvas, Rect& area) = 0;
  virtual void describe_contents(Canvas& /*canvas*/, Rect& /*area*/) const {}

  // Gives a request this game's content, side, set-up and length.
  base::Result<void> fill_in(client::HostRequest& request, Page page);
  virtual std::optional<BroughtDeck> deck() const { return std::nullopt; }

  // It may refer to this menu.
  virtual std::unique_ptr<MenuPage> open(GamePage page, const MenuPage::Context& context) = 0;

 protected:
  void set_content_file(std::filesystem::path file) { content_file_ = std::move(file); }
  // Says whether it was pressed.
  bool content_button(Canvas& canvas, Rect rect) const;
  std::optional<Intent> content_row(Canvas& canvas, Rect& area) const;  // that button, with a label

 private:
  virtual const std::string& content_name() const = 0;
  virtual std::string_view content_source() const = 0;
  virtual void set_up(client::HostRequest& request, Page page) const = 0;

  std::vector<std::string_view> sides_;
  std::optional<std::string_view> side_;
  std::filesystem::path content_file_;  // empty: the bundled content
};

// NOLINTBEGIN(portability-template-virtual-member-function): each game's own source uses them all
template <class Game>
class GameMenuOf : public GameMenu {
 public:
  using GameMenu::GameMenu;

  base::Result<void> use_content(const std::filesystem::path& file) final {
    base::Result<Game> loaded = game::with_content_file<Game>(file);
    if (!loaded) return std::unexpected(loaded.error());
    game_ = std::move(*loaded);
    set_content_file(file);
    return {};
  }

  const Game& rules() const { return game_ ? *game_ : game::bundled<Game>(); }

 private:
  const std::string& content_name() const final { return rules().content().name; }
  std::string_view content_source() const final { return rules().content().source; }

  std::optional<Game> game_;  // the bundled content is not read until it is needed
};
// NOLINTEND(portability-template-virtual-member-function)

void pick_level(Canvas& canvas, Rect& area, std::string_view label, game::Level& level);
void pick_length(Canvas& canvas, Rect row, wire::BestOf& best_of);

}  // namespace ui
