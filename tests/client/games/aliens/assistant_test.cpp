#include "client/games/aliens/model/assistant.hpp"

#include <gmock/gmock.h>

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

using client::Assistant;
using Chore = client::Delegation::Chore;

Briefing briefing_at(const Table& table) { return brief(table.content(), table.state().board); }

// Until the player is wanted.
void let_answer(Assistant& assistant, Table& table) {
  while (table.prompt()) {
    const std::optional<Option> answer = assistant.answer(table.position(), briefing_at(table));
    if (!answer) return;
    table.chooses(*answer);
  }
}

std::optional<client::Preselection> preselect(Table& table, Name character) {
  return client::preselect(table.content(), table.state().board, {Do::Pick, table[character].id()});
}

TEST(Assistant, AnAdviserPlaysOnlyGruntsAndOnlyForThatRound) {
  Table table({.map = {"F U H"}, .heroes = {"Hicks"}, .rounds = 2});
  Assistant assistant;
  assistant.delegate(Chore::Grunts, table.field());
  const auto answer = [&] {
    return assistant.answer(table.position(), brief(table.content(), table.state().board),
                            [&] { return table.options().back(); });
  };
  EXPECT_EQ(answer(), std::nullopt);
  table["Hicks"].stops();
  while (const std::optional<Option> option = answer()) table.chooses(*option);
  EXPECT_EQ(table.field().round, 2);
  table["Hicks"].stops();
  EXPECT_EQ(answer(), std::nullopt);
}

TEST(Assistant, AnAdviserSettlesTiesOnlyOnceItIsAskedTo) {
  Table table({.map = {"a . H . b"}, .tokens = {{'b', 1}}, .asks_ties = true});
  Assistant assistant;
  const auto answer = [&] {
    return assistant.answer(table.position(), brief(table.content(), table.state().board),
                            [&] { return table.options().back(); });
  };
  assistant.delegate(Chore::Grunts, table.field());
  table.waits_for(Prompt::Order);
  EXPECT_EQ(answer(), std::nullopt);
  assistant.delegate(Chore::Ties, table.field());
  EXPECT_EQ(answer(), table.options().back());
}

TEST(Assistant, AfterATakeBackHoldsItsFireUntilThePlayerHasAnswered) {
  Table table({.map = {"H . . a"}, .kits = {{"Hicks", {"Rifle"}}}});
  Assistant assistant;
  assistant.note_take_back();
  let_answer(assistant, table.waits_for(Prompt::DefensiveFire));
  EXPECT_EQ(table.count(Happened::Fired), 0);
  assistant.accept(table.position(), Do::Done);
  let_answer(assistant, table);
  EXPECT_EQ(table.count(Happened::Fired), 1);
}

TEST(Assistant, AfterATakeBackFiresAgainOnceTheGruntsAreLeftToIt) {
  Table table({.map = {"H . . a"}, .kits = {{"Hicks", {"Rifle"}}}});
  Assistant assistant;
  assistant.note_take_back();
  assistant.delegate(Chore::Grunts, table.field());
  let_answer(assistant, table.waits_for(Prompt::DefensiveFire));
  EXPECT_EQ(table.count(Happened::Fired), 1);
}

TEST(Assistant, FiresInDefenceOnlyIfItMay) {
  for (const bool may : {true, false}) {
    Table table({.map = {"H . . a"}, .kits = {{"Hicks", {"Rifle"}}}});
    Assistant assistant;
    assistant.fires_at_will = may;
    let_answer(assistant, table.waits_for(Prompt::DefensiveFire));
    EXPECT_EQ(table.count(Happened::Fired), may ? 1 : 0);
  }
}

