#include <gmock/gmock.h>

#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

class OwnContent : public testing::TestWithParam<const char*> {};

TEST_P(OwnContent, IsPickedInTheWindowAndReachesTheGuest) {
  const support::TempDir folder;
  const std::filesystem::path file =
      folder.write("mine.toml", "format = 1\nextends = \"bundled\"\nname = \"Mine\"\n");
  Screen host;
  Screen guest;
  host.click("host");
  host.click(std::string("game:") + GetParam());
  host.click("card_set");
  host.type("path", file);
  host.click("open_file");
  EXPECT_EQ(host.text_of("card_set"), "Mine");
  host.photograph(std::string("host_form_") + GetParam());
  host.type("port", "0");
  host.type("address", "127.0.0.1");
  host.click("submit");
  guest.follow_link(host.text_of("invite"));
  EXPECT_EQ(guest.text_of("custom_cards"), "Custom cards: Mine");
}

INSTANTIATE_TEST_SUITE_P(Window, OwnContent, testing::Values("mars", "aliens"),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace
}  // namespace end_to_end
