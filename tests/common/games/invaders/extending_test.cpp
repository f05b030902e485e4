// Card sets that extend the bundled one, and the guide's examples.

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/invaders/decks/examples.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "tests/support/files.hpp"

namespace invaders {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// What follows begins on line 4.
constexpr std::string_view kHead = "format = 1\nextends = \"bundled\"\nname = \"Mine\"\n";

base::Result<SharedCardSet> extended(std::string_view toml) {
  return load_card_set(std::string(kHead) + std::string(toml), "set.toml");
}

std::string mistakes_in_extension(std::string_view toml) {
  const base::Result<SharedCardSet> set = extended(toml);
  return set ? "" : set.error();
}

CardId id_of(const CardSet& set, std::string_view label) {
  const auto found = std::ranges::find(set.cards, label, &Card::label);
  if (found == set.cards.end()) throw std::invalid_argument("no such card");
  return static_cast<CardId>(found - set.cards.begin());
}

std::string everything_in(const CardSet& set) {
  std::string all;
  for (const CardId id : set.ids()) {
    const Card& card = set[id];
    all += fmt::format("{} {} {} {} {} {} {}\n", card.name, card.copies, card.reserve,
                       card.cost.discard, card.cost.drain, card.power.value_or(-99),
                       card_text(set, id));
  }
  return all;
}

TEST(Extending, OneLineCorrectsAfricaAndChangesNothingElse) {
  const SharedCardSet set = extended("values.africa_power = 4").value();
  EXPECT_EQ(set->values.zone_power, (PerZone<int>{{3, 5, 4}}));
  EXPECT_EQ(set->name, "Mine");
  EXPECT_EQ(everything_in(*set), everything_in(*bundled_card_set()));
  EXPECT_EQ(example_decks(*set).size(), embedded_decks().size());
}

TEST(Extending, ACardKeepsWhatIsNotGivenAndItsPlaceAndSpelling) {
  const SharedCardSet set = extended("[[card]]\nname = 'squid lander vehicle'\npower = 4").value();
  const CardId id = id_of(*bundled_card_set(), "Squid Lander");
  EXPECT_EQ((*set)[id].name, "'Squid' Lander Vehicle");
  EXPECT_EQ((*set)[id].power, 4);
  EXPECT_EQ(card_text(*set, id), card_text(*bundled_card_set(), id));
}

TEST(Extending, TheWholeTextStandsWithoutTheBundledSet) {
  const SharedCardSet set =
      load_card_set_file(support::source_path("tests/fixtures/card-set-extending-format-1.toml"))
          .value();
  EXPECT_THAT(set->source, Not(HasSubstr("extends")));
  EXPECT_EQ(load_card_set(set->source, "again").value()->source, set->source);
  EXPECT_EQ(set->values.zone_power[Zone::Africa], 4);
  EXPECT_EQ(card_text(*set, id_of(*set, "Nanobots")), "");
  EXPECT_EQ((*set)[id_of(*set, "Zoë")].in_pool(), 2);
  EXPECT_EQ(card_text(*set, id_of(*set, "Zoë")), "Your Zeppelin cards have +1 power.");
  EXPECT_THROW(id_of(*set, "Veteran"), std::invalid_argument);
}

TEST(Extending, MistakesAreOnTheFilesOwnLines) {
  EXPECT_THAT(mistakes_in_extension("\n[values]\nafrika_power = 4"),
              StartsWith("set.toml:6: there is no key 'afrika_power'"));
  EXPECT_THAT(mistakes_in_extension("[[card]]\nname = 'New York'\npowr = 4"),
              StartsWith("set.toml:6: there is no key 'powr'"));
  EXPECT_THAT(mistakes_in_extension("remove = ['Old York']"),
              StartsWith("set.toml:4: there is no card 'Old York' to remove"));
  // The one-shot's text, which it inherits, is what no longer fits.
  EXPECT_THAT(mistakes_in_extension("\n[[card]]\nname = 'Orbital Lance'\npower = 4"),
              StartsWith("set.toml:5: there is no key 'on_play'"));
  EXPECT_THAT(mistakes_in_extension("[[card]]\nname = 'New York'\ncopies = 2"),
              HasSubstr("has 71 cards"));
  EXPECT_THAT(load_card_set("format = 1\nname = 'A'\nextends = 'other.toml'", "set.toml").error(),
              StartsWith("set.toml:3: 'extends' can only be \"bundled\""));
}

TEST(Extending, AMisspeltNameIsNotTakenForANewCard) {
  for (const char* name : {"Kraken", "Krakken Warmachine"}) {
    EXPECT_THAT(
        mistakes_in_extension(fmt::format("[[card]]\nname = '{}'\npower = 4", name)),
        AllOf(StartsWith("set.toml:4: "), HasSubstr("'Kraken' Warmachine"), Not(HasSubstr("\n"))));
  }
}

TEST(Extending, TwoCardsThatADeckListCouldNotTellApartAreRefused) {
  const std::string card =
      "[[card]]\nname = '{}'\ndeck = 'invader'\ncopies = 0\ntags = ['Invader']\npower = 1\n";
  EXPECT_THAT(mistakes_in_extension(fmt::format(fmt::runtime(card + card), "Big One", "big-one")),
              HasSubstr("set.toml:10: there is already a card named 'big-one'"));
  EXPECT_THAT(mistakes_in_extension(fmt::format(fmt::runtime(card), "???")),
              HasSubstr("needs a letter"));
}

TEST(Extending, MoreRemovalsThanCardsAreOneMistake) {
  std::string names;
  for (int count = 0; count < 1000; ++count) names += "'a',\n";
  EXPECT_EQ(mistakes_in_extension("remove = [" + names + "]"),
            "set.toml:4: 'remove' has more names than the 118 there are");
}

TEST(Extending, DeepNestingIsRefused) {
  std::string nested = "keywords = ";
  for (int depth = 0; depth < 5000; ++depth) nested += "[\n";
  EXPECT_THAT(mistakes_in_extension(nested), HasSubstr("nested"));
}

std::vector<std::string> examples_in_the_guide() {
  constexpr std::string_view kOpening = "```toml\n";
  const std::string page = support::contents_of(support::source_path("docs/card-sets.md"));
  std::vector<std::string> examples;
  for (std::size_t at = page.find(kOpening); at != std::string::npos;
       at = page.find(kOpening, at)) {
    at += kOpening.size();
    examples.push_back(page.substr(at, page.find("```", at) - at));
  }
  return examples;
}

// One with no head is given that of the first.
SharedCardSet load_example(const std::string& toml) {
  const auto set = toml.contains("format = ") ? load_card_set(toml, "the guide") : extended(toml);
  if (!set) throw std::invalid_argument(set.error() + "\n" + toml);
  return *set;
}

TEST(Guide, EveryExampleLoadsAndSaysWhatItsCommentsClaim) {
  constexpr std::string_view kClaim = "# Reads: ";
  const std::vector<std::string> examples = examples_in_the_guide();
  ASSERT_GE(examples.size(), 6);
  for (const std::string& toml : examples) {
    const std::string texts = everything_in(*load_example(toml));
    for (std::size_t at = toml.find(kClaim); at != std::string::npos; at = toml.find(kClaim, at)) {
      at += kClaim.size();
      EXPECT_THAT(texts, HasSubstr(toml.substr(at, toml.find('\n', at) - at)));
    }
  }
}

// The reader lists the words that it takes when it is given a wrong one.
TEST(Guide, NamesEveryWordOfTheVocabulary) {
  const std::string page = support::contents_of(support::source_path("docs/card-sets.md"));
  const std::string card = "[[card]]\nname = 'New York'\n";
  for (const char* wrong : {"on_entry = [{ do = '?' }]", "lasting = [{ rule = '?' }]", "wrong = 1",
                            "abilities = [{ wrong = 1, effects = [{ do = 'redraw' }] }]",
                            "on_entry = [{ do = 'destroy', cards = { pick = 1, wrong = 1 } }]"}) {
    const std::string mistake = mistakes_in_extension(card + wrong);
    ASSERT_THAT(mistake, HasSubstr(", ")) << wrong;
    const std::string words = mistake.substr(mistake.rfind(": ") + 2);
    for (const auto word : std::views::split(words, std::string_view(", "))) {
      EXPECT_THAT(page, HasSubstr(fmt::format("`{}`", std::string_view(word)))) << wrong;
    }
  }
}

}  // namespace
}  // namespace invaders
