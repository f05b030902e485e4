#include "client/ui/game/scenario_page.hpp"

#include <algorithm>

#include "client/core/best_result.hpp"
#include "client/ui/chrome/layout.hpp"
#include "client/ui/widgets/sheets.hpp"

namespace ui {
namespace {

constexpr float kGap = 10;
constexpr float kPadding = 10;

class ScenarioPage final : public MenuPage {
 public:
  ScenarioPage(std::string heading, std::vector<ScenarioTile> tiles, MapKey key,
               const Context& context)
      : heading_(std::move(heading)),
        tiles_(std::move(tiles)),
        key_(key),
        history_(context.history) {}

  std::optional<Intent> draw(Canvas& canvas) override {
    if (const auto& history = history_(); history && results_.empty()) {
      for (const ScenarioTile& tile : tiles_)
        results_.push_back(client::best_result(*history, tile.was_played_in));
    }
    canvas.picture(canvas.window(), "title", 0, colour::kMuted);
    Rect head = layout::head(canvas).inset(8, 0).cut_top(layout::settings_button(canvas).h);
    is_done_ = close_button(canvas, head);
    canvas.text(head, heading_, {Font::Number});
    Rect view = layout::under_head(canvas);
    view.cut_right(12);
    scrolling(canvas, view, "scenarios", [&](Rect& area) {
      draw_map_key(canvas, area, key_);
      draw_tiles(canvas, area);
    });
    return is_done_ ? std::optional<Intent>(Skip{}) : std::nullopt;
  }

 private:
  static float map_size(const Canvas& canvas) { return canvas.by_stage(150, 130); }

  static float height_of(const Canvas& canvas, const ScenarioTile& tile, float width) {
    const float words = width - 3 * kPadding - map_size(canvas);
    return 2 * kPadding +
           std::max(map_size(canvas), 56 + canvas.height_of(tile.summary.goal, Font::Tiny, words));
  }

  void draw_tiles(Canvas& canvas, Rect& area) {
    const std::size_t columns = canvas.is_compact() ? 2 : 3;
    const float width = area.column_width(columns, kGap);
    for (std::size_t first = 0; first < tiles_.size(); first += columns) {
      const std::size_t end = std::min(first + columns, tiles_.size());
      float height = 0;
      for (std::size_t index = first; index < end; ++index)
        height = std::max(height, height_of(canvas, tiles_[index], width));
      Rect row = area.cut_top(height, kGap);
      for (std::size_t index = first; index < end; ++index)
        draw_tile(canvas, row.cut_left(width, kGap), index);
    }
  }

  void draw_tile(Canvas& canvas, Rect rect, std::size_t index) {
    const ScenarioTile& tile = tiles_[index];
    const client::BestResult best = results_.empty() ? client::BestResult{} : results_[index];
    panel(canvas, rect);
    if (canvas.hovered(rect)) canvas.fill(rect, colour::kHover, 12);
    if (tile.is_picked) canvas.outline(rect.inset(1), colour::kLit, 12, 2);
    Rect area = rect.inset(kPadding);
    tile.summary.draw_map(canvas,
                          area.cut_left(map_size(canvas), kPadding).cut_top(map_size(canvas)));
    canvas.text(area.cut_top(26, 2), tile.summary.title,
                {.font = Font::Name, .author = Author::Anyone});
    canvas.text(
        area.cut_bottom(22), best.text,
        {Font::Label, best.is_a_win ? colour::kGood : colour::kMuted, Align::Left, Author::Anyone});
    canvas.paragraph(area, tile.summary.goal,
                     {Font::Tiny, colour::kSoft, Align::Left, Author::Anyone});
    if (!canvas.clickable(rect, tile.name, tile.summary.title + ": " + best.text)) return;
    tile.pick();
    is_done_ = true;
  }

  std::string heading_;
  std::vector<ScenarioTile> tiles_;
  MapKey key_;
  decltype(Context::history) history_;
  std::vector<client::BestResult> results_;  // by tile, once the history has been read
  bool is_done_ = false;
};

}  // namespace

std::unique_ptr<MenuPage> scenario_page(std::string heading, std::vector<ScenarioTile> tiles,
                                        MapKey key, const MenuPage::Context& context) {
  return std::make_unique<ScenarioPage>(std::move(heading), std::move(tiles), key, context);
}

bool scenario_button(Canvas& canvas, Rect& area, const ScenarioSummary& picked) {
  const Rect rect = area.cut_top(84, 12);
  canvas.fill(rect, canvas.hovered(rect) ? colour::kHover : colour::kRaised, 10);
  canvas.outline(rect, colour::kLine, 10);
  Rect inside = rect.inset(6);
  picked.draw_map(canvas, inside.cut_left(inside.h, 14));
  inside = inside.inset(0, 8);
  canvas.text(inside.cut_top(32), picked.title, {.font = Font::Heading, .author = Author::Anyone});
  canvas.text(inside, tr("Pick another…"), {Font::Small, colour::kLit});
  return canvas.clickable(rect, "scenarios", picked.title);
}

void draw_scenario_summary(Canvas& canvas, Rect& area, const ScenarioSummary& picked) {
  constexpr float kMapSize = 96;
  // The points under a heading share its line, since the dialog has little height to spare.
  std::string goal = picked.goal;
  for (std::size_t at = 0; (at = goal.find("\n•", at)) != std::string::npos;) goal[at] = ' ';
  const float words = 28 + canvas.height_of(goal, Font::Tiny, area.w - kMapSize - 14);
  Rect row = area.cut_top(std::max(kMapSize, words), 10);
  picked.draw_map(canvas, row.cut_left(kMapSize, 14).cut_top(kMapSize));
  canvas.landmark(row, "scenario_summary", picked.title);
  canvas.text(row.cut_top(26, 2), picked.title, {.font = Font::Name, .author = Author::Anyone});
  canvas.paragraph(row, goal, {Font::Tiny, colour::kSoft, Align::Left, Author::Anyone});
}

}  // namespace ui
