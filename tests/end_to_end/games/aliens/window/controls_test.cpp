// The controls of an Aliens table that only some positions have, in seeded games.

#include <gmock/gmock.h>

#include "client/games/aliens/ui/screen.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "tests/end_to_end/games/aliens/window/telling.hpp"
#include "tests/end_to_end/window/studio.hpp"

namespace end_to_end {
namespace {

using namespace aliens;

class AliensControls : public testing::Test {
 protected:
  Seat asked() const { return state.board.flow.asking.value().task.seat; }
  Option advice() { return game.choose(game::Level::Hard, Aliens::view(state, asked()), random); }
  Briefing briefing() const { return brief(game.content(), state.board); }
  bool is_a_tie() const {
    return client::Delegation::chore_of({game.content(), state.board}, briefing()) ==
           client::Delegation::Chore::Ties;
  }

  void play_on_until(const std::function<bool()>& holds) {
    while (state.board.flow.asking && !holds()) game.apply(state, asked(), advice(), random, {});
    ASSERT_TRUE(state.board.flow.asking);
    tell(table, state, Seat{});
    screen.follow(table);
    screen.finish();
  }

  std::vector<std::string> shown(const char* name) {
    return texts_named(name, studio.landmarks_in(paint));
  }

  Aliens game;
  game::FastRandom random{1};
  aliens::Setup setup{.mission = MissionId{3}, .asks_ties = true};
  State state = game.start(setup, random, {});
  client::AliensModel table{game, setup};
  Studio studio{1280, 720};
  ui::aliens_table::AliensScreen screen;
  client::Settings settings{.fire_at_will = false};
  std::optional<ui::Intent> intent;
  std::optional<Option> answer;  // the last that any frame gave
  std::function<void(ui::Canvas&)> paint = [this](ui::Canvas& canvas) {
    intent = screen.draw(canvas, table,
                         {.setting = ui::Setting::Server, .settings = settings, .asking = true});
    if (intent && std::holds_alternative<ui::Answer>(*intent))
      answer = table.option_at(std::get<ui::Answer>(*intent).option);
  };
};

TEST_F(AliensControls, QChangesTheWeaponThatAClickOnAnAlienFires) {
  ASSERT_NO_FATAL_FAILURE(
      play_on_until([&] { return client::WeaponChoice::usable(briefing()).count() > 1; }));
  const auto fires = [&](const std::string& weapon) {
    return testing::Value(shown("option:attack"), testing::Contains(testing::EndsWith(weapon)));
  };
  const std::string first = shown("weapon").at(0);
  EXPECT_TRUE(fires(first));
  EXPECT_THAT(shown("option:menu"), testing::Not(testing::Contains(testing::StartsWith("Attack"))));
  studio.photograph("aliens_weapon");

  studio.press('q', paint);
  const std::string second = shown("weapon").at(0);
  EXPECT_NE(second, first);
  EXPECT_TRUE(fires(second));
}

TEST_F(AliensControls, AMoveIntoASentryGunsFireAsksFirst) {
  const auto is_deadly = [](const Offer& offer) { return offer.sentry_shots > 0; };
  ASSERT_NO_FATAL_FAILURE(
      play_on_until([&] { return std::ranges::any_of(briefing().offers, is_deadly); }));
  const Option move = std::ranges::find_if(table.briefing.value().offers, is_deadly)->option;
  const std::string text = option_text(table.position(), move);
  studio.click("option:menu", text, paint);
  EXPECT_FALSE(answer);
  studio.click("option:move", text, paint);
  EXPECT_EQ(answer, move);
}

TEST_F(AliensControls, EDoesNotEndTheTurnWhileAGruntIsOnShow) {
  setup.players = 2;
  state = game.start(setup, random, {});
  table = {game, setup};
  ASSERT_NO_FATAL_FAILURE(play_on_until([&] {
    return asked() == Seat{} && briefing().prompt == Prompt::Command && advice() != Do::Done;
  }));
  studio.press('e', paint);
  EXPECT_FALSE(answer);
  screen.ui().preselection.reset();
  studio.press('e', paint);
  EXPECT_EQ(answer, Option(Do::Done));
}

TEST_F(AliensControls, ABoardsNameMovesOutFromUnderAFigure) {
  ASSERT_NO_FATAL_FAILURE(play_on_until([&] { return briefing().prompt == Prompt::Act; }));
  const auto square_of_name = [&] {
    const std::vector<ui::Landmark> marks = studio.landmarks_in(paint);
    const auto name = std::ranges::find(marks, "board", &ui::Landmark::name);
    if (name == marks.end()) throw std::runtime_error("no board is named");
    const float scale = ui::kStage.w / 1280;
    return screen.ui().camera.square_at({name->pixel.x * scale, name->pixel.y * scale}).value();
  };
  const Square before = square_of_name();
  table.view.board.field.members[table.position().on_board().front()].square = before;
  EXPECT_NE(square_of_name(), before);
}

TEST_F(AliensControls, CSettlesTheTiesOfThisRoundAndOfNoOther) {
  int settled = 0;
  for (std::uint8_t round = 0; settled < 3;) {
    ASSERT_NO_FATAL_FAILURE(play_on_until([&] { return is_a_tie(); }));
    const bool is_left_to_it = round == state.board.field.round;
    round = state.board.field.round;
    EXPECT_THAT(shown("settle_ties"), testing::SizeIs(1));
    ASSERT_EQ(intent.has_value(), is_left_to_it);
    settled += is_left_to_it ? 1 : 0;
    if (!is_left_to_it) studio.press('c', paint);
    game.apply(state, Seat{}, std::exchange(answer, std::nullopt).value(), random, {});
  }
}

}  // namespace
}  // namespace end_to_end
