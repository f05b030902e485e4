#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "tests/support/files.hpp"

namespace invaders {
namespace {

using support::replaced;
using testing::AllOf;
using testing::HasSubstr;

std::string sample() {
  return support::contents_of(support::source_path("tests/fixtures/card-set-format-1.toml"));
}

std::string mistakes_in(const std::string& toml) {
  const base::Result<SharedCardSet> set = load_card_set(toml, "set.toml");
  return set ? "" : set.error();
}

std::string mistakes_after(std::string_view from, std::string_view to) {
  return mistakes_in(replaced(sample(), from, to));
}

std::string everything_in(const std::string& toml) {
  const SharedCardSet set = load_card_set(toml, "set.toml").value();
  std::string all;
  for (const CardId id : set->ids()) all += (*set)[id].name + card_text(*set, id);
  return all;
}

TEST(CardSetFile, Format1LoadsWhole) {
  ASSERT_EQ(mistakes_in(sample()), "");
  const SharedCardSet set = load_card_set(sample(), "set.toml").value();
  EXPECT_EQ(set->cards.size(), 19);
  EXPECT_EQ(set->values.zone_power[Zone::Africa], 4);
  const Card& walker = set->cards.front();
  EXPECT_EQ(walker.name, "Walker – Mark II");
  EXPECT_EQ(walker.copies, 40);
  EXPECT_EQ(walker.cost, (Cost{.discard = 1, .drain = 1}));
  EXPECT_EQ(walker.power, 3);
  EXPECT_EQ(walker.published.size(), 9);
  EXPECT_EQ(card_text(*set, CardId{2}),
            "Choose a zone. Lower that zone's power by 1. Destroy 2 cards there with power 1 or "
            "less. Each side drains 2. Mankind discards a card.");
}

TEST(CardSetFile, TheWholeVocabularyPlaysCleanly) {
  const Invaders game(load_card_set(sample(), "set.toml").value());
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::array<game::Level, 3> bots{game::Level::Easy, game::Level::Normal,
                                          game::Level(game::Iterations{8})};
    const game::Level level = seed % 10 == 0 ? bots[seed % 3] : game::Level::Random;
    const game::Playout playout = game::self_play(
        game, {}, std::array{level, level}, game::FastRandom(seed),
        [&](const State& state) { ASSERT_EQ(game.broken_invariant(state), std::nullopt); });
    ASSERT_TRUE(playout.outcome.winner) << "seed " << seed;
  }
}

TEST(CardSetFile, ReadsTheSameAsWindowsSavesIt) {
  std::string crlf;
  for (const char c : sample()) crlf += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(everything_in("\xEF\xBB\xBF" + crlf), everything_in(sample()));
  EXPECT_EQ(everything_in(replaced(crlf, "–", "\x96")), everything_in(sample()));
}

TEST(CardSetFile, ReadsTheSameWithNoBreakSpacesOrBareCarriageReturns) {
  std::string pasted;
  for (const char c : sample()) {
    pasted += c == ' ' ? "\u00a0" : std::string(1, c == '\n' ? '\r' : c);
  }
  EXPECT_EQ(everything_in(pasted), everything_in(sample()));
}

TEST(CardSetFile, WordsMayBeInAnyLetterCase) {
  EXPECT_EQ(everything_in(replaced(replaced(sample(), "\"Tentacle\"", "\"tentacle\""), "\"move\"",
                                   "\"Move\"")),
            everything_in(sample()));
}

TEST(CardSetFile, AMisspeltKeyIsNamedWithItsLine) {
  EXPECT_THAT(mistakes_after("drain = 1", "drian = 1"),
              AllOf(HasSubstr("set.toml:25: there is no key 'drian'"), HasSubstr("drain")));
}

TEST(CardSetFile, EveryMistakeIsReportedInOneRun) {
  EXPECT_THAT(
      mistakes_in(replaced(replaced(sample(), "\"move\"", "\"fly\""), "\"Tentacle\"", "\"Wing\"")),
      AllOf(HasSubstr("'do' cannot be 'fly'"), HasSubstr("'tags' cannot be 'Wing'")));
}

TEST(CardSetFile, ValuesAreChecked) {
  EXPECT_THAT(mistakes_after("power = 3\nabil", "power = \"3\"\nabil"),
              HasSubstr("whole number from -20 to 20"));
  EXPECT_THAT(mistakes_after("discard = 1", "discard = 13"), HasSubstr("from 0 to 12"));
  EXPECT_THAT(mistakes_after("africa_power = 4", ""), HasSubstr("'africa_power' is missing"));
  EXPECT_THAT(mistakes_after("\"Engine\"", "\"Eng\\u001bine\""), HasSubstr("one line of 1 to 64"));
  EXPECT_THAT(mistakes_after("\"Engine\"", "\"Quake\""), HasSubstr("already a card named 'Quake'"));
  EXPECT_THAT(mistakes_after("copies = 40", "copies = 39"),
              HasSubstr("has 69 cards, and must have 70"));
}

TEST(CardSetFile, TextThatTheRulesCannotCarryOutIsRefused) {
  EXPECT_THAT(mistakes_after("zone = \"chosen\"", "zone = \"here\""),
              HasSubstr("a one-shot is in no zone"));
  EXPECT_THAT(mistakes_after("{ drain = 1, effects", "{ sacrifice = true, effects"),
              HasSubstr("I6.7"));
  EXPECT_THAT(mistakes_after(R"({ do = "discard", who = "enemy", amount = 1 })",
                             R"({ do = "destroy", cards = { pick = 1 } })"),
              HasSubstr("only one effect in a list may pick cards"));
  EXPECT_THAT(mistakes_after("prevents = 2", "prevents = 2\ncancels = \"any\""),
              HasSubstr("not both"));
  EXPECT_THAT(mistakes_after("\"no_repair\"", "\"counterattack\""), HasSubstr("only Mankind"));
}

TEST(CardSetFile, ANewerFormatIsRefusedWithNothingElse) {
  EXPECT_EQ(mistakes_after("format = 1", "format = 2\nnovelty = true"),
            "set.toml:2: format 2 is from a newer version; this one reads up to format 1");
}

TEST(CardSetFile, SizeAndDepthAreLimited) {
  EXPECT_THAT(mistakes_in(std::string(kMaxCardSetBytes + 1, '\n')),
              HasSubstr("larger than the limit"));
  std::string lists = "a = ";
  std::string keys;
  for (int depth = 0; depth < 50'000; ++depth) {
    lists += "[\n";
    keys += "a.";
  }
  EXPECT_THAT(mistakes_in(lists), HasSubstr("depth"));
  EXPECT_THAT(mistakes_in(keys + "a = 1"), HasSubstr("longer than 1000 bytes"));
}

TEST(CardSetFile, OneThatCannotBeOpenedSaysWhy) {
  const support::TempDir folder;
  EXPECT_THAT(load_card_set_file(folder.path() / "none.toml").error(), HasSubstr("No such file"));
  EXPECT_THAT(load_card_set_file(folder.path()).error(), HasSubstr("Is a directory"));
}

}  // namespace
}  // namespace invaders
