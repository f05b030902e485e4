// What the Invaders table tells of its cards.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/games/invaders/table/parts.hpp"
#include "common/game/self_play.hpp"
#include "common/games/invaders/rules/rules.hpp"
#include "common/games/invaders/text/names.hpp"
#include "tests/end_to_end/window/studio.hpp"

namespace end_to_end {
namespace {

using namespace invaders;
using client::Language;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using ui::Canvas;

class Reading : public testing::TestWithParam<Language> {
 protected:
  Reading() {
    set_language(GetParam());
    apply(set, state, Option::pick(Zone::Eurasia), chance);
  }
  void TearDown() override { set_language(Language::English); }

  CardId id_of(std::string_view label) const {
    return static_cast<CardId>(std::ranges::find(set.cards, label, &Card::label) -
                               set.cards.begin());
  }
  void give_the_turn_to(Side side) {
    state.board.turn.side = side;
    state.board.asking = Ask{side, Prompt::Main};
  }
  void hold(Side side, const std::vector<std::string_view>& labels) {
    state.hands[side].clear();
    for (const std::string_view label : labels) state.hands[side].push_back(id_of(label));
  }
  void put(Zone zone, const std::vector<std::string_view>& labels) {
    for (const std::string_view label : labels) {
      state.board.newest_piece = base::successor(state.board.newest_piece);
      state.board.pieces.push_back(
          {state.board.newest_piece, id_of(label), set[id_of(label)].side(), zone});
    }
  }
  std::vector<ui::Landmark> look(ui::Point pointer = {-1, -1}) {
    const client::InvadersModel table = table_for(state, {});
    return studio.landmarks_in([&](Canvas& canvas) { draw(canvas, table); }, pointer);
  }
  void photograph(const std::string& name) {
    studio.photograph(fmt::format("{}_{}", client::kLanguageCodes[GetParam()], name));
  }

  // The main type has its icon on every face.
  std::vector<std::string> keywords_of(CardId id) const {
    std::vector<std::string> names = tag_names(set, set[id].tags);
    std::erase(names, tag_names(set, Tags(ui::main_type_of(set[id]))).front());
    return names;
  }

