#include "client/languages/languages.hpp"

#include <regex>
#include <set>

#include <fmt/args.h>
#include <gmock/gmock.h>

#include "client/games/invaders/cli/table_text.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "tests/client/lessons.hpp"
#include "tests/support/process.hpp"

namespace client {
namespace {

using support::Process;
using support::source_path;

// Which arguments a text shows. Throws if it cannot be formatted.
std::set<char> arguments_in(const std::string& text) {
  fmt::dynamic_format_arg_store<fmt::format_context> marks;
  for (char mark = 1; mark < '\t'; ++mark) marks.push_back(mark);
  std::set<char> shown;
  for (const char each : fmt::vformat(text, marks)) {
    if (each > 0 && each < '\t') shown.insert(each);
  }
  return shown;
}

class Catalogues : public testing::TestWithParam<Language> {
 protected:
  void TearDown() override { set_language(Language::English); }

  std::string catalogue =
      source_path(fmt::format("client/languages/{}.po", kLanguageCodes[GetParam()]));
};

TEST_P(Catalogues, HoldEveryStringOfTheSourceAndNoOther) {
  Process extract({source_path("client/languages/extract")});
  ASSERT_EQ(extract.exit_code(), 0) << extract.errors();
  ASSERT_THAT(extract.output(), testing::HasSubstr("Learn to play"));
  const support::TempDir folder;
  Process compare({"msgcmp", catalogue, folder.write("source.pot", extract.output())});
  EXPECT_EQ(compare.exit_code(), 0) << "./run translate adds what is missing";
  EXPECT_EQ(extract.errors() + compare.errors(), "");
}

TEST_P(Catalogues, ShowTheSameArgumentsAsTheEnglish) {
  Process unwrapped({"msgcat", "--no-wrap", catalogue});
  ASSERT_EQ(unwrapped.exit_code(), 0);
  std::istringstream lines(std::regex_replace(unwrapped.output(), std::regex("\"\n\""), ""));
  std::string english;
  int compared = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("msgid")) english = line;
    if (!line.starts_with("msgstr")) continue;
    std::set<char> shown = arguments_in(line);
    if (line.starts_with("msgstr[0]")) shown.insert(1);  // a singular may leave the count out
    EXPECT_EQ(shown, arguments_in(english)) << line;
    ++compared;
  }
  EXPECT_GT(compared, 800);
}

TEST_P(Catalogues, TranslateEveryCardsTextAndTheLogButNoName) {
  const invaders::CardSet& set = *invaders::bundled_card_set();
  for (const invaders::CardId id : set.ids()) {
    set_language(Language::English);
    const std::string english = card_text(set, id);
    set_language(GetParam());
    EXPECT_TRUE(english.empty() || card_text(set, id) != english) << english;
  }
  Lesson lesson(invaders::Side::Invader);
  follow_the_guide(lesson);
  const std::string log = cli::look_up(lesson.table(), "log").value();
  EXPECT_THAT(log, testing::HasSubstr("Anthraxus"));
  EXPECT_THAT(log, testing::Not(testing::ContainsRegex("played|drew|drained|Mankind")));
}

TEST_P(Catalogues, PickPluralsByTheirOwnRule) {
  set_language(GetParam());
  const auto noun = [](int count) { return base::tr_n("{} token", "{} tokens", count).substr(1); };
  EXPECT_EQ(noun(0), noun(GetParam() == Language::French ? 1 : 2));
  EXPECT_NE(base::tr_n("a card", "{} cards", 1), "a card");
}

INSTANTIATE_TEST_SUITE_P(Languages, Catalogues,
                         testing::Values(Language::German, Language::Dutch, Language::French),
                         [](const auto& each) { return std::string(kLanguageCodes[each.param]); });

TEST(Languages, TheFirstOfOursInTheSystemsListIsTaken) {
  EXPECT_EQ(first_known("de_AT.UTF-8"), Language::German);
  EXPECT_EQ(first_known("fy:nl_BE@euro:fr"), Language::Dutch);
  for (const char* other : {"", "C.UTF-8", "pl_PL", "frr"})
    EXPECT_EQ(first_known(other), Language::English) << other;
}

TEST(Languages, AnAccentedLetterIsCapitalisedToo) {
  EXPECT_EQ(base::capitalised("éliminez"), "Éliminez");
  EXPECT_EQ(base::capitalised("−1"), "−1");
}

}  // namespace
}  // namespace client
