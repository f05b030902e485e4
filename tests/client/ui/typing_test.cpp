#include <gmock/gmock.h>

#include "client/ui/widgets/focus.hpp"

namespace ui {
namespace {

using namespace std::chrono_literals;
using enum Edit::Kind;
using Sight = Typing::Sight;

void type(LineEditor& editor, std::u32string_view text) {
  for (const char32_t c : text) editor.apply({Type, c});
}

TEST(LineEditor, CountsCharactersAndKeepsAnEmoji) {
  LineEditor editor("", 4);
  type(editor, U"Ж🎲é山");
  EXPECT_FALSE(editor.was_cut());
  type(editor, U"x");
  EXPECT_EQ(editor.text(), "Ж🎲é山");
  EXPECT_TRUE(editor.was_cut());
}

TEST(LineEditor, APasteIsOneLineAndIsCutAtTheLimit) {
  LineEditor editor("", 9);
  editor.insert("\none\r\ntwo\n");
  EXPECT_EQ(editor.text(), "one two");
  editor.insert("se\u0301ance");
  EXPECT_EQ(editor.text(), "one twos");
  EXPECT_TRUE(editor.was_cut());
}

TEST(LineEditor, AnAccentGoesWithItsLetter) {
  LineEditor editor("Zoe\u0308!", 9);
  editor.apply({Left});
  editor.apply({Backspace});
  EXPECT_EQ(editor.text(), "Zo!");
}

TEST(LineEditor, SelectsAndDeletesByWords) {
  LineEditor editor("one two three", 20);
  editor.apply({.kind = Left, .selects = true, .by_word = true});
  EXPECT_EQ(editor.selection(), "three");
  editor.apply({Home});
  editor.apply({.kind = Delete, .by_word = true});
  EXPECT_EQ(editor.text(), "two three");
}

TEST(LineEditor, UndoesAWordAtATime) {
  LineEditor editor("old", 20);
  editor.apply({SelectAll});
  type(editor, U"new words");
  editor.apply({Undo});
  EXPECT_EQ(editor.text(), "new ");
  editor.apply({Undo});
  EXPECT_EQ(editor.text(), "old");
  editor.apply({Redo});
  EXPECT_EQ(editor.text(), "new ");
}

// The keyboard is in the chat, and then a dialog's button is all that there is to press.
class Chatting : public testing::Test {
 protected:
  Chatting() {
    frame({.key = Key::Tab}, Sight::Clear);
    focus.typing().begin("chat", {"", 20});
    frame({.edit = Edit{Type, 'a'}}, Sight::Clear);
  }

  // Says whether anything but the field got the input.
  bool frame(Input input, Sight sight) {
    input.at = now;
    const bool pressed = focus.begin_frame(input);
    if (sight != Sight::Gone) focus.typing().note_drawn(sight);
    focus.add(sight == Sight::Clear ? Stop{{0, 0, 50, 50}, "chat", Stop::Kind::Field}
                                    : Stop{{90, 0, 50, 50}, "refuse", Stop::Kind::Answer});
    focus.end_frame();
    return pressed || input.key || input.letter != 0;
  }
  bool typing_leaks(Sight sight) {
    frame({}, sight);
    return frame({.letter = 'e', .edit = Edit{Type, 'e'}}, sight) ||
           frame({.key = Key::Space}, sight) || frame({.key = Key::Enter}, sight);
  }

  Focus focus;
  base::Time now;
};

TEST_F(Chatting, ADialogGetsNoKeyUntilThePlayerLeavesTheField) {
  now += 1h;
  EXPECT_FALSE(typing_leaks(Sight::Covered));
  EXPECT_FALSE(frame({.key = Key::Tab}, Sight::Covered));
  EXPECT_TRUE(frame({.key = Key::Enter}, Sight::Covered));
}

TEST_F(Chatting, TheNextScreenGetsNoKeyUntilThePlayerHasPaused) {
  now += Typing::kPauseToNotice - 1ms;
  EXPECT_FALSE(typing_leaks(Sight::Gone));
  now += Typing::kPauseToNotice;
  EXPECT_TRUE(typing_leaks(Sight::Gone));
}

}  // namespace
}  // namespace ui
