#pragma once

#include "client/ui/game/scenario_page.hpp"
#include "common/games/aliens/aliens.hpp"

namespace ui::aliens_table {

void describe_mission(Canvas& canvas, Rect& box, const aliens::Content& content,
                      const aliens::Setup& setup);

std::vector<ScenarioSummary> missions_at(const client::Seating& seating,
                                         const client::Variants& variants);

class AliensMenu final : public GameMenuOf<aliens::Aliens> {
 public:
  AliensMenu() : GameMenuOf(std::vector<std::string_view>()) {}

  void take_setup(const std::string& encoded) override;
  void set_up_first_game() override { setup_.is_gentle = true; }
  void pick_variant(Canvas& canvas, Rect& area, Page page) override;
  void pick_seat(Canvas& canvas, Rect& area, Page page) override;
  void solo_fields(Canvas& canvas, Rect& area, game::Level& level) override;
  std::optional<Intent> pick_contents(Canvas& canvas, Rect& area) override;
  void describe_contents(Canvas& canvas, Rect& room) const override;
  std::unique_ptr<MenuPage> open(GamePage page, const MenuPage::Context& context) override;

 private:
  void set_up(client::HostRequest& request, Page page) const override;
  ScenarioTile tile_of(std::optional<aliens::MissionId> id);  // none: the campaign

  aliens::Setup setup_;
  Page page_ = Page::Solo;  // that it was last drawn on
};

}  // namespace ui::aliens_table
