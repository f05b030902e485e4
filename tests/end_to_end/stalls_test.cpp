// A real server that is held up, by its disk, its database or a signal.

#include <csignal>

#include <gmock/gmock.h>

#include "server/postgres/schema.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/postgres.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using testing::HasSubstr;

constexpr std::string_view kPaused = "Play is paused";

class OddDisk : public testing::Test {
 protected:
  std::string health() const {
    return support::reply_from(metrics, "GET /health HTTP/1.0\r\n\r\n");
  }

  support::TempDir folder;
  std::filesystem::path stall = folder.path() / "stall";
  std::filesystem::path data = folder.path() / "new" / "data";
  std::string metrics = support::free_address();
  Process server{Words{"env", std::string("LD_PRELOAD=") + ODD_DISK_LIBRARY,
                       "ODD_DISK_STALL=" + stall.string(), "ASAN_OPTIONS=verify_asan_link_order=0",
                       support::program_path("invaders-server"), "--listen", "127.0.0.1:0",
                       "--data", data, "--metrics", metrics}};
  std::string address = address_of(server);
};

TEST_F(OddDisk, NeedsNoHardLinksAndHasEachNewFolderSynced) {
  EXPECT_TRUE(std::filesystem::exists(data / "server.pem"));
  for (const auto& synced : {data, data.parent_path(), folder.path()}) {
    EXPECT_THAT(server.errors(), HasSubstr("synced " + synced.string() + "\n"));
  }
}

TEST_F(OddDisk, ThatStallsIsAPauseForPlayersAndForHealth) {
  Match match(address, {"--clock", "1+0"});
  folder.write("stall", "");
  match.ada->type("2");
  match.bob->await(kPaused);
  EXPECT_TRUE(eventually([&] { return health().contains(" 503 "); }));
  std::filesystem::remove(stall);
  match.bob->await("Play goes on.");
  EXPECT_TRUE(eventually([&] { return health().contains(" 200 "); }));
  EXPECT_TRUE(eventually([&] { return match.bob->output().contains("arrived in Eurasia"); }));
}

TEST(Signals, AStoppedServerSaysWhatNoClockCounts) {
  ServerProcess server;
  Match match(server.address);
  server.process.signal(SIGSTOP);
  match.ada->await("Trying again.");
  server.process.signal(SIGCONT);
  match.ada->await("Play goes on.");
  EXPECT_THAT(server.process.errors(), HasSubstr("which no clock counts"));
}

TEST(Signals, AHangUpIsACleanStop) {
  ServerProcess server;
  server.process.signal(SIGHUP);
  EXPECT_EQ(server.process.exit_code(), 0);
  EXPECT_THAT(server.process.errors(), HasSubstr("stopped"));
}

TEST(SilentDatabase, IsAPauseUntilANewConnectionGetsThrough) {
  const support::Postgres postgres;
  const HostedServer server("store = '" + postgres.url() + "'");
  Match match(server.address());
  const auto database =
      server::postgres::open_database(server::postgres::Url::parse(postgres.url()).value()).value();
  const auto backend = static_cast<pid_t>(database->integer(
      "SELECT pid::bigint FROM pg_stat_activity WHERE query LIKE 'SELECT commit_batch%'"));
  ASSERT_GT(backend, 0);
  kill(backend, SIGSTOP);
  const std::shared_ptr<void> woken(nullptr, [&](void*) { kill(backend, SIGCONT); });
  match.ada->type("2");
  match.bob->await(kPaused);
  match.bob->await("Play goes on.");
  EXPECT_TRUE(eventually([&] { return match.bob->output().contains("arrived in Eurasia"); }));
}

TEST(Accepting, AFailureIsLogged) {
  const support::TempDir data;
  const Process server(Words{"prlimit", "--nofile=32"} + server_command(data.path()));
  const std::string port = support::replaced(address_of(server), "127.0.0.1:", "");
  const Process crowd(
      {"bash", "-c", "for _ in {1..32}; do exec {line}<>/dev/tcp/127.0.0.1/$0; done; read -r",
       port},
      support::Keyboard{});
  EXPECT_TRUE(eventually(
      [&] { return server.errors().contains("could not be accepted: Too many open files"); }));
}

}  // namespace
}  // namespace end_to_end