TEST(Assistant, RecyclesTheMostForAGruntAndAsksAHero) {
  Table table({.map = {"F H . . . . . . . . . . . . a"},
               .heroes = {"Hicks"},
               .kits = {{"Hicks", {"Rifle"}}}});
  Assistant assistant;
  table.rolls({10, 10})["Hicks"].shoots('a').shoots('a');
  ASSERT_GT(table.exhausted(), 1);
  table["Frost"].rests();
  ASSERT_EQ(table.prompt(), Prompt::RestRecycle);
  let_answer(assistant, table);
  EXPECT_EQ(table.exhausted(), 0);

  Table hero({.map = {"H . . . . . . . . . . . . a"},
              .heroes = {"Hicks"},
              .kits = {{"Hicks", {"Rifle"}}}});
  hero.rolls({10})["Hicks"].shoots('a').rests();
  let_answer(assistant, hero.waits_for(Prompt::RestRecycle));
  EXPECT_EQ(hero.prompt(), Prompt::RestRecycle);
}

TEST(Preselection, ShowsTheActionsThatPickingWouldBring) {
  Table table({.map = {"F U H . . . . a"}, .heroes = {"Hicks"}, .kits = {{"Hudson", {"Rifle"}}}});
  table["Hicks"].stops();
  std::vector<Offer> shown = preselect(table, "Hudson").value().briefing.offers;
  EXPECT_EQ(std::erase_if(shown, [](const Offer& it) { return it.option.kind() == Do::Pick; }), 2);
  shown.push_back({Do::Done});
  EXPECT_EQ(briefing_at(table.picks("Hudson")).offers, shown);
  EXPECT_FALSE(preselect(table, "Frost"));
}

TEST(Preselection, OneChoicePicksTheCharacterAndTakesItsAction) {
  Table table({.map = {"F U H", "", ". . ."}, .heroes = {"Hicks"}});
  table["Hicks"].stops();
  Assistant assistant;
  table.chooses(
      assistant.accept(table.position(), {Do::Move, at("B2")}, preselect(table, "Hudson")));
  let_answer(assistant, table);
  EXPECT_EQ(table["Hudson"].square(), "B2");
  EXPECT_EQ(table["Hudson"].actions(), 1);
}

TEST(Preselection, AnActionWaitsForAnAbilityButNotForAnotherRound) {
  Table table({.map = {"F U H", "", ". . ."}, .heroes = {"Hicks"}});
  table["Hicks"].stops();
  const Option move(Do::Move, at("B2"));
  Assistant assistant;
  table.chooses(assistant.accept(table.position(), move, preselect(table, "Hudson")));
  EXPECT_EQ(assistant.answer(table.position(), {Prompt::Ability}), std::nullopt);

  Board later = table.state().board;
  ++later.field.round;
  EXPECT_EQ(Assistant(assistant).answer({table.content(), later}, briefing_at(table)),
            std::nullopt);
  EXPECT_EQ(assistant.answer(table.position(), briefing_at(table)), move);
}

TEST(Preselection, FallsOnAStandingCharacterIfTheAdvisedOneIsDown) {
  Table table({.map = {"F U H"}, .heroes = {"Hicks"}, .down = {"Frost"}});
  table["Hicks"].stops();
  const auto first = [&](Option advice) {
    return client::preselect_first(table.content(), table.state().board, advice);
  };
  EXPECT_EQ(first({Do::Pick, table["Frost"].id()}).value().character, table["Hudson"].id());
  EXPECT_FALSE(first(Do::Done));
}

TEST(Preselection, AnotherCharacterCanStillGoFirst) {
  Table table({.map = {"F U H"}, .heroes = {"Hicks"}});
  table["Hicks"].stops();
  Assistant assistant;
  table.chooses(assistant.accept(table.position(), {Do::Pick, table["Frost"].id()},
                                 preselect(table, "Hudson")));
  let_answer(assistant, table);
  EXPECT_EQ(table["Frost"].actions(), 2);
  EXPECT_FALSE(table["Hudson"].member().has_activated);
}

TEST(Preselection, AnActionIsDroppedIfItsOddsHaveChanged) {
  Table table({.map = {"F U H . . . . a"}, .heroes = {"Hicks"}, .kits = {{"Hudson", {"Rifle"}}}});
  table["Hicks"].stops();
  const Option attack(Do::Attack, table['a'].id, Slot::Primary);
  std::optional<client::Preselection> shown = preselect(table, "Hudson");
  std::ranges::find(shown.value().briefing.offers, attack, &Offer::option)->needs = kDieFaces;
  Assistant assistant;
  table.chooses(assistant.accept(table.position(), attack, shown));
  let_answer(assistant, table);
  EXPECT_EQ(table["Hudson"].actions(), 2);
}

