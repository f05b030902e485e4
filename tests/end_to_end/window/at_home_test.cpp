// A window that hosts behind a real router, in network namespaces.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/home/test_internet.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using testing::HasSubstr;

void host_for_the_internet(Screen& screen) {
  for (const char* step : {"host", "guests:internet"}) screen.click(step);
  screen.photograph("host_for_the_internet");
  screen.click("submit");
}

TEST(WindowAtHome, AGuestOutsideJoinsWithNoManualStepAndComesBackAfterACrash) {
  const TestInternet world;
  Screen host("", world.host.launcher());
  host_for_the_internet(host);
  ASSERT_TRUE(comes_to_say(host, "advice", "Your router has opened the port."));
  host.photograph("router_opened");

  Screen guest("", world.outsider.launcher());
  guest.follow_link(host.text_of("invite"));
  for (Screen* each : {&guest, &host}) each->click("ready");
  host.text_of("option:zone");

  host.program().signal(SIGKILL);
  guest.program().signal(SIGKILL);
  world.router.computer().shell("nft flush chain inet filter prerouting_miniupnpd");
  host.launch();
  ASSERT_TRUE(support::eventually([&] { return world.router.forwards(7845); }));
  guest.launch();
  guest.text_of("menu");

  host.program().signal(SIGTERM);
  EXPECT_EQ(host.program().exit_code(), 0);
  EXPECT_FALSE(world.router.forwards(7845));
}

class RouterAdvice : public testing::TestWithParam<std::string> {};

// The longest advice, in the fullest room.
TEST_P(RouterAdvice, Fits) {
  const Computer provider;
  const HomeRouter router(provider, {"192.168.100.200/24", ""}, HomeRouter::Speaks::Everything);
  const Computer computer(router.computer(), HomeRouter::addresses_for(20));
  Screen host("language = '" + GetParam() + "'\n", computer.launcher());
  for (const char* step : {"host", "game:aliens", "players:6", "guests:internet", "submit"})
    host.click(step);
  ASSERT_TRUE(comes_to_say(host, "advice", "192.168.100.200"));
  EXPECT_THAT(host.text_of("advice"), testing::Not(HasSubstr("Your router")));
  host.photograph("second_router_" + GetParam());
  EXPECT_THAT(host.texts_of("clipped"), testing::IsEmpty());
}

// The links then have their longest labels, in the narrow column.
TEST_P(RouterAdvice, FitsOnceThePortIsOpen) {
  const TestInternet world;
  Screen host("language = '" + GetParam() + "'\n", world.host.launcher());
  host_for_the_internet(host);
  ASSERT_TRUE(comes_to_say(host, "invite", "/or/192.168."));
  host.photograph("router_opened_" + GetParam());
  EXPECT_THAT(host.texts_of("clipped"), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(WindowAtHome, RouterAdvice, testing::Values("de", "fr", "nl"),
                         [](const auto& each) { return each.param; });

TEST(WindowAtHome, AHousemateFindsAListedTableWithoutAnAddress) {
  const TestInternet world(HomeRouter::Speaks::Nothing);
  Screen guest("", world.housemate.launcher());
  for (const char* step : {"find", "show_nearby"}) guest.click(step);
  EXPECT_TRUE(comes_to_say(guest, "list_status", "There are none yet"));

  Screen host("name = 'Ada'\n", world.host.launcher());
  for (const char* step : {"host", "listed:yes", "submit"}) host.click(step);
  EXPECT_THAT(guest.text_of("listed"), HasSubstr("Ada"));
  guest.photograph("nearby_tables");
  guest.click("listed:join");
  guest.click("ready");
  host.click("ready");
  EXPECT_NO_THROW(host.text_of("option:zone"));
}

}  // namespace
}  // namespace end_to_end
