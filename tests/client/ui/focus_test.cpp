#include "client/ui/widgets/focus.hpp"

#include <gmock/gmock.h>

namespace ui {
namespace {

using StopKind = Stop::Kind;

class Keyboard : public testing::Test {
 protected:
  Keyboard() { frame({}); }

  // Says whether the focus was pressed.
  bool frame(Input input) {
    const bool pressed = focus.begin_frame(input);
    left_over = input.key;
    for (const Stop& stop : stops) focus.add(stop);
    focus.end_frame();
    return pressed;
  }

  std::string after(std::initializer_list<Key> keys) {
    for (const Key key : keys) frame({.key = key});
    return focus.current() ? focus.current()->name : "";
  }

  std::vector<Stop> stops{{{0, 0, 50, 50}, "menu", StopKind::Control},
                          {{100, 0, 50, 50}, "enemy", StopKind::Reading},
                          {{0, 100, 50, 50}, "first", StopKind::Answer},
                          {{100, 100, 50, 50}, "second", StopKind::Answer},
                          {{200, 100, 50, 50}, "chat", StopKind::Field}};
  Focus focus;
  std::optional<Key> left_over;
};

TEST_F(Keyboard, TabStartsOnAnAnswerAndGoesRoundTheControls) {
  EXPECT_EQ(after({Key::Tab}), "first");
  EXPECT_EQ(after({Key::Tab, Key::Tab, Key::Tab}), "menu");
  EXPECT_EQ(after({Key::BackTab}), "chat");
}

TEST_F(Keyboard, ArrowsAlsoReachWhatIsOnlyToBeRead) {
  EXPECT_EQ(after({Key::Down, Key::Right, Key::Up}), "enemy");
  EXPECT_EQ(after({Key::Up}), "enemy");
  EXPECT_FALSE(frame({.key = Key::Enter}));
}

TEST_F(Keyboard, AFieldKeepsItsOwnKeys) {
  EXPECT_EQ(after({Key::Tab, Key::Right, Key::Right, Key::Left}), "chat");
  EXPECT_EQ(left_over, Key::Left);
  EXPECT_FALSE(frame({.key = Key::Enter}));
  EXPECT_EQ(left_over, Key::Enter);
}

TEST_F(Keyboard, EscapeLeavesAFieldAndOnlyThenGoesBack) {
  EXPECT_EQ(after({Key::Tab, Key::Right, Key::Right, Key::Escape}), "");
  EXPECT_EQ(left_over, std::nullopt);
  after({Key::Escape});
  EXPECT_EQ(left_over, Key::Escape);
}

TEST_F(Keyboard, ANewQuestionTakesTheFocusButNotADoubleEnter) {
  after({Key::Tab});
  EXPECT_TRUE(frame({.key = Key::Enter}));
  stops = {stops[0], {{300, 300, 50, 50}, "zone", StopKind::Answer}};
  frame({});
  EXPECT_EQ(after({}), "zone");
  EXPECT_FALSE(frame({.key = Key::Enter, .is_repeat = true}));
  EXPECT_TRUE(frame({.key = Key::Enter}));
}

TEST_F(Keyboard, TheMouseTakesOver) {
  after({Key::Tab});
  frame({.pointer = {40, 40}});
  EXPECT_FALSE(focus.is_in_use());
  EXPECT_FALSE(frame({.pointer = {40, 40}, .key = Key::Enter}));
}

}  // namespace
}  // namespace ui
