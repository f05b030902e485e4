#include "client/games/invaders/ui/menu.hpp"

#include "client/core/wording.hpp"
#include "client/games/invaders/model/table_decks.hpp"
#include "client/games/invaders/table/library.hpp"
#include "client/games/invaders/ui/deck_browser.hpp"
#include "client/games/invaders/ui/deck_preparation.hpp"
#include "common/base/text.hpp"

namespace ui {

namespace {

using namespace invaders;

class DecksPage final : public MenuPage {
 public:
  DecksPage(const Invaders& game, DeckBrowser::Purpose::Kind purpose, const Context& context,
            std::optional<BroughtDeck>& picked)
      : browser_(game, context.decks, {.kind = purpose}, context.wake), picked_(picked) {}

  std::optional<Intent> draw(Canvas& canvas) override {
    const std::optional<DeckBrowser::Exit> exit = browser_.draw(canvas);
    if (!exit) return std::nullopt;
    if (exit == DeckBrowser::Exit::OtherCards) return PickContent{};
    if (exit == DeckBrowser::Exit::Picked)
      picked_ = brought_deck(browser_.cards(), browser_.picked());
    if (exit == DeckBrowser::Exit::StandardDecks) picked_.reset();
    return Skip{};
  }

  bool take_file(const std::filesystem::path& file) override {
    browser_.import(file);
    return true;
  }

 private:
  DeckBrowser browser_;
  std::optional<BroughtDeck>& picked_;
};

void settled_by_deck(Canvas& canvas, Rect row, std::string_view value) {
  canvas.text(row, tr("{}, by your deck", value), {Font::Body, colour::kSoft});
}

}  // namespace

InvadersMenu::InvadersMenu() : GameMenuOf({kSideCodes[Side::Mankind], kSideCodes[Side::Invader]}) {}

void InvadersMenu::pick_seat(Canvas& canvas, Rect& area, Page page) {
  if (deck_) {
    settled_by_deck(canvas, labelled(canvas, area, tr("Your side")),
                    client::side_label(deck_->side));
  } else {
    GameMenu::pick_seat(canvas, area, page);
  }
}

void InvadersMenu::solo_fields(Canvas& canvas, Rect& area, game::Level& level) {
  const std::optional<Side> own = kSideCodes.find(deck_ ? deck_->side : side().value_or(""));
  canvas.paragraph(area.cut_top(canvas.by_stage(40, 22), 6),
                   own ? std::string(kAims[*own]) : tr("The side is drawn when the game begins."),
                   {Font::Small, colour::kSoft});
  GameMenu::solo_fields(canvas, area, level);
}

void InvadersMenu::pick_variant(Canvas& canvas, Rect& area, Page /*page*/) {
  const Rect row = labelled(canvas, area, tr("The plot marker starts on"));
  if (deck_ && deck_->size > kStandardDeckSize) {
    settled_by_deck(canvas, row, std::to_string(plot_start_for(deck_->size)));
    return;
  }
  std::vector<Choice<int>> choices;
  for (const auto& [plot_start, label] : client::handicaps())
    choices.push_back({plot_start, fmt::format("plot:{}", plot_start), label});
  pick_one(canvas, row, plot_start_, choices);
}

std::optional<Intent> InvadersMenu::pick_contents(Canvas& canvas, Rect& area) {
  constexpr std::size_t kLongestName = 22;
  Rect right = area;
  Rect left = right.cut_left(area.w / 2 - 4, 8);
  std::optional<Intent> intent;
  if (button(canvas, labelled(canvas, left, tr("Your deck"), 40), "choose_deck",
             deck_ ? base::excerpt(deck_->name, kLongestName) : tr("Standard decks"))) {
    intent = OpenGamePage{client::game_id(Invaders::kName).value(), GamePage::DeckToBring};
  }
  if (auto asked = content_row(canvas, right)) intent = asked;
  area.cut_top(right.y - area.y);
  pick_length(canvas, area.cut_top(44, 12), best_of_);
  return intent;
}

void InvadersMenu::set_up(client::HostRequest& request, Page /*page*/) const {
  if (deck_) request.side = deck_->side;
  request.settings.best_of = best_of_;
  request.settings.setup =
      client::encode_setup(plot_start_, deck_ ? std::optional(deck_->size) : std::nullopt);
}

std::unique_ptr<MenuPage> InvadersMenu::open(GamePage page, const MenuPage::Context& context) {
  using enum DeckBrowser::Purpose::Kind;
  if (page == GamePage::Decks || page == GamePage::DeckToBring) {
    return std::make_unique<DecksPage>(rules(), page == GamePage::Decks ? Building : Hosting,
                                       context, deck_);
  }
  LibraryUi library{.tab = page == GamePage::Cards ? LibraryUi::Tab::Cards : LibraryUi::Tab::Rules};
  return sheet_page([game = rules(), library](Canvas& canvas, Rect rect) mutable {
    return draw_library(canvas, rect, game.cards(), library);
  });
}

}  // namespace ui
