#include "client/ui/game/game_menu.hpp"

#include "client/core/wording.hpp"
#include "client/ui/chrome/layout.hpp"
#include "client/ui/game/levels.hpp"
#include "common/base/text.hpp"

namespace ui {

namespace {

class SheetPage final : public MenuPage {
 public:
  explicit SheetPage(std::function<bool(Canvas&, Rect)> draw) : draw_(std::move(draw)) {}

  std::optional<Intent> draw(Canvas& canvas) override {
    canvas.picture(canvas.window(), "title");
    return draw_(canvas, layout::page(canvas)) ? std::optional<Intent>(Skip{}) : std::nullopt;
  }

 private:
  std::function<bool(Canvas&, Rect)> draw_;
};

}  // namespace

std::unique_ptr<MenuPage> sheet_page(std::function<bool(Canvas&, Rect)> draw) {
  return std::make_unique<SheetPage>(std::move(draw));
}

std::unique_ptr<MenuPage> scrolling_page(bool (*draw)(Canvas&, Rect, std::size_t& scrolled)) {
  return sheet_page([draw, scrolled = std::size_t{0}](Canvas& canvas, Rect rect) mutable {
    return draw(canvas, rect, scrolled);
  });
}

GameMenu::GameMenu(std::vector<std::string_view> sides) : sides_(std::move(sides)) {
  if (!sides_.empty()) side_ = sides_.front();
}

void GameMenu::set_side(std::string_view code) {
  const auto found = std::ranges::find(sides_, code);
  side_ = found == sides_.end() ? std::nullopt : std::optional(*found);
}

void GameMenu::pick_side(Canvas& canvas, Rect& area, const std::string& neither) {
  std::vector<Choice<std::optional<std::string_view>>> choices;
  choices.reserve(sides_.size() + 1);
  for (const std::string_view code : sides_) {
    choices.push_back({code, fmt::format("side:{}", code), client::side_label(code)});
  }
  choices.push_back({std::nullopt, "side:random", neither});
  pick_one(canvas, labelled(canvas, area, tr("Your side")), side_, choices);
}

void GameMenu::pick_seat(Canvas& canvas, Rect& area, Page /*page*/) {
  pick_side(canvas, area, tr("By lot"));
}

void GameMenu::solo_fields(Canvas& canvas, Rect& area, game::Level& level) {
  pick_level(canvas, area, tr("The computer's level"), level);
}

base::Result<void> GameMenu::fill_in(client::HostRequest& request, Page page) {
  if (!content_file_.empty()) {
    // The file is read afresh, since its author may be editing it.
    const base::Result<void> read = use_content(std::filesystem::path(content_file_));
    if (!read) return base::failure("The card set cannot be used: {}", read.error());
    request.content = content_source();
  }
  request.side = side_;
  set_up(request, page);
  return {};
}

bool GameMenu::content_button(Canvas& canvas, Rect rect) const {
  constexpr std::size_t kLongestName = 22;
  return button(canvas, rect, "card_set",
                content_file_.empty() ? tr("The bundled cards")
                                      : base::excerpt(content_name(), kLongestName));
}

std::optional<Intent> GameMenu::content_row(Canvas& canvas, Rect& area) const {
  if (content_button(canvas, labelled(canvas, area, tr("Card set"), 40))) return PickContent{};
  return std::nullopt;
}

void pick_level(Canvas& canvas, Rect& area, std::string_view label, game::Level& level) {
  level = draw_levels(canvas, labelled(canvas, area, label, kLevelsHeight), level).value_or(level);
}

void pick_length(Canvas& canvas, Rect row, wire::BestOf& best_of) {
  pick_one<wire::BestOf>(canvas, row, best_of,
                         {{wire::BestOf::One, "best_of:1", tr("One game")},
                          {wire::BestOf::Three, "best_of:3", tr("Best of three")}});
}

}  // namespace ui
