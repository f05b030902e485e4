// The Windows programs as a player gets them, against the Linux ones.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/club/club_member.hpp"
#include "tests/end_to_end/window/window_support.hpp"
#include "tests/end_to_end/wine/wine_pc.hpp"

namespace end_to_end {
namespace {

namespace fs = std::filesystem;
using support::eventually;
using testing::HasSubstr;

std::string only_replay_in(const fs::path& profile) {
  const std::vector<fs::path> files(fs::directory_iterator(profile / "replays"), {});
  EXPECT_EQ(files.size(), 1);
  return files.at(0);
}

std::string without_returns(std::string text) {
  std::erase(text, '\r');
  return text;
}

class OnWindows : public testing::Test {
 protected:
  // The game is killed at its first decision, and started again.
  void play_with_a_kill(Screen& opponent) {
    screen.click("ready");
    opponent.click("ready");
    ASSERT_TRUE(
        eventually([&] { return screen.shows("option:zone") || opponent.shows("option:zone"); }));
    screen.program().signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return opponent.shows("banner"); }));
    pc.launch_game();
    ASSERT_TRUE(eventually([&] { return !opponent.shows("banner"); }));

    EXPECT_GT(play_to_the_end({&screen, &opponent}), 3);
    EXPECT_NE(screen.result()->starts_with("Victory!"), opponent.result()->starts_with("Victory!"));
    for (const Screen* each : {&screen, &opponent})
      EXPECT_TRUE(comes_to_say(*each, "note", std::string(kVerified)));
    screen.photograph("windows_result");
  }

  WinePc pc;
  Screen& screen = pc.screen();
};

TEST_F(OnWindows, TheGameHostsALinuxGuestAndEachOpensTheOthersReplay) {
  pc.launch_game();
  Screen guest;
  guest.follow_link(host_here(screen));
  ASSERT_NO_FATAL_FAILURE(play_with_a_kill(guest));

  pc.launch_game({only_replay_in(guest.profile())});
  guest.launch({only_replay_in(pc.data())});
  for (Screen* each : {&screen, &guest}) each->click("step_on");

  // Wine turns a file's access list into these, and gives the group whatever the owner has.
  for (const char* key : {"host.pem", "identity.toml"}) {
    const fs::perms permissions = fs::status(pc.data() / key).permissions();
    EXPECT_EQ(permissions & fs::perms::others_all, fs::perms::none) << key;
  }
}

TEST_F(OnWindows, TheGameJoinsALinuxHost) {
  Screen host("host_port = 0\n");
  pc.launch_game({host_here(host)});
  screen.click("accept");
  play_with_a_kill(host);
}

TEST_F(OnWindows, AGameBegunOnEitherSystemGoesOnFromItsProfileOnTheOther) {
  Screen other("side = 'invader'\nfull_screen = true\n");
  other.click("solo");
  other.click("submit");
  const std::string first_card = other.text_of("option:play");
  other.program().signal(SIGKILL);
  pc.launch_game({"--profile", other.profile()});
  EXPECT_EQ(screen.text_of("option:play"), first_card);
  for (const char* step : {"menu", "leave", "forget", "accept", "solo"}) screen.click(step);
  EXPECT_TRUE(fs::is_empty(other.profile() / "tables"));

  screen.click("submit");
  const std::string second_card = screen.text_of("option:play");
  screen.program().signal(SIGKILL);
  screen.program().exit_code();
  other.launch();
  EXPECT_EQ(other.text_of("option:play"), second_card);
}

TEST_F(OnWindows, EachBoardGameIsPlayedIntoItsSecondRound) {
  pc.launch_game();
  for (const char* game : {"game:mars", "game:aliens"}) {
    for (const char* step : {"solo", game, "submit"}) screen.click(step);
    play_until(screen, [&] {
      return screen.result() || std::ranges::any_of(screen.texts_of("round"), [](const auto& text) {
               return text.contains("Round 2");
             });
    });
    screen.photograph(std::string("windows_") + game);
    if (!screen.result()) {
      for (const char* step : {"menu", "concede", "accept"}) screen.click(step);
    }
    EXPECT_THAT(screen.text_of("result"), HasSubstr("The game ended in round"));
    screen.click("accept");
  }
}

