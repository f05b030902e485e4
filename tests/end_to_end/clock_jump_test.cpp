// A real server whose system clock is set years forwards and backwards, by libfaketime.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

using testing::ContainsRegex;

class ClockJump : public testing::Test {
 protected:
  ClockJump() {
    set_year("2030");
    start("127.0.0.1:0");
  }

  void set_year(const std::string& year) const {
    folder.write("date", "@" + year + "-06-01 12:00:00\n");
  }

  void start(const std::string& listen) {
    const Words fake_date{"env", std::string("LD_PRELOAD=") + FAKETIME_LIBRARY,
                          "FAKETIME_TIMESTAMP_FILE=" + (folder.path() / "date").string(),
                          "FAKETIME_NO_CACHE=1", "DONT_FAKE_MONOTONIC=1",
                          "FAKETIME_FORCE_MONOTONIC_FIX=0",
                          // AddressSanitizer otherwise insists on being loaded first.
                          "ASAN_OPTIONS=verify_asan_link_order=0"};
    server.emplace(fake_date + server_command(folder.path() / "data", listen));
    address = address_of(*server);
  }

  // A spectator's arrival is logged with the date that the server sees.
  void expect_server_in(const std::string& year, const std::string& invite) const {
    Process(cli({"watch", invite})).await("The next hero is");
    EXPECT_THAT(server->errors(), ContainsRegex(year + "-06-01 [^\n]*a spectator arrives"));
  }

  static void expect_about_three_hours_each(Match& match) {
    match.ada.run({"join", match.invite}).await(kFirstQuestion);
    EXPECT_THAT(match.ada->output(),
                ContainsRegex("Time left: Invader 3:00:00, Mankind (3:00:00|2:[45].:..)\\."));
  }

  support::TempDir folder;
  std::optional<Process> server;
  std::string address;
};

TEST_F(ClockJump, MovesNoGameClock) {
  Match match(address, {"--clock", "180+0"});
  for (const std::string year : {"2037", "2011"}) {
    set_year(year);
    expect_server_in(year, match.invite);
    expect_about_three_hours_each(match);
  }
}

TEST_F(ClockJump, MovesNoGameClockWhileTheServerIsDown) {
  Match match(address, {"--clock", "180+0"});
  for (const std::string year : {"2037", "2011"}) {
    server->signal(SIGTERM);
    ASSERT_EQ(server->exit_code(), 0) << server->errors();
    set_year(year);
    start(address);
    expect_server_in(year, match.invite);
    expect_about_three_hours_each(match);
  }
}

TEST_F(ClockJump, DeletesNoRecord) {
  output_of(cli({"host", address, "--opponent", "random", "--bot", "random"}));
  for (const std::string year : {"2030", "2037"}) {
    server->signal(SIGTERM);
    ASSERT_EQ(server->exit_code(), 0);
    set_year(year);
    start(address);
    output_of(cli({"host", address, "--opponent", "random", "--bot", "random"}));
  }
  EXPECT_THAT(output_of(server_command(folder.path() / "data") + Words{"records"}),
              testing::HasSubstr("3 records"));
}

TEST_F(ClockJump, MovesNoDeadline) {
  Person cleo("Cleo");
  const std::string unfilled = invite_of(cleo.run({"host", address, "--side", "mankind"}));
  cleo->signal(SIGKILL);
  Match match(address);
  match.bob->signal(SIGKILL);
  match.ada->await("Bob is away.");

  for (const std::string year : {"2037", "2011"}) {
    set_year(year);
    expect_server_in(year, match.invite);
    match.ada.run({"join", match.invite}).await(kFirstQuestion);
    EXPECT_THAT(match.ada->output(), ContainsRegex("can be claimed in (2:00|[01]:..)\\."));
    match.ada->type("/claim");
    match.ada->await("The win cannot be claimed yet.");
    Process(cli({"watch", unfilled})).await("Cleo is away.");
  }
}

}  // namespace
}  // namespace end_to_end
