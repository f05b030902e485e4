#include "client/games/invaders/table/library.hpp"

#include "client/games/invaders/table/enlarged_card.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/rules_text.hpp"

namespace ui {
namespace {

using namespace invaders;
using Tab = LibraryUi::Tab;

constexpr std::size_t kMaxQueryLength = 80;

constexpr std::array<Article, 7> kControls{{
    {Phrase("Playing by touch"),
     Phrase(
         "On a small screen, tap a card to enlarge it, and then Play or Use. Hold your finger on "
         "anything else to read about it. A side's name opens its discards and strategies, and "
         "the button at the top right the ways to win, the log and the menu.")},
    {Phrase("Playing by mouse"),
     Phrase("Whatever you can click is lit. Click a card and then a zone or a target, or drag it "
            "there. Then click the cards to pay with. Until its last step, Esc or a right click "
            "backs out of a play.")},
    {Phrase("Reading the table"),
     Phrase(
         "Point at anything to read about it. Three dots on a card's lower edge mean that it has "
         "more to say. Click a side's discards to see the whole pile. How near each way of "
         "winning is stands at the right.")},
    {Phrase("Animations"),
     Phrase("A click on the table, or Space, skips to the end of what is being shown. You can pick "
            "up a card without waiting. The menu sets the speed.")},
    {Phrase("Playing by keyboard"),
     Phrase("Tab and Shift+Tab go through what can be clicked. The arrows go to anything that can "
            "be read. Enter or Space clicks, and Page Up and Page Down scroll.")},
    {Phrase("Shortcuts"), Phrase("E: end the turn, confirm or pass\nH: hint\nR: rules and "
                                 "cards\nM: menu\nF11: full screen")},
    {Phrase("Replays"),
     Phrase("Space starts and stops a replay, and the left and right arrows step through it. To "
            "open a replay that someone has sent you, drop its file on the window.")},
}};

void nothing_found(Canvas& canvas, Rect area) {
  canvas.text(area.cut_top(120), tr("Nothing found."), {Font::Body, colour::kMuted, Align::Centre});
}

// In rows, each as tall as its longest.
void draw_articles(Canvas& canvas, Rect view, std::vector<Article> articles, const LibraryUi& ui) {
  std::erase_if(articles, [&](const Article& each) { return !fits_search(each, ui.query); });
  if (articles.empty()) nothing_found(canvas, view);
  const std::size_t columns = view.w < 1000 ? 2 : 3;
  const float width = view.column_width(columns, 32);
  const Font font = canvas.by_stage(Font::Body, Font::Small);
  scrolling(canvas, view, fmt::format("articles:{}:{}", std::to_underlying(ui.tab), ui.query),
            [&](Rect& area) {
              for (std::size_t first = 0; first < articles.size(); first += columns) {
                const auto row =
                    std::span(articles).subspan(first, std::min(columns, articles.size() - first));
                float height = 0;
                for (const Article& each : row)
                  height = std::max(height, canvas.height_of(each.body, font, width));
                Rect strip = area.cut_top(height + 34, 18);
                if (!strip.overlaps(view)) continue;
                for (const Article& article : row) {
                  Rect cell = strip.cut_left(width, 32);
                  const Rect title = cell.cut_top(30, 4);
                  canvas.landmark(title, "article", article.title);
                  canvas.text(title, article.title, {Font::Heading, colour::kLit});
                  canvas.paragraph(cell, article.body, {font, colour::kSoft});
                }
              }
            });
}

std::string copies_text(const Card& card) {
  return fmt::format("× {}{}", card.copies,
                     card.reserve > 0 ? fmt::format("+{}", card.reserve) : "");
}

// Gives the cards that pass it.
std::vector<CardId> draw_filter(Canvas& canvas, Rect row, const CardSet& set, LibraryUi& ui) {
  pick_one<std::optional<Deck>>(canvas, row.cut_left(canvas.by_stage(640, 520), 8), ui.deck,
                                {{std::nullopt, "deck:all", tr("All cards")},
                                 {Deck::Invader, "deck:invader", tr("Invader")},
                                 {Deck::Mankind, "deck:mankind", tr("Mankind")},
                                 {Deck::Heroes, "deck:heroes", tr("Heroes")}});
  std::vector<CardId> found;
  for (const CardId id : set.ids()) {
    if (ui.deck.value_or(set[id].deck) == set[id].deck && fits_search(set, id, ui.query))
      found.push_back(id);
  }
  canvas.text(row,
              tr_n("{} design", "{} designs", static_cast<int>(found.size())) + " · " +
                  tr("× deck + reserve"),
              {Font::Small, colour::kMuted, Align::Right});
  return found;
}

void draw_card_list(Canvas& canvas, Rect area, const CardSet& set, LibraryUi& ui) {
  const std::vector<CardId> found = draw_filter(canvas, area.cut_top(44, 8), set, ui);
  if (found.empty()) nothing_found(canvas, area);
  const float width = area.inset(6, 0).column_width(2, 8);
  for (const std::size_t row :
       visible_rows(canvas, area, kCardRowHeight, (found.size() + 1) / 2, ui.scrolled)) {
    Rect strip = area.cut_top(kCardRowHeight - 4, 4);
    for (const CardId id : found | std::views::drop(2 * row) | std::views::take(2)) {
      const Rect rect = strip.cut_left(width, 8);
      draw_card_row(canvas, rect, set, id);
      canvas.text(rect.inset(8, 4).cut_top(18), copies_text(set[id]),
                  {Font::Tiny, colour::kMuted, Align::Right});
      if (canvas.clickable(rect, "gallery_card", set[id].label)) ui.enlarged = id;
    }
  }
}

void draw_gallery(Canvas& canvas, Rect area, const CardSet& set, LibraryUi& ui) {
  constexpr std::size_t kColumns = 9;
  Rect side = area.cut_right(kLargeCardSize.x, 24);
  const std::vector<CardId> found = draw_filter(canvas, area.cut_top(38, 14), set, ui);
  if (found.empty()) {
    nothing_found(canvas, area);
    return;
  }
  if (std::ranges::count(found, ui.chosen) == 0) ui.chosen = found.front();
  std::optional<Rect> chosen_at;
  const std::size_t rows = (found.size() + kColumns - 1) / kColumns;
  for (const std::size_t row :
       visible_rows(canvas, area, kSlotCardSize.y + 10, rows, ui.scrolled)) {
    Rect strip = area.cut_top(kSlotCardSize.y, 10);
    for (const CardId id : found | std::views::drop(row * kColumns) | std::views::take(kColumns)) {
      const Rect rect = strip.cut_left(kSlotCardSize.x, 5);
      draw_small_card(canvas, rect, set, {.id = id});
      draw_picture_caption(canvas, rect, copies_text(set[id]));
      canvas.landmark(rect, "gallery_card", set[id].label);
      if (canvas.readable(rect)) ui.chosen = id;
      if (ui.chosen == id) chosen_at = rect;
    }
  }
  if (chosen_at) draw_card_glow(canvas, *chosen_at, set[*ui.chosen], colour::kText);
  draw_large_card(canvas, side.cut_top(kLargeCardSize.y, 8), set, {.id = *ui.chosen});
  draw_terms(canvas, side, set, *ui.chosen);
}

}  // namespace

bool draw_library(Canvas& canvas, Rect rect, const CardSet& set, LibraryUi& ui) {
  const bool is_enlarged = ui.enlarged && canvas.has_input();
  if (is_enlarged) canvas.set_input(false);
  sheet(canvas, rect);
  Rect area = inside_sheet(canvas, rect);
  Rect head = area.cut_top(44, canvas.by_stage(16, 8));
  const LibraryUi before = ui;
  pick_one<Tab>(canvas, head.cut_left(canvas.by_stage(480, 400), canvas.by_stage(24, 12)), ui.tab,
                {{Tab::Rules, "library:rules", tr("Rules")},
                 {Tab::Cards, "library:cards", tr("Cards")},
                 {Tab::Controls, "library:controls", tr("Controls")}});
  text_field(canvas, head.cut_left(std::min(420.0F, head.w - 130)),
             {"search", tr("Search"), kMaxQueryLength}, ui.query);
  const bool closed = close_button(canvas, head);
  if (ui.tab != before.tab || ui.query != before.query) ui.scrolled = 0;

  if (ui.tab == Tab::Cards) {
    (canvas.is_compact() ? draw_card_list : draw_gallery)(canvas, area, set, ui);
  } else if (ui.tab == Tab::Controls) {
    draw_articles(canvas, area, {kControls.begin(), kControls.end()}, ui);
  } else {
    std::vector<Article> articles(rules_articles().begin(), rules_articles().end());
    articles.insert(articles.end(), glossary().begin(), glossary().end());
    draw_articles(canvas, area, std::move(articles), ui);
  }
  if (is_enlarged && draw_enlarged_card(canvas, set, *ui.enlarged)) ui.enlarged.reset();
  return closed;
}

}  // namespace ui