TEST_F(OnWindows, TheGameJoinsTheClubOfAWindowsServerAndPlaysARatedGame) {
  const support::TempDir folder;
  Words serve = server_command(folder.path() / "data");
  serve.front() = pc.installed("invaders-server.exe");
  const Process server(pc.command(serve));
  const std::string address = without_returns(address_of(server));
  ClubMember bob("Bob", address);

  pc.launch_game();
  screen.click("find");
  screen.type("server", address);
  for (const char* step : {"show_tables", "sign_in"}) screen.click(step);
  screen.type("handle", "Ada");
  for (const char* step : {"apply", "close"}) screen.click(step);
  bob.starts("challenge", Words{"Ada", "--rated"} + as_a_bot());
  for (const char* step : {"own:play", "menu", "concede", "accept"}) screen.click(step);
  EXPECT_TRUE(comes_to_say(screen, "result", "Your rating: 1338"));
}

TEST_F(OnWindows, TheTerminalClientAndTheServerAgreeWithThoseOfLinux) {
  for (const char* game : {"invaders", "mars", "aliens"}) {
    const Words sim{"sim",    "--game", game,    "--games",    "1",
                    "--seed", "7",      "--log", "--language", "fr"};
    const auto log_of = [](const Words& command) {
      const std::string all = without_returns(output_of(command));
      return all.substr(0, all.rfind("\n\n"));  // the totals after it say how long it took
    };
    const std::string log = log_of(cli(sim));
    EXPECT_THAT(log, HasSubstr("é"));
    EXPECT_EQ(log_of(pc.cli(sim)), log) << game;
  }

  const support::TempDir folder;
  Words serve = server_command(folder.path() / "données");
  serve.front() = pc.installed("invaders-server.exe");
  const Process server(pc.command(serve));
  const std::string address = without_returns(address_of(server));
  serve.at(2) = address;
  serve.at(4) = folder.path() / "second";
  EXPECT_THAT(complaint_of(pc.command(serve)), HasSubstr("is in use"));

  Process host(cli({"host", address, "--side", "invader", "--bot", "random"}));
  Process guest(pc.cli({"join", invite_of(host), "--name", "Ζωή"}), support::Keyboard{});
  guest.await(kFirstQuestion);
  guest.type("/say ¡Ärger! 🙂");
  host.await("<Ζωή> ¡Ärger! 🙂");
}

TEST_F(OnWindows, TheInstallerRegistersTheGameAndTheUninstallerLeavesOnlyThePlayersFiles) {
  const fs::path shortcut =
      pc.in_app_data("Roaming/Microsoft/Windows/Start Menu/Programs/Invaders Online.lnk");
  EXPECT_TRUE(fs::exists(shortcut));
  EXPECT_TRUE(fs::exists(pc.installed("licences/openssl.txt")));

  // Windows looks in both of these, and Wine only in the second.
  output_of(pc.command(
      {"reg", "copy", R"(HKCU\Software\Classes)", R"(HKLM\Software\Classes)", "/s", "/f"}));

  // A link opens the game, which takes its seat at a server that it has met.
  const ServerProcess server;
  const std::string replay = pc.data() / "été.replay";
  output_of(pc.cli(
      {"host", server.address, "--bot", "random", "--opponent", "random", "--save", replay}));
  Process host(cli({"host", server.address, "--bot", "random", "--name", "Ada"}));
  output_of(screen.beside(pc.command({"start", invite_of(host)})));
  host.await("Player");
  const Words uninstall = screen.beside(pc.command({pc.installed("uninstall.exe"), "/S"}));
  const Words end_game = screen.beside(pc.command({"taskkill", "/f", "/im", "invaders.exe"}));
  output_of(end_game);

  output_of(screen.beside(pc.command({"start", "/unix", replay})));
  output_of(end_game);  // which fails if the replay has opened no game

  // An upgrade and the uninstaller both leave a file that the user has put among the game's.
  const fs::path own = pc.installed("deploy/server - Copy.toml");
  fs::copy_file(pc.installed("deploy/server.toml"), own);
  EXPECT_THAT(support::contents_of(own), HasSubstr("\n#data = 'C:\\Invaders'\n"));
  pc.install();
  EXPECT_TRUE(fs::exists(shortcut));

  output_of(uninstall);
  ASSERT_TRUE(eventually([&] { return !fs::exists(shortcut); }));
  const std::vector<fs::path> left(fs::recursive_directory_iterator(pc.installed("")), {});
  EXPECT_THAT(left, testing::ElementsAre(own.parent_path(), own));
  const Words scheme = pc.command({"reg", "query", R"(HKCU\Software\Classes\invaders)"});
  EXPECT_TRUE(eventually([&] { return Process(scheme).exit_code() == 1; }));
  EXPECT_TRUE(fs::exists(replay));
  EXPECT_TRUE(fs::exists(pc.data() / "identity.toml"));
  EXPECT_TRUE(fs::exists(pc.in_app_data("Roaming/invaders-online/settings.toml")));
}

}  // namespace
}  // namespace end_to_end
