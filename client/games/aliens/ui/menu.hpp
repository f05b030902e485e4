#pragma once

#include "client/ui/game/game_menu.hpp"
#include "common/games/aliens/aliens.hpp"

namespace ui::aliens_table {

void pick_mission(Canvas& canvas, Rect& area, const aliens::Content& content, aliens::Setup& setup);
void describe_mission(Canvas& canvas, Rect& box, const aliens::Content& content,
                      const aliens::Setup& setup);

class AliensMenu final : public GameMenuOf<aliens::Aliens> {
 public:
  AliensMenu() : GameMenuOf(std::vector<std::string_view>()) {}

  void pick_seat(Canvas& canvas, Rect& area, Page page) override;
  void solo_fields(Canvas& canvas, Rect& area, game::Level& level) override;
  std::optional<Intent> pick_contents(Canvas& canvas, Rect& area) override;
  void describe_contents(Canvas& canvas, Rect& room) const override;
  std::unique_ptr<MenuPage> open(GamePage page, const MenuPage::Context& context) override;

 private:
  void set_up(client::HostRequest& request, Page page) const override;

  aliens::Setup setup_;
};

}  // namespace ui::aliens_table
