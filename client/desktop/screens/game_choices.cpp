#include "client/desktop/screens/game_choices.hpp"

#include "client/desktop/aliens/mission_picker.hpp"
#include "client/desktop/mars/scenario_picker.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/aliens/text/names.hpp"
#include "common/invaders/text/names.hpp"
#include "common/mars/content/load.hpp"
#include "common/mars/text/names.hpp"

namespace desktop {
namespace {

using invaders::Side;

void pick_side(Canvas& canvas, Rect& area, Form& form, const std::string& neither) {
  if (form.box == Box::Mars) {
    using enum mars::Side;
    pick_one<std::optional<mars::Side>>(
        canvas, labelled(canvas, area, tr("Your side")), form.mars_side,
        {{Humans, "side:humans", std::string(mars::kSideLabels[Humans])},
         {Martians, "side:martians", std::string(mars::kSideLabels[Martians])},
         {std::nullopt, "side:random", neither}});
    return;
  }
  pick_one<std::optional<Side>>(canvas, labelled(canvas, area, tr("Your side")), form.side,
                                {{Side::Mankind, "side:mankind", tr("Mankind")},
                                 {Side::Invader, "side:invader", tr("Invader")},
                                 {std::nullopt, "side:random", neither}});
}

void settled_by_deck(Canvas& canvas, Rect row, std::string_view value) {
  canvas.text(row, tr("{}, by your deck", value), {Font::Body, colour::kSoft});
}

std::optional<Intent> pick_cards(Canvas& canvas, float top, Form& form) {
  constexpr std::size_t kLongestName = 22;
  const Rect box{layout::kBesideMenu.x, top, layout::kBesideMenu.w, 148};
  panel(canvas, box);
  Rect area = box.inset(28, 16);
  pick_one<wire::BestOf>(canvas, area.cut_bottom(40), form.table.best_of,
                         {{wire::BestOf::One, "best_of:1", tr("One game")},
                          {wire::BestOf::Three, "best_of:3", tr("Best of three")}});
  Rect left = area.cut_left(area.w / 2 - 4, 8);
  std::optional<Intent> intent;
  if (button(canvas, labelled(canvas, left, tr("Your deck"), 40), "choose_deck",
             form.deck ? base::excerpt(form.deck->name, kLongestName) : tr("Standard decks"))) {
    intent = ChooseDeck{};
  }
  if (button(canvas, labelled(canvas, area, tr("Card set"), 40), "card_set",
             form.cards.empty() ? tr("The bundled cards")
                                : base::excerpt(form.game.cards().name, kLongestName))) {
    intent = PickCardSet{};
  }
  return intent;
}

void pick_handicap(Canvas& canvas, Rect& area, Form& form) {
  using invaders::kPlotStart;
  if (form.deck && form.deck->size > invaders::kStandardDeckSize) {
    settled_by_deck(canvas, labelled(canvas, area, tr("The plot marker starts on")),
                    std::to_string(invaders::plot_start_for(form.deck->size)));
    return;
  }
  pick_one<int>(canvas, labelled(canvas, area, tr("The plot marker starts on")), form.plot_start,
                {{kPlotStart - 1, "plot:9", tr("9: helps Mankind")},
                 {kPlotStart, "plot:10", tr("10: as usual")},
                 {kPlotStart + 1, "plot:11", tr("11: helps Invader")}});
}

}  // namespace

void pick_game(Canvas& canvas, Form& form) {
  const Rect beside = layout::kBesideMenu;
  pick_one<Box>(canvas, {beside.x, beside.y - 56, beside.w, 44}, form.box,
                {{Box::Invaders, "game:invaders", "Invaders"},
                 {Box::Mars, "game:mars", std::string(mars::kTitle)},
                 {Box::Aliens, "game:aliens", std::string(aliens::kTitle)}});
}

void pick_wanted_side(Canvas& canvas, Rect& area, Form& form) {
  pick_side(canvas, area, form, tr("Either"));
}

void pick_own_side(Canvas& canvas, Rect& area, Form& form, Page page) {
  if (form.box == Box::Aliens) {
    const std::string label =
        page == Page::Solo ? tr("Players, you included") : tr("Seats, for people or bots");
    squad::pick_players(canvas, labelled(canvas, area, label), form.mission);
  } else if (form.box == Box::Invaders && form.deck) {
    settled_by_deck(canvas, labelled(canvas, area, tr("Your side")),
                    invaders::kSideLabels[form.deck->side]);
  } else {
    pick_side(canvas, area, form, tr("By lot"));
  }
}

void pick_variant(Canvas& canvas, Rect& area, Form& form) {
  if (form.box == Box::Invaders) pick_handicap(canvas, area, form);
  if (form.box == Box::Mars) {
    skirmish::pick_teams(canvas, labelled(canvas, area, tr("Teams")), form.skirmish);
  }
}

// What is picked is described under it if there is room, or else beside it.
std::optional<Intent> pick_contents(Canvas& canvas, float top, Form& form) {
  if (form.box == Box::Invaders) return pick_cards(canvas, top, form);
  Rect rest = layout::kBesideMenu;
  const bool has_room = top == rest.y;
  rest.cut_top(top - rest.y);
  const Rect picker =
      rest.cut_top(form.box == Box::Mars ? skirmish::kPickerHeight : squad::kPickerHeight, 12);
  const Rect about = has_room ? rest : Rect{rest.right() + 12, layout::kBesideMenu.y, 284, 654};
  if (form.box == Box::Mars) {
    skirmish::pick_scenario(canvas, picker, form.skirmish);
    skirmish::draw_scenario(canvas, about, *mars::bundled_content(), form.skirmish.scenario);
  } else {
    squad::pick_mission(canvas, picker, form.mission);
    squad::describe_mission(canvas, about, form.mission);
  }
  return std::nullopt;
}

}  // namespace desktop