  Studio studio{1280, 720};
  const CardSet& set = game::bundled<Invaders>().cards();
  game::FastRandom chance{1};
  State state = start(set, {}, chance, {});
};

TEST_P(Reading, EveryKeywordIsDrawnOrVisiblyLeftForACloserLookAtEveryHandSize) {
  for (const Side side : kSides) {
    give_the_turn_to(side);
    std::vector<CardId> designs;
    std::ranges::copy_if(set.ids(), std::back_inserter(designs),
                         [&](CardId id) { return set[id].deck == deck_of(side); });
    for (std::size_t size = 1; size <= 25; ++size) {
      for (std::size_t first = 0; first < designs.size(); first += size) {
        state.hands[side].clear();
        while (state.hands[side].size() < size)
          state.hands[side].push_back(designs[(first + state.hands[side].size()) % designs.size()]);
        const View view = view_of(state, side);
        const std::vector<std::string> shown = texts_named("keywords", look());
        ASSERT_EQ(shown.size(), size);
        for (std::size_t index = 0; index < size; ++index) {
          // A card that is not tucked behind the next has room for them all.
          if (size > 7 && shown[index].ends_with("…")) continue;
          for (const std::string& keyword : keywords_of(view.hand[index]))
            EXPECT_THAT(shown[index], HasSubstr(keyword)) << size;
        }
      }
    }
  }
}

TEST_P(Reading, ACompactFaceShowsEveryKeywordOrAMarkAtEveryHandSize) {
  const auto places = ui::Places::compact(
      {0, 0, ui::kLeastCompactStage.x, ui::kLeastCompactStage.y}, Side::Mankind);
  for (std::size_t size = 0; size <= 25; ++size) {
    const ui::Rect rect =
        size == 0 ? places.slot(Side::Mankind, Zone::Africa, 0, 1) : ui::Fan(places, size).card(0);
    studio.landmarks_in([&](Canvas& canvas) {
      for (const CardId id : set.ids()) {
        const ui::ShownKeywords shown =
            draw_hand_card(canvas, rect, set, {.id = id, .cost = set[id].cost});
        for (const std::string& keyword : keywords_of(id))
          EXPECT_TRUE(shown.has_more_mark || shown.text.contains(keyword)) << set[id].label << size;
      }
    });
  }
}

TEST_P(Reading, ACardInPlayShowsEveryKeywordOrHowManyItLeavesOut) {
  studio.landmarks_in([&](Canvas& canvas) {
    for (const CardId id : set.ids()) {
      const ui::ShownKeywords shown =
          draw_small_card(canvas, ui::Rect::around({}, ui::kSlotCardSize), set, {.id = id});
      const auto missing = std::ranges::count_if(
          keywords_of(id), [&](const std::string& each) { return !shown.text.contains(each); });
      if (missing == 0) continue;
      EXPECT_TRUE(shown.has_more_mark);
      EXPECT_THAT(shown.text, testing::EndsWith(fmt::format("+{}", missing)));
    }
  });
}

TEST_P(Reading, MarksWhatStopsAThreatAndSaysWhereAPlayWouldBeBlocked) {
  put(Zone::Africa, {"Bio-weapon"});
  put(Zone::PacificRim, {"Engineers"});
  hold(Side::Invader, {"Kraken", "Crimson Creeper", "Goo-sprayer", "Nanobots"});
  EXPECT_THAT(texts_named("stops", look()),
              ElementsAre(testing::AllOf(HasSubstr("Crimson Creeper"), HasSubstr("Bio-weapon"))));
  EXPECT_THAT(texts_named("blocked", look()), IsEmpty());

  apply(set, state, Option::play(id_of("Goo-sprayer")), chance);
  EXPECT_THAT(texts_named("blocked", look()), ElementsAre(HasSubstr("Engineers")));
  photograph("blocked");
  apply(set, state, Option::pick(Zone::PacificRim), chance);
  EXPECT_THAT(texts_named("remark", look()), ElementsAre(HasSubstr("Engineers")));

  apply(set, state, Option::Kind::Back, chance);
  apply(set, state, Option::play(id_of("Crimson Creeper")), chance);
  EXPECT_THAT(texts_named("stops_here", look()), ElementsAre(HasSubstr("Bio-weapon")));
  apply(set, state, Option::Kind::Back, chance);
  put(Zone::Africa, {"Deathworms"});
  EXPECT_THAT(texts_named("stops", look()), IsEmpty());
}

TEST_P(Reading, FullColumnsFitAndACardIsReadClearOfTheSidebar) {
  put(Zone::PacificRim, {"Squid Lander", "Cuttlefish", "Warding Monolith", "Spawning Pods",
                         "Saladin VTOL", "Mako Walker", "Shanty Town", "NORAD"});
  put(Zone::Eurasia, {"Leviathan", "Goo-sprayer", "Charybdis", "Medusa", "Bio-weapon",
                      "Signal Jammer", "Mount Rushmore"});
  put(Zone::Africa, {"Crimson Creeper", "Locust Cloud", "Hive Queen", "Lamprey", "Black Narcissus",
                     "Engineers", "Commandos", "Nairobi"});
  state.board.damage[Zone::Eurasia] = 3;
  give_the_turn_to(Side::Mankind);
  EXPECT_THAT(texts_named("clipped", look()), IsEmpty());
  photograph("full_columns");

  const auto places = ui::Places::full(ui::kStage, Side::Mankind);
  const float scale = 1280 / ui::kStage.w;
  for (const Piece& piece : state.board.pieces) {
    const std::vector<ui::Landmark> marks = look(places.piece(state.board, piece).centre());
    const auto card = std::ranges::find(marks, "inspected", &ui::Landmark::name);
    ASSERT_NE(card, marks.end());
    EXPECT_EQ(card->text, set[piece.card].label);
    EXPECT_LT(card->pixel.x / scale + ui::kLargeCardSize.x / 2, places.sidebar.x);
    EXPECT_THAT(texts_named("clipped", marks), IsEmpty());
  }
  photograph("reading");
}

TEST_P(Reading, TheChartOfAReplayShowsTheRaceThatDecidedTheGame) {
  state.board.asking.reset();
  client::InvadersModel table = table_for(state, {});
  table.outcome = {.winner = "invader", .reason = std::string(kEndingCodes[Ending::EurasiaFallen])};
  const auto marks = studio.landmarks_in([&](Canvas& canvas) { draw(canvas, table); });
  EXPECT_THAT(texts_named("race:invader", marks),
              ElementsAre(testing::EndsWith(std::string(kZoneNames[Zone::Eurasia]))));
  EXPECT_THAT(texts_named("clipped", marks), IsEmpty());
}

TEST(ReducedMotion, NothingShakesLungesOrSlides) {
  Studio studio(1280, 720);
  const Invaders game;
  std::array<int, 2> movements{};  // without it, and with it
  client::Animation animation;
  client::InvadersModel table;
  const auto count_movements = [&](Canvas& canvas) {
    for (const bool is_reduced : {false, true}) {
      const client::Settings settings{.reduce_motion = is_reduced};
      const ui::TableScreen screen{{.settings = settings}, table, animation};
      ui::TableUi unused;
      const ui::TableFrame frame{.canvas = canvas,
                                 .screen = screen,
                                 .ui = unused,
                                 .view = ui::view_during(*animation.clip())};
      float moved = std::abs(ui::shake_of(frame).x) +
                    std::abs(ui::plot_marker(frame) - ui::times(frame.board().plot));
      for (const Piece& piece : frame.board().pieces) {
        const ui::Point push = ui::displacement_of(frame, piece).value_or(ui::Point{});
        moved += std::hypot(push.x, push.y);
      }
      if (moved > 0) ++movements[is_reduced ? 1 : 0];
    }
  };
  std::vector<Event> events;
  const auto show = [&](const State& state) {
    std::vector<SeenEvent> seen;
    for (const Event& event : std::exchange(events, {}))
      seen.push_back(redact(event, Side::Mankind));
    table.show(view_of(state, Side::Mankind), seen);
    animation.follow(table);
    for (base::Time now; !animation.advance(now).empty() && animation.clip() != nullptr;
         now += std::chrono::minutes(1)) {
      animation.advance(now + animation.clip()->length / 3);
      studio.landmarks_in(count_movements);
    }
  };
  game::self_play(game, {}, std::array<game::Level, 2>{game::Level::Normal, game::Level::Normal},
                  game::FastRandom(3), show, game::EventSink(events));
  EXPECT_GT(movements[0], 10);
  EXPECT_EQ(movements[1], 0);
}

TEST(TablePlaces, EveryCardOfAHandIsOnOnePageOfACompactStageAndAFingerWide) {
  const auto places = ui::Places::compact(
      {0, 0, ui::kLeastCompactStage.x, ui::kLeastCompactStage.y}, Side::Mankind);
  for (std::size_t size = 1; size <= 60; ++size) {
    std::size_t next = 0;
    for (std::size_t page = 0; page < ui::Fan(places, size).pages(); ++page) {
      const ui::Fan fan(places, size, page);
      for (const std::size_t index : fan.shown()) {
        EXPECT_EQ(index, next++);
        EXPECT_GE(fan.handle(index).w, ui::kTouchTarget);
        EXPECT_FALSE(fan.card(index).overlaps(fan.page_button()) ||
                     fan.card(index).overlaps(places.forecast));
      }
    }
    EXPECT_EQ(next, size);
  }
}

TEST(TablePlaces, FillAWideOrTallWindow) {
  for (const ui::Point size : {ui::Point{2100, 900}, ui::Point{1600, 1200}}) {
    const ui::Rect window = ui::Rect::around(ui::kStage.centre(), size);
    const auto places = ui::Places::full(window, Side::Mankind);
    EXPECT_NEAR(places.zones.x, window.x, 20);
    EXPECT_NEAR(places.sidebar.right(), window.right(), 20);
    EXPECT_NEAR(places.far_bar.player.y, window.y, 20);
    EXPECT_NEAR(places.near_bar.player.bottom(), window.bottom(), 20);
  }
}

INSTANTIATE_TEST_SUITE_P(Window, Reading, testing::ValuesIn(client::kLanguages),
                         [](const auto& each) {
                           return std::string(client::kLanguageCodes[each.param]);
                         });

}  // namespace
}  // namespace end_to_end
