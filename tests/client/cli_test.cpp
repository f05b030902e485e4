#include <sstream>

#include <gmock/gmock.h>

#include "client/games/invaders/cli/card_reference.hpp"
#include "client/games/invaders/cli/player.hpp"
#include "tests/client/table_for_two.hpp"
#include "tests/support/files.hpp"

namespace cli {
namespace {

using invaders::Option;
using invaders::Zone;
using testing::HasSubstr;

client::InvadersModel opening() {
  client::TableForTwo table;
  table.begin();
  return table.bob.table();
}

class Typing : public testing::Test {
 protected:
  std::optional<Option> type(std::string_view line) {
    player.ask(table, {});
    const std::optional<game::OptionIndex> index = player.read_answer(table, line);
    return index ? std::optional(table.option_at(*index)) : std::nullopt;
  }

  client::InvadersModel table = opening();
  std::ostringstream out;
  InvadersPlayer player{out};
};

TEST_F(Typing, NumbersTheOptions) {
  EXPECT_EQ(type(" 2\r"), Option::pick(Zone::Eurasia));
  EXPECT_THAT(out.str(), HasSubstr("2. Eurasia"));
}

TEST_F(Typing, AsksAgainAfterAnythingElse) {
  for (const char* line : {"0", "4", "1x", "", "yes", "Table"}) EXPECT_EQ(type(line), std::nullopt);
  EXPECT_EQ(type("3"), Option::pick(Zone::Africa));
  EXPECT_THAT(out.str(), HasSubstr("Type a number from 1 to 3"));
  EXPECT_THAT(out.str(), HasSubstr("Eurasia (power 5)"));
}

TEST_F(Typing, I10_3_AsksBeforeALosingMove) {
  table.briefing->offers[0].loses = true;
  EXPECT_EQ(type("1"), std::nullopt);
  EXPECT_EQ(type("2"), Option::pick(Zone::Eurasia));
  EXPECT_EQ(type("1"), std::nullopt);
  EXPECT_EQ(type("yes"), Option::pick(Zone::PacificRim));
}

TEST(CardReference, InTheDocsIsUpToDate) {
  EXPECT_TRUE(support::contents_of(support::source_path("docs/cards.md")) ==
              card_reference(*invaders::bundled_card_set()))
      << "run: ./run cli cards list --markdown > docs/cards.md";
}

}  // namespace
}  // namespace cli
