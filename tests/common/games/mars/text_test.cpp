#include "common/games/mars/text/prompt_text.hpp"
#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {

namespace {

TEST(MarsText, AMoveIntoAnEnemysSquareSaysThatItIsAFight) {
  const Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 5)}}});
  const Ask ask = table.asking().value();
  const View view = view_of(table.state(), Player{Humans});
  const auto text = [&](Square square) {
    return option_text(table.content(), view, ask.prompt, {Step::Move, square});
  };
  EXPECT_THAT(text(at(4, 5)), testing::EndsWith(" and fight"));
  EXPECT_THAT(text(at(4, 3)), Not(testing::HasSubstr("fight")));
}

}  // namespace

}  // namespace mars::test
