// Positions with one sensible answer, and small seeded samples with bounds far from the measured
// rates.

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/bot/peril.hpp"
#include "tests/common/games/aliens/rules/table.hpp"
#include "tests/support/files.hpp"

namespace aliens::test {
namespace {

using game::Level;

Option hint(const Table& table) { return shortlist(table.position()).front().option; }

Table& plays_on(Table& table) {
  while (!table.result()) table.chooses(hint(table));
  return table;
}

TEST(AliensBot, ShootsTheAlienThatWouldCaptureAComrade) {
  Table table({.map = {"a . H . . .", ". . . . F b"},
               .heroes = {"Hicks"},
               .kits = {{"Hicks", {"Rifle"}}},
               .down = {"Frost"}});
  table["Hicks"].activates();
  EXPECT_EQ(hint(table), Option(Do::Attack, table['b'].id, Slot::Primary));
}

TEST(AliensBot, ArmsItselfBeforeItActs) {
  Table table({.map = {"H . . . a"}, .hand = {"Rifle"}});
  EXPECT_EQ(hint(table), Option(Do::Equip, table.card("Rifle"), table["Hicks"].id()));
}

TEST(AliensBot, PlaysACardToSaveALife) {
  Table table({.map = {"H a"}, .hand = {"Dodge"}});
  table.rolls({10}).waits_for(Prompt::RollWindow);
  EXPECT_EQ(hint(table), Option(Do::Play, table.card("Dodge")));
}

TEST(AliensBot, RestsWhenTheDeckIsLow) {
  Table table({.map = {"H . ."},
               .deck = {"Junk"},
               .exhausted = {"Junk", "Junk", "Junk"},
               .has_no_other_cards = true});
  EXPECT_EQ(hint(table), Do::Rest);
  EXPECT_EQ(hint(table.chooses(Do::Rest)), Do::Done);  // it draws nothing
  EXPECT_EQ(hint(table.is_done()), Option(Do::Recycle, 3));
}

TEST(AliensBot, DoesTheWorkBeforeItLeaves) {
  Table table({.map = {"X H . . . . . $ . @"},
               .goals = {.computers = 1, .crates = 1, .evacuate = 1},
               .rounds = 6});
  EXPECT_EQ(plays_on(table).result(), Ending::Complete);
}

TEST(AliensBot, DoesNotLeaveWhileNewtIsFarFromTheExit) {
  Table table({.map = {"X H . . . . . . . . . . . . p"},
               .values = {{'p', 0}},
               .goals = {.evacuate = 2},
               .rounds = 6,
               .brief = [](Mission& mission) { mission.search->quarry = Quarry::Companion; }});
  EXPECT_EQ(plays_on(table).result(), Ending::Complete);
  EXPECT_EQ(table.who(Happened::Exited), (Names{"Newt", "Hicks"}));
}

TEST(AliensBot, CutsThroughABarricadeThatIsInItsWay) {
  Table table({.map = {"H . .!. . X"}, .goals = {.evacuate = 1}, .rounds = 4});
  EXPECT_EQ(plays_on(table).result(), Ending::Complete);
}

TEST(AliensBot, SplitsUpToSealTwoSpawnPoints) {
  Table table({.map = {"1 . . . . H F . . . . 2"},
               .heroes = {"Hicks", "Frost"},
               .goals = {.sealed = 2},
               .rounds = 1});
  EXPECT_EQ(plays_on(table).result(), Ending::Complete);
}

TEST(AliensBot, WillNotWalkInFrontOfASentryGun) {
  Table table({.map = {"H > . . X"}, .goals = {.evacuate = 1}, .rounds = 3});
  EXPECT_EQ(plays_on(table).count(Happened::SentryFired), 0);
  EXPECT_EQ(table.count(Happened::Exited), 0);
}

struct Record {
  int wins = 0;
  std::vector<Event> events;

