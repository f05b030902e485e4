// Reading a content file. Each mistake is made in the fixture.

#include <gmock/gmock.h>

#include "common/games/aliens/content/load.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mistakes.hpp"

namespace aliens {
namespace {

using support::replaced;
using testing::HasSubstr;

const std::filesystem::path& fixture_path() {
  static const auto path = support::source_path("tests/fixtures/aliens-content-format-1.toml");
  return path;
}

const std::string& fixture() {
  static const std::string text = support::contents_of(fixture_path());
  return text;
}

std::string complaint(const std::string& text) {
  const base::Result<SharedContent> content = load_content(text, "outpost.toml");
  return content ? "" : content.error();
}

Square at(std::string_view name) { return square_named(name).value(); }

TEST(AliensFormat1, LoadsAndSaysWhatItDid) {
  const base::Result<SharedContent> loaded = load_content_file(fixture_path());
  ASSERT_TRUE(loaded) << loaded.error();
  const Content& content = **loaded;
  EXPECT_EQ(content.name, "Outpost");
  EXPECT_EQ(content.sentry_step, 150);

  const Weapon& sidearm = content[CardId{1}].weapon.value();
  EXPECT_EQ(sidearm.range, 5);
  EXPECT_EQ(sidearm.close.value().bonus, 1);
  EXPECT_EQ(sidearm.keywords, Keywords{Keyword::Backup});
  EXPECT_EQ(content[CardId{3}].bonus[Stat::Defense], 1);
  EXPECT_EQ(content[CardId{6}].effect, (Effect{.verb = Verb::Blips, .origin = Origin::Second}));

  EXPECT_EQ(content[CharacterId{0}].hero.stats, (Stats{{5, 7, 5, 6, 2}}));
  EXPECT_EQ(content[CharacterId{2}].guardian, CharacterId{1});
  EXPECT_EQ(content[TrackerId{2}].text,
            (Effect{.verb = Verb::Facehugger, .origin = Origin::Tunnel}));

  const Mission& fetch = content[MissionId{1}];
  EXPECT_EQ(fetch.tracker, (PerThreat<int>{{4, 2, 1}}));
  EXPECT_EQ(fetch.search.value().squares, (std::vector{at("G1"), at("F3")}));
  EXPECT_EQ(fetch.timed.at(0).round, 3);
  EXPECT_EQ(content[MissionId{3}].issue, CardId{1});
}

TEST(AliensFormat1, BoardsAreLaidAsTheyAreDrawn) {
  const SharedContent content = load_content(fixture(), "").value();
  const Map& map = (*content)[MissionId{1}].map;
  EXPECT_EQ(map.plan().ground[at("D1")], Ground::Impassable);
  EXPECT_EQ(map.plan().ground[at("C3")], Ground::Solid);
  EXPECT_EQ(map.plan().edge(at("B1"), Direction::East), Edge::Wall);
  EXPECT_EQ(map.plan().edge(at("B2"), Direction::East), Edge::Door);
  EXPECT_EQ(map.plan().edge(at("D2"), Direction::East), Edge::Door);  // beats the opening
  EXPECT_EQ(map.doors().count(), 2);

  const Map& turned = (*content)[MissionId{3}].map;
  EXPECT_EQ(turned.plan().ground[at("G1")], Ground::Impassable);
  EXPECT_EQ(turned.plan().edge(at("E2"), Direction::West), Edge::Door);
}

void expect_each_named(std::initializer_list<support::Mistake> mistakes) {
  support::expect_each_named({"outpost.toml", fixture(), complaint}, mistakes);
}

constexpr std::string_view kTop = "# Content";
constexpr std::string_view kCard = "[[card]]";
constexpr std::string_view kCharacter = "[[character]]";
constexpr std::string_view kHero = "[character.hero]";
constexpr std::string_view kMission = "[[mission]]";

TEST(AliensMistakes, InTheFile) {
  expect_each_named({
      {"format = 1", "format = 2", "format 2 is from a newer version"},
      {"name = \"Outpost\"", "title = \"Outpost\"", "there is no key 'title' here"},
      {"Outpost", "An Outpost With Far Too Long A Name", "'name' must be one line of 1 to 28"},
      {"[1, 1, 2, 3]", "[]", "there must be at least one blip", "[tokens]"},
      {"[1, 1, 2, 3]", "[1, 0]", "'blips' must be a whole number from 1 to 9"},
      {"step = 150", "step = 0", "'sentry_step' must be a whole number from 1 to 450"},
      {"\"campaign\"", "\"standalone\"", "at least one [[mission]] must have the role", kTop},
  });
}

TEST(AliensMistakes, InACard) {
  expect_each_named({
      {"name = \"Charge\"", "name = \"rifle\"", "there is already a card called 'rifle'", kCard},
      {"cost = 2\n", "cost = 10\n", "'cost' must be a whole number from 0 to 9"},
      {"attack = { cost = 2", "attacks = { cost = 2", "'attack' is missing", kCard},
      {"[\"backup\"]", R"(["backup", "bulky"])", "a weapon cannot be both backup and bulky"},
      {"\"dash\"", "\"exhaust\"", "'does' cannot be 'exhaust'; it takes: aim, act, dash"},
      {"does = \"blips\"", "does = \"draw\"", "'does' cannot be 'draw'; it takes: shake"},
      {"amount = 2", "on_reveal = \"event\"", "events and hazards cannot reveal cards", kCard},
      {"at = 2", "on_reveal = \"event\"", "events and hazards cannot reveal cards", kCard},
      {"amount = 2", "check = \"tech\"", "only reroll and lower have a 'check'"},
      {"amount = 3", "pace = \"action\"", "an event that changes a roll is played on", kCard},
      {"at = 2", "at = 5", "'at' must be a whole number from 1 to 4"},
      {"does = \"blips\"\nat = 2", "at = 2\ndoes = \"grow\"", "only blips and facehugger have"},
      {"copies = 2\ndoes", "copies = 13\ndoes", "the endurance deck may have 120 cards", kTop},
  });
}

TEST(AliensMistakes, InAnAbility) {
  expect_each_named({
      {"when = \"roll\"", "when = \"action\"", "'does' cannot be 'reroll'; it takes: aim"},
      {"\"on_activation\"", "\"roll\"", "'does' cannot be 'aim'; it takes: reroll"},
      {"check = \"defense\"", "on_reveal = \"event\"", "a reroll cannot reveal a card"},
      {"\"recycle\"", "\"act\"", "an action that gives actions would never end"},
  });
}

TEST(AliensMistakes, InACharacter) {
  constexpr std::string_view kKit = R"("Rifle", "Sidearm", "Vest")";
  expect_each_named({
      {"speed = 5", "speed = 13", "'speed' must be a whole number from 1 to 12"},
      {"defense = 6", "defense = 10", "'defense' must be a whole number from 1 to 9"},
      {"rank = 2", "rank = 4", "'rank' must be a whole number from 0 to 3"},
      {"rank = 2", "", "a marine's hero side has a rank of 1 to 3", kHero},
      {"melee = 1 }", "melee = 1, rank = 1 }", "a marine's hero side has a rank"},
      {"rest_bonus = 2", "rank = 1", "a marine's hero side has a rank"},
      {"weapon = \"Rifle\"", "weapon = \"Vest\"", "Vest has no attack that costs so much"},
      {"guardian = \"Engineer\"", "guardian = \"Stowaway\"", "'guardian' cannot be 'Stowaway'"},
      {"kit = [\"Rifle\"", "guardian = \"Sergeant\"\nkit = [\"Rifle\"", "a guardian is another"},
      {"[\"Vest\"]", "[\"Sidearm\"]", "a companion carries no weapon"},
      {R"("Rifle", "Charge")", R"("Charge", "Charge")", "the kits need more copies of Charge"},
      {kKit, R"("Sidearm", "Sidearm")", "a kit is at most a weapon", kCharacter},
      {kKit, R"("Rifle", "Rifle")", "a kit is at most a weapon", kCharacter},
      {kKit, R"("Vest", "Vest", "Charge")", "a kit is at most a weapon", kCharacter},
      {kKit, "\"Sprint\"", "a kit is at most a weapon", kCharacter},
  });
  EXPECT_THAT(complaint(replaced(fixture(), "civilian = true", "guardian = \"Sergeant\"")),
              HasSubstr("only one character may have a guardian"));
}

TEST(AliensMistakes, InATrackerCard) {
  expect_each_named({
      {"threat = 1", "threat = 4", "'threat' must be a whole number from 1 to 3"},
      {"at = \"tunnel\"", "at = \"roof\"", "'at' cannot be 'roof'; it takes: tunnel"},
      {"\"facehugger\"", "\"stun\"", "'does' cannot be 'stun'"},
      {"blips = 2", "blips = 0", "a hidden or active threat needs blips", "[[tracker]]"},
  });
}

TEST(AliensMistakes, InABoard) {
  constexpr std::string_view kYard = R"("Yard", at = "E1")";
  expect_each_named({
      {"|. .D. .:", "|. .D. .", "each row of this drawing has 9 characters"},
      {"|. .D. .:", "|. .D. x:", "character 8 of this row must be one of \"#.o\""},
      {"|. .D. .:", "|. .-. .:", "character 5 of this row must be one of \" D|:\""},
      {"\"|   +-+ +\",", "", "a board of W by H squares is drawn as", "drawing = ["},
      {kYard, R"("Yard", at = "D2")", "Store overlaps Mess"},
      {kYard, R"("Yard", at = "W1")", "a map is at most 26 by 24 squares"},
      {kYard, R"("Hut", at = "E1")", "a board can be laid only once"},
      {kYard, R"("Barn", at = "E1")", "'board' cannot be 'Barn'; it takes: Hut, Yard"},
  });
  EXPECT_THAT(complaint(replaced(fixture(), "|. .|. o|", "|. .|.Do|")),
              HasSubstr("the door between C1 and D1 needs floor on both sides"));
}

TEST(AliensMistakes, InAMissionsPlaces) {
  expect_each_named({
      {"\"H3\"", "\"3H\"", "'3H' is not the name of a square"},
      {"\"H3\"", "\"F2\"", "F2 is not floor"},
      {"\"H3\"", "\"Z24\"", "Z24 is not floor"},
      {"\"H3\"", "\"A1\"", "A1 is used twice"},
      {"\"H3\"", "\"I1\"", "I1 cannot be reached from the start"},
      {"\"H3\"", R"("H3", "G3", "G2", "H2", "I2")", "'blips' must be a list in [ ] of at most 4"},
      {", \"C1\"]", "]", "'start' needs at least 6 squares", kMission},
      {R"(["I3", "H1"])", "[]", "a mission needs a spawn point", kMission},
      {"[\"A3\"]", "[\"E2\"]", "the exit at E2 is not on the edge of the map", kMission},
      {"decoys = [2]", "decoys = []", "a search has one more square than it has decoys"},
  });
}

TEST(AliensMistakes, InAMissionsRules) {
  expect_each_named({
      {"[4, 2, 1]", "[0]", "'tracker' asks for no cards", kMission},
      {"[4, 2, 1]", "[4, 3]", "there are only 2 tracker cards of threat 2", kMission},
      {"computers = 1", "computers = 2", "the goal 'computers' cannot be met", kMission},
      {"crates = 1", "crates = 2", "the goal 'crates' cannot be met", kMission},
      {"sealed = 1", "sealed = 2", "the goal 'sealed' cannot be met", kMission},
      {"crates = 1", "survive = 10", "the goal 'survive' cannot be met", kMission},
      {"evacuate = 1", "evacuate = 3", "the goal 'evacuate' cannot be met", kMission},
      {"[\"A3\"]", "[]", "a mission has exits if it has the goal 'evacuate'", kMission},
      {", evacuate = 1", "", "a search for the companion needs the goal 'evacuate'", kMission},
      {"sealed = 1, survive = 2", "", "the mission has no goal", kMission},
      {"round = 3", "round = 10", "'round' must be a whole number from 1 to 9"},
      {"\"haste\"", "\"aim\"", "'does' cannot be 'aim'"},
      {"\"draw\"", "\"reroll\"", "'does' cannot be 'reroll'"},
      {"issue = \"Sidearm\"", "", "a bug hunt has an 'issue'", kMission},
      {"issue = \"Sidearm\"", "issue = \"Vest\"", "the 'issue' must be a weapon", kMission},
      {"sentries = 1", "rounds = 2", "one player cannot use up 6 tracker cards in 2", kMission},
      {"sentries = 1", "regains = 1", "only the resupply mission has 'regains'", kMission},
      {"\"bug_hunt\"", "\"resupply\"", "only one mission may have the role \"resupply\"", kMission},
      {"\"campaign\"", "\"rescue\"", "only a campaign or standalone mission can search", kMission},
  });
  EXPECT_THAT(complaint(replaced(fixture(), "guardian = \"Engineer\"", "")),
              HasSubstr("there is no companion to search for"));
  EXPECT_THAT(complaint(replaced(fixture(), "copies = 4", "copies = 1")),
              HasSubstr("the 'issue' must be a weapon with at least 2 copies"));
}

TEST(AliensMistakes, AllAreReportedInOneRun) {
  const std::string text =
      replaced(replaced(fixture(), "aim = 7", "aim = 11"), "rounds = 9", "rounds = 9\nturns = 9");
  EXPECT_EQ(std::ranges::count(complaint(text), '\n'), 1);
}

TEST(AliensMistakes, AnotherGamesFileIsNamedAsSuch) {
  EXPECT_EQ(
      complaint(
          support::contents_of(support::source_path("tests/fixtures/mars-content-format-1.toml"))),
      "outpost.toml:1: there is no [tokens] and no 'extends', so this is not content for Aliens");
}

// The fixture, with more of something. Each # in the pattern is the number of the copy.
std::string with_more(int count, std::string_view pattern) {
  std::string text = fixture();
  for (int copy = 0; copy < count; ++copy) {
    text += replaced(std::string(pattern), "#", std::to_string(copy));
  }
  return text;
}

TEST(AliensLimits, OfTheDecks) {
  constexpr std::string_view kEvents =
      "[[card]]\nname = \"#\"\nkind = \"event\"\ncopies = 20\ndoes = \"aim\"\n";
  EXPECT_EQ(complaint(with_more(4, kEvents)), "");
  EXPECT_THAT(complaint(with_more(5, kEvents)), HasSubstr("the endurance deck may have 120"));
  EXPECT_THAT(complaint(with_more(42, kEvents)), HasSubstr("of at most 48 items"));

  constexpr std::string_view kPings =
      "[[tracker]]\nname = \"#\"\nthreat = 1\ncopies = 18\nblips = 1\nat = 1\n";
  EXPECT_EQ(complaint(with_more(4, kPings)), "");
  EXPECT_THAT(complaint(with_more(5, kPings)), HasSubstr("there may be 80 tracker cards"));
}

TEST(AliensLimits, TheSquadCannotEquipTheWholeDeck) {
  constexpr std::string_view kRecruit = R"([[character]]
      name = "#"
      civilian = true
      hero = { speed = 4, aim = 5, tech = 5, defense = 5, melee = 1 }
      grunt = { speed = 4, aim = 5, tech = 5, defense = 5, melee = 1 }
  )";
  const auto with = [&](int recruits) {
    return complaint(replaced(with_more(recruits, kRecruit), "copies = 4", "copies = 5"));
  };
  EXPECT_EQ(with(3), "");
  EXPECT_THAT(with(4), HasSubstr("more than 4 cards for each character"));
}

TEST(AliensLimits, OfDoors) {
  std::string rows;
  for (int row = 0; row < 4; ++row) {
    rows += "\"+D+D+D+D+D+D+D+D+D+D+D+D+\",\n\"|.D.D.D.D.D.D.D.D.D.D.D.|\",\n";
  }
  const std::string face =
      "name = \"Maze\"\ndrawing = [" + rows + "\"+-----------------------+\"]\n";
  const std::string text = replaced(fixture(), "\"Hut\", side", "\"Maze\", side") +
                           "[[board]]\nname = \"Maze\"\n[board.colony]\n" + face +
                           "[board.processor]\n" + face;
  EXPECT_THAT(complaint(text), HasSubstr("this map has 80 doors, and the limit is 64"));
}

TEST(AliensLimits, OfTheFile) {
  EXPECT_EQ(complaint(fixture() + std::string(kMaxContentBytes, '\n')),
            "outpost.toml is larger than the limit of 65536 bytes");
}

}  // namespace
}  // namespace aliens
