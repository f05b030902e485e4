// None of our own words is cut short, in any language, in the smallest window that is promised, a
// large one, or on a phone.

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "client/games/invaders/table/card_face.hpp"
#include "client/games/invaders/ui/tutorial.hpp"
#include "common/game/self_play.hpp"
#include "common/games/invaders/text/glossary.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "tests/end_to_end/window/studio.hpp"

namespace end_to_end {
namespace {

using namespace invaders;
using client::Language;
using ui::Canvas;

constexpr std::size_t kPromptCount = 14;

struct Format {
  Language language{};
  int width = 1280;
  int height = width * 9 / 16;
  float text_size = 1;

  std::string name() const {
    return fmt::format("{}_{}{}", client::kLanguageCodes[language], width,
                       text_size > 1 ? "_compact" : "");
  }
};

Format on_a_phone(Language language) {
  return {language, kPhoneLikeWidth, kPhoneLikeHeight, ui::kAsLargeAsFits};
}

class Fitting : public testing::TestWithParam<Format> {
 protected:
  Fitting() { set_language(GetParam().language); }
  void TearDown() override {
    set_language(Language::English);
    EXPECT_THAT(clipped, testing::IsEmpty()) << fmt::format("{}", fmt::join(clipped, "\n"));
  }

  void check(const std::function<void(Canvas&)>& paint, ui::Point pointer = {-1, -1}) {
    for (std::string& text : studio.clipped_in(paint, pointer)) clipped.insert(std::move(text));
  }
  void photograph(const std::string& name) { studio.photograph(GetParam().name() + "_" + name); }

  void check_with_the_pointer_everywhere(const client::InvadersModel& table) {
    for (const float y :
         {45.0F, 104.0F, 200.0F, 320.0F, 440.0F, 550.0F, 630.0F, 720.0F, 790.0F, 857.0F}) {
      for (int x = 60; x < 1300; x += 50)
        check([&](Canvas& canvas) { draw(canvas, table); }, {ui::times(x), y});
    }
  }

  void play(std::uint64_t seed, game::Level level,
            const std::function<void(const State&, std::span<const Event>)>& look) {
    std::vector<Event> events;
    game::self_play(
        game, {}, std::array<game::Level, 2>{level, level}, game::FastRandom(seed),
        [&](const State& state) { look(state, events); }, game::EventSink(events));
  }

