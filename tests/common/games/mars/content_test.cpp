// Reading a content file. Each mistake is made in the fixture.

#include <algorithm>

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/mars/mars.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mistakes.hpp"

namespace mars {
namespace {

using support::replaced;
using testing::HasSubstr;

const std::filesystem::path& fixture_path() {
  static const auto path = support::source_path("tests/fixtures/mars-content-format-1.toml");
  return path;
}

const std::string& fixture() {
  static const std::string text = support::contents_of(fixture_path());
  return text;
}

std::string complaint(const std::string& text) {
  const base::Result<SharedContent> content = load_content(text, "town.toml");
  return content ? "" : content.error();
}

TEST(ContentFormat1, LoadsAndSaysWhatItDid) {
  const base::Result<SharedContent> loaded = load_content_file(fixture_path());
  ASSERT_TRUE(loaded) << loaded.error();
  const Content& content = **loaded;
  EXPECT_EQ(content.name, "Small Town");
  EXPECT_EQ(content.counters[Side::Martians], 5);

  const Profile& walker = content[ProfileId{1}];
  EXPECT_EQ(walker.build, Build::Vehicle);
  EXPECT_EQ(walker.gun->shortest, 2);
  EXPECT_TRUE(walker.gun->freezes);
  EXPECT_FALSE(walker.fight);

  const Strike guns = std::get<Support>(content[CardId{4}].faces[Side::Humans].effect).strengths[1];
  EXPECT_EQ(guns.accuracy, Accuracy::SemiRandom);
  EXPECT_EQ(guns.area, Area::Directed);
  EXPECT_EQ(guns.dice, 4);
}

TEST(ContentFormat1, DrawingsHaveTheirTopRowFirst) {
  const SharedContent content = load_content(fixture(), "").value();
  const Scenario& escape = (*content)[ScenarioId{2}];
  EXPECT_EQ(escape.zones[Zone::Blue], (Squares{square_at(1, 8), square_at(2, 8)}));
  EXPECT_EQ(escape.exit_points[square_at(4, 1)], 4);
  EXPECT_EQ(escape.terrain,
            (Terrain{.solid = {.right = {square_at(2, 5)}, .above = {square_at(3, 5)}},
                     .low = {.right = {square_at(4, 5)}, .above = {square_at(4, 5)}},
                     .scenery = {square_at(6, 5)}}));
}

TEST(ContentFormat1, HasEveryKindOfEffect) {
  const SharedContent content = load_content(fixture(), "").value();
  base::IdSet<std::size_t> kinds;
  for (const Card& card : content->cards) {
    for (const Face& face : card.faces) kinds.add(face.effect.index());
  }
  EXPECT_EQ(kinds.count(), std::variant_size_v<Effect>);
}

TEST(ContentFormat1, EveryScenarioCanBePlayed) {
  const Mars game(load_content(fixture(), "").value());
  const std::array<game::Level, 2> bots{game::Level::Easy, game::Level::Normal};
  for (std::uint8_t number = 1; number <= kScenarioCount; ++number) {
    game::self_play(
        game, {ScenarioId{number}}, bots, game::FastRandom(number),
        [&](const State& state) { ASSERT_EQ(game.broken_invariant(state), std::nullopt); });
  }
}

void expect_each_named(std::initializer_list<support::Mistake> mistakes) {
  support::expect_each_named({"town.toml", fixture(), complaint}, mistakes);
}

constexpr std::string_view kTop = "# Content";
constexpr std::string_view kProfile = "[[profile]]";
constexpr std::string_view kScenario = "[[scenario]]";

TEST(ContentMistakes, InTheFile) {
  expect_each_named({
      {"format = 1", "format = 2", "format 2 is from a newer version"},
      {"name = \"Small Town\"", "name = \"Small Town", "Error while parsing"},
      {"name = \"Small Town\"", "title = \"Small Town\"", "there is no key 'title' here"},
      {"Small Town", "A Town With Far Too Long A Name", "'name' must be one line of 1 to 28"},
      {"critters = 5", "critters = 3", "there must be at least 8 counters", "[counters]"},
      {"critters = 5", "critters = 21", "'critters' must be a whole number from 0 to 20"},
  });
}

TEST(ContentMistakes, InAProfile) {
  expect_each_named({
      {"shoot = 4", "shoot = 1", "'shoot' must be a whole number from 2 to 8"},
      {"survive = 6", "", "'survive' is missing", kProfile},
      {"range = [1, 4]", "range = [4]", "a range is two numbers"},
      {"range = [1, 4]", "range = [4, 1]", "'range' must be a whole number from 4 to 20"},
      {"[\"armour\"]", "[\"flight\"]", "'skills' cannot be 'flight'; it takes: anti_tank"},
      {"heroic_points = 1", "heroic_points = 10", "'heroic_points' must be a whole number from 0"},
      {"name = \"Walker\"", "name = \"Drone\"", "there are two profiles called 'Drone'", kProfile},
      {"[\"scared_civilian\"]", "[]", "civilians, and nobody else, have the skill", kProfile},
  });
}

TEST(ContentMistakes, InACard) {
  expect_each_named({
      {"copies = 6", "copies = 13", "'copies' must be a whole number from 1 to 12"},
      {"\"fling\"", "\"teleport\"", "'does' cannot be 'teleport'; it takes: strike, boost"},
      {"dice = 3", "dice = 11", "'dice' must be a whole number from 1 to 10"},
      {"\"survive\", dice = 2", "\"survive\", dice = 4",
       "'dice' must be a whole number from 1 to 3"},
      {"squares = 2, rallies", "squares = 3, rallies",
       "'squares' must be a whole number from 1 to 2"},
      {"\"scare\"", "\"scare\", dice = 2", "there is no key 'dice' here"},
      {"\"aimed\"", "\"random\"", "only an aimed strike can need sight"},
      {"[1, 2, 3]", "[1, 2]", "support has three strengths"},
      {"\"Drone\", figures = 2", "\"Sheriff\", figures = 2", "that profile is of the wrong rank"},
      {"\"from_an_edge\"", "\"aimed\"", "an event can leave nobody a choice"},
      {"\"collapse\"", "\"scare\"", "an event can leave nobody a choice"},
      {"\"scare\"", "\"collapse\"", "only an event can do that"},
      {R"(humans = { name = "Boo", does = "scare" })", "", "'humans' is missing", "[[card]]"},
      {"copies = 1\n", "copies = 12\n", "half of the deck, and two hands' worth, must be", kTop},
  });
}

TEST(ContentMistakes, InADrawing) {
  expect_each_named({
      {". r r r r r r .", ". r r r r r r", "a row has 15 characters"},
      {". r r r r r r .", ". r r x r r r .", "a row has 15 characters"},
      {". . . . u . . .", ". . . . 3 . . .", "a row has 15 characters"},
      {". .|. .:. o . .", ". .=. .:. o . .", "a row has 15 characters"},
      {"\". r r r r r r .\",", "", "this drawing has 8 rows", "map = ["},
      {R"(". . . . . . . .", "' ' = - ' ' ' '")", R"(". . . . . . . .", "= = = = = = = =")",
       "the terrain walls some squares off", kScenario},
  });
}

TEST(ContentMistakes, InAScenario) {
  expect_each_named({
      {"\"Drone\", figures = 4", "\"Dron\"", "'profile' cannot be 'Dron'; it takes: Drone, Walker"},
      {"\"Drone\", figures = 4", "\"Deputy\"", "Deputy does not fight for that side"},
      {"\"Deputy\", figures = 4", "\"Shopper\"", "Shopper does not fight for that side"},
      {"on = [\"violet\"]", "on = [\"green\"]", "the map has no such zone"},
      {"on = [\"violet\"]", "on = [\"violet\"], figures = 7", "this force does not fit"},
      {"{ profile = \"Drone\", figures = 4 }", "", "a side has 1 to 24 figures", kScenario},
      {"figures = 4 }", "figures = 24 }, { profile = \"Walker\" }", "a side has 1 to 24",
       kScenario},
      {"hero = true", "hero = true, figures = 2", "heroes are chosen one at a time"},
      {"hero = true", "hero = true }, { chosen_hero = true", "there are too few heroes", kScenario},
      {"kill = [\"Drone\"]", R"(kill = ["Drone", "Deputy"])", "an award is for killing figures"},
      {". . . . u . . .", ". . . . . . . .", "the map must have one uplink", "uplink = "},
      {"exits = [\"blue\"]", "exits = [\"violet\"]", "the loot must leave by an edge square"},
      {"zones_to_win = 3", "zones_to_win = 1", "'zones_to_win' must be a whole number from 2 to 3"},
      {"round = 2", "round = 11", "'round' must be a whole number from 2 to 10"},
  });
}

TEST(ContentMistakes, ALoverCannotComeAlone) {
  EXPECT_THAT(complaint(replaced(fixture(), "\"authority\"", "\"star_crossed_lovers\"")),
              HasSubstr("star-crossed lovers come as one pair"));
}

TEST(ContentMistakes, AllAreReportedInOneRun) {
  const std::string text =
      replaced(replaced(fixture(), "fight = 5", "fight = 9"), "round = 2", "round = 1");
  EXPECT_EQ(std::ranges::count(complaint(text), '\n'), 1);
}

TEST(ContentMistakes, AnotherGamesFileIsNamedAsSuch) {
  EXPECT_EQ(complaint(support::contents_of(
                support::source_path("tests/fixtures/card-set-format-1.toml"))),
            "town.toml:1: there is no [[profile]] and no 'extends', so this is not content for "
            "Mars Attacks");
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

TEST(ContentLimits, OfTheFile) {
  EXPECT_EQ(complaint(fixture() + repeated("#\n", 32 * 1024)),
            "town.toml is larger than the limit of 65536 bytes");
  EXPECT_THAT(complaint(fixture().substr(0, fixture().rfind(kScenario))),
              HasSubstr("there must be 10 scenarios"));
  EXPECT_FALSE(load_content_file(support::TempDir().path() / "missing.toml"));
}

TEST(ContentLimits, OfTheDeck) {
  const auto with = [](int designs, int copies, std::string_view does) {
    return complaint(
        fixture() +
        repeated(fmt::format("[[card]]\ncopies = {0}\nmartians = {{ name = \"A\", {1} }}\n"
                             "humans = {{ name = \"B\", {1} }}\n",
                             copies, does),
                 designs));
  };
  constexpr std::string_view kPlain = "does = \"scare\"";
  EXPECT_EQ(with(22, 1, kPlain), "");
  EXPECT_THAT(with(23, 1, kPlain), HasSubstr("'card' must be a list in [ ] of at most 32 items"));
  EXPECT_THAT(with(6, 7, kPlain), HasSubstr("the deck may have 64 cards"));
  EXPECT_THAT(with(2, 7, "does = \"ongoing\", strengths = [1, 1, 1]"),
              HasSubstr("16 support cards"));
}

TEST(ContentLimits, OfTheTown) {
  const std::string crowded =
      replaced(fixture(), R"("' ' = - ' ' ' '", ". .|. .:. o . .", "' ' ' ' ' ' ' '")",
               R"("- - - - - - - -", "o:o:o:o:o:o:o:o", "- - - - - - - -")");
  EXPECT_EQ(complaint(replaced(crowded, "o . . . . . . o", "o . . o . . . o")), "");
  EXPECT_THAT(complaint(replaced(crowded, "o . . . . . . o", "o . . o o . . o")),
              HasSubstr("there are only 34 pieces of terrain"));

  std::string zoned = fixture();
  for (int row = 0; row < 6; ++row) zoned = replaced(zoned, ". . . . . . . .", "g g g g g g g g");
  EXPECT_THAT(complaint(zoned), HasSubstr("the map must leave 8 squares for counters"));
}

}  // namespace
}  // namespace mars
