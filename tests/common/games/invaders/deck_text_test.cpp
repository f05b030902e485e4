#include "common/games/invaders/decks/deck_text.hpp"

#include <boost/algorithm/string.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <gmock/gmock.h>

#include "common/games/invaders/cards/load.hpp"
#include "common/games/invaders/decks/random_decks.hpp"
#include "tests/support/files.hpp"

namespace invaders {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Remarks = std::vector<std::string>;

// Quotes, an apostrophe, a hyphen and a dash are all in here.
constexpr std::string_view kCanonical =
    "3 'Saladin'-class VTOL Aircraft\n"
    "1 NORAD – Cheyenne Mountain Bunker\n"
    "2 Refugees' Shanty Town\n";

const CardSet& cards() { return *bundled_card_set(); }

Remarks told(const std::vector<DeckReading::Remark>& remarks) {
  Remarks all(remarks.size());
  std::ranges::transform(remarks, all.begin(), &DeckReading::Remark::with_line);
  return all;
}

Remarks mistakes_in_list(std::string_view list) {
  return told(read_deck_list(cards(), list).mistakes);
}

std::string utf16(bool big_endian, std::string_view mark) {
  std::string bytes(mark);
  for (const char16_t unit : boost::locale::conv::utf_to_utf<char16_t>(std::string(kCanonical))) {
    const std::array<char, 2> halves{static_cast<char>(unit), static_cast<char>(unit >> 8U)};
    bytes += {halves[big_endian ? 1 : 0], halves[big_endian ? 0 : 1]};
  }
  return bytes;
}

std::string canonical_with(const std::string& from, const std::string& to) {
  return boost::replace_all_copy(std::string(kCanonical), from, to);
}

struct Form {
  std::string name;
  std::string list;
};

class ListForms : public testing::TestWithParam<Form> {};

TEST_P(ListForms, GiveTheSameDeck) {
  const DeckReading read = read_deck_list(cards(), GetParam().list);
  EXPECT_THAT(told(read.mistakes), IsEmpty());
  EXPECT_EQ(canonical_text(cards(), read.deck.cards), kCanonical);
  EXPECT_EQ(read.deck.side, Side::Mankind);
}

std::string name_of(const testing::TestParamInfo<Form>& info) { return info.param.name; }

INSTANTIATE_TEST_SUITE_P(
    Counts, ListForms,
    testing::Values(
        Form{"First", std::string(kCanonical)},
        Form{"FirstWithX", "3x 'Saladin'-class VTOL Aircraft\n1X NORAD\n2 x Shanty Town"},
        Form{"FirstWithTimesSign", "3× Saladin VTOL\n1 × NORAD\nx2 Shanty Town"},
        Form{"FirstWithNoSpace", "3xSaladin VTOL\n1NORAD\n2xShanty Town"},
        Form{"LastWithX", "'Saladin'-class VTOL Aircraft x3\nNORAD X 1\nShanty Town ×2"},
        Form{"LastInOtherWays", "Saladin VTOL (3)\nNORAD: 1\nShanty Town 2x"},
        Form{"ANameRepeated",
             "Saladin VTOL\nShanty Town\nSaladin VTOL\nNORAD\nShanty Town\nSaladin VTOL"},
        Form{"MixedAndSplit", "2 Saladin VTOL\nNORAD\nShanty Town x2\nSaladin VTOL\n0 New York"},
        Form{"Bulleted", "- 3 Saladin VTOL\n* NORAD\n• 2x Shanty Town"}),
    name_of);

INSTANTIATE_TEST_SUITE_P(
    Spelling, ListForms,
    testing::Values(
        Form{"UpperCase", boost::to_upper_copy(std::string(kCanonical))},
        Form{"LowerCase", boost::to_lower_copy(std::string(kCanonical))},
        Form{"CurlyQuotes", "3 ‘Saladin’-class VTOL Aircraft\nNORAD\n2 Refugees’ Shanty Town"},
        Form{"DoubleQuotes",
             "3 \"Saladin\"-class VTOL Aircraft\n1 “NORAD”\n2 „Refugees´ Shanty Town“"},
        Form{"MissingQuotes", canonical_with("'", "")}, Form{"Hyphen", canonical_with("–", "-")},
        Form{"EmDash", canonical_with(" – ", "—")}, Form{"MinusSign", canonical_with("–", "−")},
        Form{"NoBreakHyphen", canonical_with("-", "\u2011")},
        Form{"NoDash", canonical_with("– ", "")}, Form{"ExtraSpaces", canonical_with(" ", "   ")},
        Form{"NoBreakSpaces", canonical_with(" ", "\u00a0")}),
    name_of);

INSTANTIATE_TEST_SUITE_P(
    Layout, ListForms,
    testing::Values(
        Form{"BlankLines", "\n\n" + canonical_with("\n", "\n \t\n\n")},
        Form{"Comments",
             "# Mine\n3 Saladin VTOL # fast\n// 3 Kraken\nNORAD // dear\n#2 Dubai\n2 Shanty Town"},
        Form{"CommentsThatEndInNumbers",
             "3 Saladin VTOL // 4\nNORAD # 2\nShanty Town #1\nShanty Town #2"},
        Form{"CommentsUnderAHeader", "Count,Name\n3,Saladin VTOL # fast\n1,NORAD\n2,Shanty Town"},
        Form{"Title", "Ada's last stand\n"s + std::string(kCanonical)},
        Form{"TitleWithNumbers",
             "2026 league deck, try 2\nLast stand v3\n-----\n"s + std::string(kCanonical)},
        Form{"TitleOverRepeatedNames",
             "Last stand\nSaladin VTOL\nSaladin VTOL\nSaladin VTOL\n\nOn the ground\nNORAD\n2 "
             "Shanty Town"},
        Form{"MarkedHeadings",
             "[Air]\n3 Saladin VTOL\n== Guerillas ==\nNORAD\nNew York:\n2 Shanty Town"},
        Form{"HeadingsOfKinds",
             "Mankind - 6 cards\nDefenders (5)\n3 Saladin VTOL\n2 Shanty Town\nLocations: "
             "1\nNORAD\nTotal: 6"},
        Form{"FreeHeadings",
             "Fast things (3)\n3 Saladin VTOL\nSlow things\n1 NORAD\n2 Shanty Town"}),
    name_of);

INSTANTIATE_TEST_SUITE_P(
    Spreadsheets, ListForms,
    testing::Values(
        Form{"Commas", "3,'Saladin'-class VTOL Aircraft\n1,NORAD\n2,Refugees' Shanty Town"},
        Form{"CommasWithHeader", "Count,Name\n3,Saladin VTOL\n1,NORAD\n2,Shanty Town"},
        Form{"Semicolons", "Saladin VTOL;3\nNORAD;1\nShanty Town;2"},
        Form{"SemicolonsWithHeader",
             "sep=;\nKarte;Anzahl\nSaladin VTOL;3,0\nNORAD;1,0\nShanty Town;2,0"},
        Form{"Tabs", "3\tSaladin VTOL\n1\tNORAD\n2\tShanty Town"},
        Form{"TabsWithHeader", "Card name\tQty\nSaladin VTOL\t3\nNORAD\t1\nShanty Town\t2"},
        Form{"QuotedCells",
             "\"Name\",\"Copies\"\n\"\"\"Saladin\"\"-class VTOL Aircraft\",\"3\"\n\"NORAD, "
             "Cheyenne Mountain Bunker\",\"1\"\n\"Shanty Town\",\"2\""},
        Form{"OtherColumns",
             "Cost,Name,Power,Count,Note\n0,Saladin VTOL,1,3,\"fast, cheap\"\n5,NORAD,10,1,New "
             "York\n0,Shanty Town,1,2,"},
        Form{"NotesWithNoHeader", ",3.0,Saladin VTOL,fast\n,1,NORAD,\n,,,\n,2,Shanty Town,cheap"},
        Form{"TitleAndTotals",
             "Exported 2026-01-05,,\n,,\nName,Count,\nSaladin VTOL,3,\nOn the "
             "ground,,\nNORAD,1,\nShanty Town,2,\nTotal,6,"}),
    name_of);

// The same line for each card, from its count and its name.
std::string each_as(std::string_view line) {
  std::string list;
  for (const auto& [count, name] : {std::pair(3, "'Saladin'-class VTOL Aircraft"),
                                    {1, "NORAD – Cheyenne Mountain Bunker"},
                                    {2, "Refugees' Shanty Town"}}) {
    list += fmt::format(fmt::runtime(line), count, name) + "\n";
  }
  return list;
}

INSTANTIATE_TEST_SUITE_P(
    Exports, ListForms,
    testing::Values(
        Form{"SetAndNumber", "Deck\n" + each_as("{} {} (INV) 17")},
        Form{"SetBeforeTheName", each_as("{} [INV#17] {}")},
        Form{"CostAfter", each_as("{}x {} (4)")}, Form{"CostBetween", each_as("{}x (4) {}")},
        Form{"CountAfterThePack", each_as("{1} (Core Set 2) x{0}")},
        Form{"Category", each_as("{}x {} (inv) 17 [Tech] ●●")},
        Form{"CategoryFirst", each_as("Air force: {} {}")}, Form{"Numbered", each_as("7. {}x {}")},
        Form{"InWords", each_as("{} copies of {}")}, Form{"Quoted", each_as("> > {} {}")},
        Form{"Bold", each_as("- **{}x** {}")},
        Form{"MarkdownLinks",
             "## Air (6)\n" + each_as("* {}x [{}](https://example.org/card/7) _(Core)_")},
        Form{"TerminalColours", each_as("\x1b[1;32m{}\x1b[0m \x1b[36m{}\x1b[0m")},
        Form{"BbCode",
             "[b]Mine[/b]\n" + each_as("{}x [url=https://example.org/7]{}[/url] [i](Core)[/i]")},
        Form{"Html", each_as("<li class=\"c7\">{} <a href=\"/card/7\">{}</a></li>")},
        Form{"MarkdownTable",
             "| Cost | Name | Qty |\n|--:|---|---|\n" + each_as("| 4 | {1} | {0} |")},
        Form{"RowNumbers", "#,Name,Count\n" + each_as("9,\"{1}\",{0}")},
        Form{"WholePool", "Name,In pool,Count\nNew York,1,\n" + each_as("{1},4,{0}") + "Dubai,1,0"},
        Form{"UnlabelledTotal", "Count,Name\n" + each_as("{},{}") + "6,"},
        Form{"Footers", each_as("{} {}") + "\n6 cards (min 70)\nI would add 2 Guerillas\nNew York "
                                           "is next\nBuilt on https://example.org/1"},
        Form{"EmptySideboard", "[Main]\n" + each_as("{} {}") + "[Sideboard]"},
        Form{"SideboardByPrefix", each_as("{} {}") + "SB: 2 Guerillas"},
        Form{"SideboardByCategory", each_as("{}x {} [Tech]") + "2x Guerillas [Maybeboard{noDeck}]"},
        Form{"SideboardByCell", "Qty,Name,Board\n" + each_as("{},{},main") + "2,Guerillas,side"},
        Form{"SideboardByColumn",
             "Name,Qty,Sideboarded\n" + each_as("{1},{0},No") + "Guerillas,2,Yes"},
        Form{"SideboardByComment", each_as("{} {}") + "2 Guerillas # sideboard\n2 Guerillas // SB"},
        Form{"SideboardByPrefixWithASet",
             each_as("{} [CORE] {}") + "SB: 2 [CORE] Guerillas (INV) 12"},
        Form{"SideboardAmongCategories",
             "Qty,Name,Category\n" + each_as("{},{},Tech") +
                 "2,Guerillas,\"Maybeboard,Tech\"\n2,Guerillas,Sideboard (swap)"},
        Form{"SideboardInASentence", each_as("{} {}") + "// My sideboard (vs Ruin)\n2 Guerillas"},
        Form{"SideboardOptionsFirst",
             "## Sideboard options\n2 Guerillas\n## Main\n" + each_as("{} {}")},
        Form{"SideboardInTheTitle", "My deck and its sideboard\n" + each_as("{} {}")},
        Form{"SideboardDenied", "// 70 cards, no sideboard\nSideboard: none\n" + each_as("{} {}")},
        Form{"SideboardCommentedOut", "// SB: 2 Guerillas\n" + each_as("{} {}")},
        Form{"SideboardFirst", "Sideboard\n2 Guerillas\n\nMain deck\n" + each_as("{} {}")}),
    name_of);

INSTANTIATE_TEST_SUITE_P(
    Encodings, ListForms,
    testing::Values(Form{"CrLf", canonical_with("\n", "\r\n")},
                    Form{"Cr", canonical_with("\n", "\r")},
                    Form{"ByteOrderMark", "\xEF\xBB\xBF"s + std::string(kCanonical)},
                    Form{"Utf16LittleEndian", utf16(false, "\xFF\xFE")},
                    Form{"Utf16BigEndian", utf16(true, "\xFE\xFF")},
                    Form{"Utf16WithNoMark", utf16(false, "")},
                    Form{"Windows1252",
                         "3\xD7 \x91Saladin\x92-class VTOL Aircraft\r\n1 NORAD \x96 Cheyenne "
                         "Mountain Bunker\r\n2 Refugees\x92 Shanty Town"}),
    name_of);

TEST(DeckText, AnUnknownNameGetsItsLineAndTheNearestMatches) {
  EXPECT_THAT(
      mistakes_in_list("3 Kraken\r\n\r\n2 Sqiud Lander\r\n1 Death Star\r\n2 Krakn x"),
      ElementsAre(
          StartsWith(
              "Line 3: There is no card “Sqiud Lander”. The nearest are: 'Squid' Lander Vehicle; "),
          StartsWith("Line 4: There is no card “Death Star”. The nearest are: "),
          AllOf(StartsWith("Line 5"), HasSubstr("are: 'Kraken' Warmachine; "))));
}

TEST(DeckText, AnAmbiguousNameGetsItsLineAndAllThatItFits) {
  EXPECT_THAT(
      mistakes_in_list("3 Kraken\n2 Infestation"),
      ElementsAre("Line 2: “Infestation” fits several cards: Deathworm Infestation; Crimson "
                  "Creeper Infestation; Locust Cloud Infestation."));
}

TEST(DeckText, AMisspeltNameIsNeverTakenForAHeading) {
  EXPECT_THAT(mistakes_in_list("Krakken\n3 Medusa\nMedussa (2)\n1 Kraken"),
              ElementsAre(StartsWith("Line 1"), StartsWith("Line 3")));
  EXPECT_THAT(mistakes_in_list("Posiedon Carrier x2\n1 NORAD"), ElementsAre(StartsWith("Line 1")));
  EXPECT_THAT(mistakes_in_list("Death Star,2\nKraken,3"), ElementsAre(StartsWith("Line 1")));
  EXPECT_THAT(mistakes_in_list("2 Precison Air Strike\n1 NORAD"),
              ElementsAre(StartsWith("Line 1")));
}

TEST(DeckText, AllThatIsSkippedIsReported) {
  const std::string list =
      "My list\n# not this\n3 Kraken (INV) 1\nDeath Star\n2 Medusa (INV) 2\n1 Hive Queen Mother";
  EXPECT_THAT(
      told(read_deck_list(cards(), list).skipped),
      ElementsAre("Line 1: Skipped: My list",
                  "Line 3: Skipped beside the card: INV 1 (and the like on later lines)",
                  "Line 4: Skipped: Death Star", "Line 6: Skipped beside the card: Mother"));
}

TEST(DeckText, ACountThatIsNotOneWholeNumberIsNotGuessed) {
  for (const char* line : {"2. Kraken", "Kraken,-3", "2.5,Kraken", "3,Kraken,1", "Kraken,three",
                           "#REF!,Kraken", "Count,Name\n-1,Kraken", "Name,Cost\nKraken,3"}) {
    EXPECT_THAT(mistakes_in_list(line), ElementsAre(HasSubstr("how many of Kraken"))) << line;
  }
}

TEST(DeckText, TwoListsSideBySideAreNotReadAsOne) {
  EXPECT_THAT(mistakes_in_list("Count,Name,Count,Name\n2,Kraken,2,Medusa"),
              ElementsAre(StartsWith("Line 1: There are two lists side by side")));
  for (const char* line : {"2,Kraken,2 Medusa", "2 Kraken    3 Medusa"}) {
    EXPECT_THAT(mistakes_in_list(line), ElementsAre(HasSubstr("side by side"))) << line;
  }
}

TEST(DeckText, NamesThatLookLikeCountsOrCommentsReadBack) {
  std::string toml = "format = 1\nextends = 'bundled'\nname = 'Odd'\n";
  for (const char* name : {"Squad", "Squad #9", "X Squadron"}) {
    toml += fmt::format(
        "[[card]]\nname = '{}'\ndeck = 'invader'\ncopies = 0\ntags = ['Invader']\npower = 1\n",
        name);
  }
  const SharedCardSet set = load_card_set(toml, "odd.toml").value();
  const std::string list = "1 Squad\n3 Squad #9\n2 X Squadron\n";
  EXPECT_EQ(canonical_text(*set, read_deck_list(*set, list).whole("list").value().cards), list);
}

TEST(DeckText, HeroesAndTheOtherSidesCardsAreMistakes) {
  EXPECT_THAT(mistakes_in_list("1 New York\n3 Kraken\n2 Medusa\n1 Lamprey\n1 Hacker"),
              ElementsAre("Line 1: New York belongs to the other side.",
                          StartsWith("Line 5: The Hacker is a hero")));
}

DeckReading whole_deck_and(const std::string& more) {
  return read_deck_list(cards(),
                        canonical_text(cards(), standard_deck(cards(), Side::Mankind)) + more);
}

TEST(DeckText, ASideboardIsLeftOutAndReported) {
  for (const char* heading :
       {"Sideboard", "SIDEBOARD:", "Sideboard (6 cards)", "// 6 Sideboard", "## Side board",
        "[Maybeboard]", "Considering:", "**Side deck**\nDefenders"}) {
    const DeckReading read =
        whole_deck_and(fmt::format("\n{}\n2 Mass Driver\n2 Carrier Group", heading));
    EXPECT_EQ(read.whole("list").value().cards.size(), 70) << heading;
    EXPECT_THAT(told(read.skipped).back(), HasSubstr("no sideboard: 2 Carrier Group")) << heading;
  }
}

TEST(DeckText, WhatIsSetApartAfterAWholeDeckNeverJoinsItSilently) {
  for (const char* heading : {"Wishlist", "# cuts"}) {
    EXPECT_THAT(told(whole_deck_and(heading + "\n2 Mass Driver"s).mistakes),
                ElementsAre(HasSubstr("no sideboard")));
  }
  const DeckReading after_a_gap = whole_deck_and("\n2 Mass Driver");
  EXPECT_EQ(after_a_gap.whole("list").value().cards.size(), 72);
  EXPECT_THAT(told(after_a_gap.skipped), ElementsAre(HasSubstr("counted in too")));
  EXPECT_EQ(whole_deck_and("Defenders (2)\n2 Carrier Group").whole("list").value().cards.size(),
            72);
}

TEST(DeckText, AGapAfterALargerDeckIsNotedOnce) {
  const DeckReading read = whole_deck_and("2 Mass Driver\n\n1 Carrier Group\n\n1 Carrier Group");
  EXPECT_THAT(told(read.skipped), ElementsAre(HasSubstr("72 cards above the gap")));
}

TEST(DeckText, ACardThatIsStruckOutIsNotCounted) {
  EXPECT_EQ(whole_deck_and("~~2 Mass Driver~~").whole("list").value().cards.size(), 70);
}

TEST(DeckText, AnotherKindOfFileIsNamedInOneLine) {
  EXPECT_THAT(mistakes_in_list("PK\3\4\n1 Kraken"), ElementsAre(HasSubstr("Save it as CSV")));
  EXPECT_THAT(mistakes_in_list("{\\rtf1\n1 Kraken\\\n}"), ElementsAre(HasSubstr("RTF")));
  EXPECT_THAT(mistakes_in_list("<?xml version='1.0'?>\n<deck/>"), ElementsAre(HasSubstr("XML")));
  EXPECT_THAT(mistakes_in_list(R"({"cards": []})"), ElementsAre(HasSubstr("JSON")));
}

TEST(DeckText, EveryLimitIsNamed) {
  std::string long_list;
  std::string nonsense;
  for (std::size_t line = 0; line <= kMaxDeckListLines; ++line) long_list += "0 Kraken\n";
  for (std::size_t line = 0; line < 2 * kMaxDeckMistakes; ++line) nonsense += "1 Nonsense\n";
  EXPECT_THAT(mistakes_in_list("# nothing"), ElementsAre("The list has no cards."));
  EXPECT_THAT(mistakes_in_list(std::string(kMaxDeckListBytes + 1, '\n')),
              ElementsAre(HasSubstr("131072 bytes")));
  EXPECT_THAT(mistakes_in_list("\n" + std::string(1001, 'a')),
              ElementsAre("Line 2: The line is longer than 1000 bytes."));
  EXPECT_THAT(mistakes_in_list(long_list),
              ElementsAre("Line 1001: The list has more than 1000 lines."));
  EXPECT_THAT(mistakes_in_list(nonsense), AllOf(testing::SizeIs(kMaxDeckMistakes + 1),
                                                testing::Contains(HasSubstr("Reading stops"))));
}

TEST(DeckText, WhatIsQuotedBackCannotUpsetATerminal) {
  EXPECT_THAT(mistakes_in_list("1 bad\x1b{}%s name"), ElementsAre(HasSubstr("“bad?{}%s name”")));
}

TEST(DeckText, AMisspeltNameInBracketsIsStillAMistake) {
  EXPECT_THAT(mistakes_in_list("2 [Krakn]"), ElementsAre(HasSubstr("“Krakn”")));
  EXPECT_THAT(mistakes_in_list("2 [[Krakn]]"), ElementsAre(HasSubstr("“Krakn”")));
}

TEST(DeckText, AnyDeckReadsBackAsItWasWritten) {
  game::FastRandom random(1);
  for (int size = kStandardDeckSize; size <= 120; size += 5) {
    const Side side = kSides[random.below(kSides.size())];
    const NamedDeck deck{"3 Kraken # “Zoë’s” {}", side, random_deck(cards(), side, size, random)};
    const DeckReading read = read_deck_list(cards(), deck_file_text(cards(), deck));
    EXPECT_EQ(read.whole("deck.txt"), deck);
    EXPECT_THAT(read.skipped, IsEmpty());
  }
}

TEST(DeckText, Format1LoadsWholeAndANewerOneIsRefused) {
  const std::string file =
      support::contents_of(support::source_path("tests/fixtures/deck-format-1.txt"));
  const NamedDeck deck = read_deck_list(cards(), file).whole("deck.txt").value();
  EXPECT_EQ(deck.name, "Zoë's fleet");
  EXPECT_EQ(deck.cards.size(), 70);
  EXPECT_EQ(deck_file_text(cards(), deck), file);
  EXPECT_THAT(mistakes_in_list(support::replaced(file, "format: 1", "format: 2")),
              ElementsAre(HasSubstr("newer version")));
}

}  // namespace
}  // namespace invaders