  Studio studio{GetParam().width, GetParam().height, GetParam().text_size};
  Invaders game;
  std::set<std::string> clipped;
};

TEST_P(Fitting, EveryKindOfPromptAboutEveryCard) {
  std::set<std::pair<Prompt, std::optional<CardId>>> questions;
  std::set<Prompt> prompts;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    play(seed, seed < 20 ? game::Level::Normal : game::Level::Random,
         [&](const State& state, auto events) {
           if (!state.board.asking || (state.board.turn.round < 3 && seed < 20)) return;
           const Side side = state.board.asking->side;
           const Decision asked = decision(game.cards(), state, side);
           if (asked.options[0] == Option::Kind::Pass ||
               !questions.emplace(asked.prompt, card_in_question(view_of(state, side))).second) {
             return;
           }
           const client::InvadersModel table = table_for(state, events);
           check([&](Canvas& canvas) { draw(canvas, table); });
           if (!prompts.insert(asked.prompt).second) return;
           photograph(fmt::format("prompt_{:02}", std::to_underlying(asked.prompt)));
           if (asked.prompt == Prompt::Main || asked.prompt == Prompt::Pay)
             check_with_the_pointer_everywhere(table);
         });
  }
  EXPECT_EQ(prompts.size(), kPromptCount);
}

TEST_P(Fitting, EveryCardAtEverySize) {
  const CardSet& set = game.cards();
  for (const CardId id : set.ids()) {
    check([&](Canvas& canvas) {
      const auto place = [](ui::Point size) { return ui::Rect{0, 0, size.x, size.y}; };
      const ui::Places places = canvas.is_compact()
                                    ? ui::Places::compact(canvas.stage(), Side::Invader)
                                    : ui::Places::full(ui::kStage, Side::Invader);
      draw_small_card(canvas, place(places.slot_size), set, {.id = id});
      draw_card_row(canvas, place({380, ui::kCardRowHeight}), set, id);
      draw_large_card(canvas, place(ui::kLargeCardSize), set, {.id = id});
      draw_terms(canvas, place(ui::kLargeCardSize), set, id);
      draw_tucked_card(canvas, place({ui::kSlotCardSize.x, 200}), set, {.id = id});
      for (const std::size_t count : {1U, 6U, 9U, 25U})
        draw_hand_card(canvas, ui::Fan(places, count).card(0), set,
                       {.id = id, .cost = set[id].cost});
    });
  }
}

TEST_P(Fitting, AHandOf25AndEveryBeatOfAGame) {
  client::Animation animation;
  client::InvadersModel table;
  std::size_t told = 0;
  std::set<SeenEvent::Kind> kinds;
  play(3, game::Level::Normal, [&](const State& state, std::span<const Event> events) {
    std::vector<SeenEvent> seen;
    for (; told < events.size(); ++told) seen.push_back(redact(events[told], Side::Mankind));
    table.show(view_of(state, Side::Mankind), seen);
    table.outcome = Invaders::outcome(state);
    animation.follow(table);
    for (base::Time now; !animation.advance(now).empty() && animation.clip() != nullptr;
         now += std::chrono::minutes(1)) {
      animation.advance(now + animation.clip()->length / 2);
      check([&](Canvas& canvas) { draw(canvas, table, animation); });
      const SeenEvent::Kind kind = animation.clip()->event().kind;
      if (state.board.turn.round > 1 && kinds.insert(kind).second)
        photograph(fmt::format("beat_{:02}", std::to_underlying(kind)));
    }
  });
  EXPECT_GT(kinds.size(), 12);
  check([&](Canvas& canvas) { draw(canvas, table); });
  photograph("result");

  game::FastRandom chance(1);
  State state = start(game.cards(), {}, chance, {});
  apply(game.cards(), state, Option::pick(Zone::Eurasia), chance);
  while (state.hands[Side::Invader].size() < 25)
    state.hands[Side::Invader].push_back(state.decks[Side::Invader].pop_back());
  table = table_for(state, {});
  check([&](Canvas& canvas) { draw(canvas, table); }, {300, 700});
  photograph("hand_of_25");

  while (state.hands[Side::Invader].size() > 6) state.hands[Side::Invader].pop_back();
  for (const CardId id : game.cards().ids() | std::views::reverse) {
    const Card& card = game.cards()[id];
    const auto has_room = [&](Zone zone) { return state.board.has_room(card.side(), zone); };
    const auto zone = std::ranges::find_if(kZones, has_room);
    if (!card.power || card.is_hero() || zone == kZones.end()) continue;
    state.board.newest_piece = base::successor(state.board.newest_piece);
    state.board.pieces.push_back({state.board.newest_piece, id, card.side(), *zone});
  }
  table = table_for(state, {});
  check([&](Canvas& canvas) { draw(canvas, table); });
  photograph("full_columns");
}

TEST_P(Fitting, EveryCardIsReadWithTermsClearOfItselfAndTheQuestion) {
  game::FastRandom chance(1);
  State state = start(game.cards(), {}, chance, {});
  apply(game.cards(), state, Option::pick(Zone::Eurasia), chance);
  ui::Places places;
  check([&](Canvas& canvas) {
    places = canvas.is_compact() ? ui::Places::compact(canvas.stage(), Side::Invader)
                                 : ui::Places::full(ui::kStage, Side::Invader);
  });
  auto& pieces = state.board.pieces;
  for (const CardId id : game.cards().ids()) {
    const Card& card = game.cards()[id];
    pieces.clear();
    // By turns in each zone, as the last of one to four cards there.
    const std::size_t turn = std::to_underlying(id);
    const Zone zone = kZones.at(turn % kZones.size());
    while (pieces.size() <= turn / kZones.size() % kSlotsPerColumn)
      pieces.push_back({static_cast<PieceId>(pieces.size() + 1), id, card.side(), zone});
    pieces.back().turned = card.is_hero();
    ui::Rect place = places.piece(state.board, pieces.back());
    if (!card.power) {
      pieces.clear();
      state.hands[Side::Invader].clear();
      state.hands[Side::Invader].push_back(id);
      place = ui::Fan(places, 1).card(0);
    }
    const client::InvadersModel table = table_for(state, {});
    ui::TableUi kept;
    const auto marks =
        studio.landmarks_in([&](Canvas& canvas) { draw(canvas, table, {}, kept); }, place.centre());
    EXPECT_THAT(texts_named("inspected", marks), testing::ElementsAre(card.label));
    EXPECT_THAT(faults_in(marks), testing::IsEmpty());
    EXPECT_EQ(texts_named("term", marks).empty(), terms_on(game.cards(), id).empty()) << card.name;
    for (const ui::Rect part : {kept.inspector_place, kept.terms_place}) {
      EXPECT_FALSE(part.overlaps(place)) << card.name;
      EXPECT_LE(part.bottom(), places.prompt.y) << card.name;
    }
    if (card.is_hero()) photograph("reading_a_turned_hero");
  }
}

TEST_P(Fitting, EveryStepOfBothLessons) {
  for (const Side pupil : kSides) {
    client::Lesson in_step(pupil);
    ui::Tutorial tutorial(kSideCodes[pupil]);
    for (bool guided = true; guided;) {
      while (in_step.advance()) continue;
      tutorial.catch_up({}, {});
      tutorial.screen()->finish();
      check([&](Canvas& canvas) { tutorial.draw(canvas, {}, {}); });
      if (GetParam().text_size > 1 || in_step.step_number() < 4)
        photograph(fmt::format("lesson_{}_{:02}", kSideCodes[pupil], in_step.step_number()));
      guided = in_step.is_guided();
      if (in_step.waits_to_be_read()) {
        tutorial.carry_out(ui::ReadOn{}, {});
        in_step.read_on();
      } else if (guided) {
        tutorial.carry_out(ui::Answer{in_step.table().index_of(*in_step.advice()).value()}, {});
        in_step.choose(*in_step.advice());
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Window, Fitting,
    testing::Values(Format{Language::English}, Format{Language::German}, Format{Language::Dutch},
                    Format{Language::French}, Format{Language::English, 2560},
                    Format{Language::German, 2560}, on_a_phone(Language::English),
                    on_a_phone(Language::German), on_a_phone(Language::Dutch),
                    on_a_phone(Language::French), Format{Language::German, 1280, 720, 1.3F}),
    [](const auto& each) { return each.param.name(); });

TEST(WindowFit, WordsThatDoNotFitAreNoticedUnlessTheyAreAnothers) {
  Studio studio(1280, 720);
  EXPECT_THAT(studio.clipped_in([](Canvas& canvas) {
    canvas.text({0, 0, 40, 20}, "A long line", {});
    canvas.text({0, 0, 40, 20}, "A long name", {.author = ui::Author::Anyone});
    canvas.paragraph({0, 0, 60, 20}, "A long\nparagraph", {});
  }),
              testing::ElementsAre("A long line", "A long paragraph"));
}

}  // namespace
}  // namespace end_to_end