  auto count(Happened kind) const { return std::ranges::count(events, kind, &Event::kind); }
};

// One game for each number of players, so many times over.
Record play(const Aliens& game, std::optional<MissionId> mission, Level level, int times = 1) {
  Record record;
  game::FastRandom seeds(1);
  for (; times > 0; --times) {
    for (std::uint8_t players = 1; players <= kMaxPlayers; ++players) {
      const game::Playout played = game::self_play(
          game, {.players = players, .mission = mission}, std::vector(players, level), seeds.fork(),
          [&](const State& state) {
            if (!state.board.flow.result) return;
            ASSERT_EQ(game.broken_invariant(state), std::nullopt);
          },
          game::EventSink(record.events));
      record.wins += played.outcome.winner == kMarines ? 1 : 0;
    }
  }
  return record;
}

TEST(AliensBot, NormalCanWinEveryMissionAndRandomHardlyAny) {
  const Aliens game;
  int lucky = 0;
  for (const MissionId mission : game.content().mission_ids()) {
    EXPECT_GE(play(game, mission, Level::Normal, 2).wins, 2) << game.content()[mission].name;
    lucky += play(game, mission, Level::Random).wins;
  }
  EXPECT_LE(lucky, 3);
}

TEST(AliensBot, EasyWinsLessThanHard) {
  const Aliens game;
  EXPECT_LT(play(game, MissionId{3}, Level::Easy, 4).wins + 4,
            play(game, MissionId{3}, Level::Hard, 4).wins);
}

TEST(AliensBot, OnlyHardHandsOutSpareGear) {
  const Aliens game;
  EXPECT_GT(play(game, MissionId{1}, Level::Hard).count(Happened::Issued),
            play(game, MissionId{1}, Level::Normal).count(Happened::Issued));
}

TEST(AliensBot, ItsSentriesFireAtTheEnemyAndNeverAtTheSquad) {
  const Record record = play(Aliens(), MissionId{7}, Level::Normal);
  EXPECT_GE(record.count(Happened::SentryFired), 30);
  const auto friendly_fire =
      std::ranges::adjacent_find(record.events, [](const Event& step, const Event& next) {
        return step.kind == Happened::Stepped && next.kind == Happened::SentryFired;
      });
  EXPECT_EQ(friendly_fire, record.events.end());
}

TEST(AliensBot, FinishesCampaigns) {
  EXPECT_GT(play(Aliens(), std::nullopt, Level::Hard, 3).count(Happened::CampaignEnded), 0);
}

TEST(AliensBot, AttemptsARescueWhenShortHandedButNeverTwoInARow) {
  const Content& content = *bundled_content();
  Board board{.field = {.setup = {.mission = std::nullopt}, .campaign = {.missions_won = 1}}};
  board.flow.asking = Ask{.prompt = Prompt::NextMission};
  const auto role = [&] {
    return content[shortlist(Position(content, board)).front().option.mission()].role;
  };
  board.field.members[character_named(content, "Hicks")].status = Status::Captured;
  board.field.members[character_named(content, "Hudson")].status = Status::Killed;
  EXPECT_EQ(role(), Role::Campaign);
  board.field.members[character_named(content, "Frost")].status = Status::Killed;
  EXPECT_EQ(role(), Role::Rescue);
  board.field.campaign.sought = character_named(content, "Hicks");
  EXPECT_EQ(role(), Role::Campaign);
}

TEST(AliensBot, TakesMoreCareOfLivesWhileACampaignHasMissionsToCome) {
  const Content& content = *bundled_content();
  const auto harm_in = [&](std::optional<MissionId> alone, MissionId mission, std::uint8_t won) {
    Board board{.field = {.setup = {.mission = alone}, .campaign = {.missions_won = won}}};
    board.field.mission = mission;
    return harm_of_attack(Position(content, board), character_named(content, "Hicks"), 0);
  };
  const float usual = harm_in(MissionId{2}, MissionId{2}, 0);
  EXPECT_GT(harm_in({}, MissionId{2}, 1), usual);
  EXPECT_GT(harm_in({}, content.missions_of(Role::Rescue).front(), 2), usual);
  EXPECT_EQ(harm_in({}, MissionId{3}, 2), usual);
}

TEST(AliensBot, PlaysOtherContentAtEveryLevel) {
  const Aliens game(
      load_content_file(support::source_path("tests/fixtures/aliens-content-format-1.toml"))
          .value());
  for (const Level level : {Level(Level::Easy), Level(Level::Normal), Level(game::Iterations{8})}) {
    int wins = play(game, std::nullopt, level).wins;
    for (const MissionId mission : game.content().mission_ids()) {
      wins += play(game, mission, level).wins;
    }
    EXPECT_GT(wins, 0) << level.name();
  }
}

TEST(AliensBot, ProspectsAreCertainOnlyAtTheEnd) {
  Table safe({.map = {"H . X"}, .goals = {.evacuate = 1}});
  const Table beset({.map = {"a H b X"}, .goals = {.evacuate = 1}});
  EXPECT_LT(prospects(safe.position()), 1);
  EXPECT_LT(prospects(beset.position()), prospects(safe.position()));
  EXPECT_EQ(prospects(plays_on(safe).position()), 1);
}

}  // namespace
}  // namespace aliens::test
