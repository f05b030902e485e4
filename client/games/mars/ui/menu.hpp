#pragma once

#include "client/ui/game/scenario_page.hpp"
#include "common/games/mars/mars.hpp"

namespace ui::mars_table {

// Each side's forces and goals, and any special rules.
void describe_scenario(Canvas& canvas, Rect& box, const mars::Content& content,
                       const mars::Scenario& scenario);

std::vector<ScenarioSummary> scenarios_at(const client::Seating& seating,
                                          const client::Variants& variants);

class MarsMenu final : public GameMenuOf<mars::Mars> {
 public:
  MarsMenu();

  void pick_variant(Canvas& canvas, Rect& area, Page page) override;
  std::optional<Intent> pick_contents(Canvas& canvas, Rect& area) override;
  void describe_contents(Canvas& canvas, Rect& room) const override;
  std::unique_ptr<MenuPage> open(GamePage page, const MenuPage::Context& context) override;

 private:
  void set_up(client::HostRequest& request, Page page) const override;
  ScenarioTile tile_of(mars::ScenarioId id);

  mars::Setup setup_;
  wire::BestOf best_of_ = wire::BestOf::One;
};

}  // namespace ui::mars_table
