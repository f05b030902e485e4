// Typing and pasting in the real window.

#include <gmock/gmock.h>

#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using support::Process;

void paste(Screen& screen, const std::string& field, const std::string& text) {
  const Process holder(screen.beside({"xclip", "-quiet", "-selection", "clipboard"}), text);
  ASSERT_TRUE(eventually([&] { return holder.errors().contains("Waiting"); }));
  const std::string before = screen.text_of(field);
  screen.press("ctrl+v");
  ASSERT_TRUE(eventually([&] { return screen.text_of(field) != before; }));
}

class WindowChat : public testing::Test {
 protected:
  Screen host{"host_port = 0\nside = \"invader\"\n"};
  Process guest{cli({"join", host_here(host), "--name", "Bo"}), support::Keyboard{}};
};

TEST_F(WindowChat, KeepsTheKeyboardWhenADialogComesOverIt) {
  host.click("ready");
  guest.await("Choose a zone");
  guest.type("1");
  host.text_of("option:end_turn");
  host.click("tab:chat");
  host.focus_on("say");
  host.type_here("let me");
  guest.type("/takeback");
  host.text_of("dialog");
  host.photograph("chat-under-dialog");
  host.type_here(" see here");
  host.press("Return");
  guest.await("let me see here");
  host.click("decline");
  host.text_of("option:end_turn");
}

TEST_F(WindowChat, APasteKeepsItsEmojiAndIsCutWithAWord) {
  host.type("say", "a");
  paste(host, "say", " 🎲\nЖ" + std::string(350, 'x'));
  EXPECT_EQ(host.text_of("cut"), "Cut at 300 characters");
  host.photograph("chat-cut");
  host.press("Return");
  guest.await("> a 🎲 Ж" + std::string(295, 'x') + "\n");
}

TEST(WindowTyping, ShortcutsGoByTheLetterOnAnotherLayout) {
  Screen screen;
  ASSERT_EQ(Process(screen.beside({"setxkbmap", "fr"})).exit_code(), 0);
  screen.launch();
  screen.click("solo");
  screen.type("name", "old");
  screen.press("ctrl+a");
  screen.type_here("new");
  EXPECT_TRUE(eventually([&] { return screen.text_of("name") == "new"; }));
  screen.press("ctrl+z");
  EXPECT_TRUE(eventually([&] { return screen.text_of("name") == "old"; }));
}

TEST(WindowTyping, AnInviteIsTakenOutOfALongMessage) {
  const std::string invite =
      "invaders://example.org:7845/01abcdefghjkmnpq/0123456789abcdef0123456789abcdef";
  Screen screen;
  screen.click("join");
  paste(screen, "invite", std::string(2000, 'o') + " **" + invite + "**\nat 8?");
  EXPECT_EQ(screen.text_of("invite"), invite);
}

}  // namespace
}  // namespace end_to_end