TEST(Preselection, OfAGruntThatMayBeActivatedStillLetsTheTurnEnd) {
  Table table({.map = {"F U H V"}, .heroes = {"Hicks", "Vasquez"}});
  table.starts_with(0)["Hicks"].stops();
  ASSERT_EQ(table.prompt(), Prompt::Command);
  const std::optional<client::Preselection> shown = preselect(table, "Hudson");
  EXPECT_EQ(std::ranges::count(shown.value().briefing.offers, Do::Done, &Offer::option), 1);
  Assistant assistant;
  table.chooses(assistant.accept(table.position(), Do::Done, shown));
  EXPECT_FALSE(table["Hudson"].member().has_activated);
  EXPECT_EQ(table.asked(), 1);
}

TEST(Preselection, AFarSquareSendsThatCharacterFirst) {
  Table table({.map = {"F U H . . . . . . . . . . . . ."}, .heroes = {"Hicks"}, .rounds = 2});
  table["Hicks"].stops();
  Assistant assistant;
  assistant.march.grunts_follow = false;
  const client::Preselection shown = preselect(table, "Frost").value();
  assistant.send({table.content(), shown.board}, shown.character, at("P1"));
  table.chooses(assistant.accept(table.position(), {Do::Pick, shown.character}, shown));
  let_answer(assistant, table);
  EXPECT_EQ(table["Frost"].square(), "G1");
  EXPECT_EQ(table["Hudson"].square(), "B1");
}

TEST(WeaponChoice, AnAlienOutOfItsReachIsShotWithTheOtherGunButNeverBombed) {
  const auto attack = [](int enemy, Slot slot) { return Option(Do::Attack, enemy, slot); };
  const Briefing briefing{Prompt::Act,
                          {{attack(0, Slot::Primary)},
                           {attack(0, Slot::Backup)},
                           {attack(1, Slot::Backup)},
                           {attack(1, Slot::FirstEquipment)}}};
  Options at_hand;
  for (const Offer& offer : briefing.offers) {
    if (client::WeaponChoice().is_at_hand({}, briefing, offer.option))
      at_hand.push_back(offer.option);
  }
  EXPECT_THAT(at_hand, testing::ElementsAre(attack(0, Slot::Primary), attack(1, Slot::Backup)));
}

TEST(Assistant, PutsAwayAGrenadeThatWasNotThrown) {
  constexpr Slots kBoth{Slot::Primary, Slot::FirstEquipment};
  Table table({.map = {"H . . a"}});
  const CharacterId hicks = table["Hicks"].activates().id();
  Assistant assistant;
  assistant.weapons.take_next(hicks, kBoth);
  assistant.accept(table.position(), Do::Aim);
  EXPECT_EQ(assistant.weapons.in_hand(hicks, kBoth), Slot::Primary);
}

TEST(WeaponChoice, AGunStaysInHandAndAGrenadeIsChosenEachTime) {
  constexpr Slots kAll{Slot::Primary, Slot::Backup, Slot::FirstEquipment};
  constexpr CharacterId kWho{1};
  client::WeaponChoice weapons;
  EXPECT_EQ(weapons.in_hand(kWho, kAll), Slot::Primary);
  weapons.take_next(kWho, kAll);
  weapons.put_grenades_away();
  EXPECT_EQ(weapons.in_hand(kWho, kAll), Slot::Backup);
  EXPECT_EQ(weapons.in_hand(kWho, kAll.without(Slot::Backup)), Slot::Primary);
  EXPECT_EQ(weapons.in_hand(CharacterId{2}, kAll), Slot::Primary);
  weapons.take_next(kWho, kAll);
  EXPECT_EQ(weapons.in_hand(kWho, kAll), Slot::FirstEquipment);
  weapons.put_grenades_away();
  EXPECT_EQ(weapons.in_hand(kWho, kAll), Slot::Primary);
}

}  // namespace
}  // namespace aliens::test
