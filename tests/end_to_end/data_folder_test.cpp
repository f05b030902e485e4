// A real server whose disk is full, or whose data folder is not fit to use.

#include <csignal>

#include <gmock/gmock.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include "server/store/sqlite_schema.hpp"
#include "server/store/sqlite_store.hpp"
#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kCannotSave = "Play is paused, because the server cannot save.";

// No file can be written past this size.
void limit_files(const Process& process, rlim_t bytes) {
  rlimit limit{};
  ASSERT_EQ(prlimit(process.pid(), RLIMIT_FSIZE, nullptr, &limit), 0);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  ASSERT_EQ(prlimit(process.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

// Room for the log, but not for a page of the database.
void fill_disk(const Process& server) { limit_files(server, 4000); }

TEST(FullDisk, PausesPlayWithAMessageAndTheMatchThenEndsVerified) {
  const ServerProcess server;
  Match match(server.address);
  fill_disk(server.process);
  match.ada->type("2");
  match.ada->await(kCannotSave);
  match.bob->await(kCannotSave);
  EXPECT_THAT(complaint_of(cli({"host", server.address})), HasSubstr(kCannotSave));
  EXPECT_THAT(match.ada->output() + match.bob->output(), Not(HasSubstr("arrived in Eurasia")));
  EXPECT_THAT(server.process.errors(), HasSubstr("play is paused"));

  limit_files(server.process, RLIM_INFINITY);
  match.ada->await("Play goes on.");
  match.bob->await("arrived in Eurasia");
  for (Person* person : {&match.ada, &match.bob}) {
    person->run({"join", match.invite, "--bot", "random"}).await("arrived in Eurasia");
  }
  for (Person* person : {&match.ada, &match.bob}) {
    EXPECT_EQ((*person)->exit_code(), 0) << (*person)->errors();
    EXPECT_THAT((*person)->output(), HasSubstr(kVerified));
  }
}

TEST(FullDisk, AServerKilledWhilePausedAsksTheUnsavedQuestionAgain) {
  ServerProcess server;
  Match match(server.address);
  fill_disk(server.process);
  match.ada->type("2");
  match.ada->await(kCannotSave);
  server.process.signal(SIGKILL);
  ASSERT_EQ(server.process.exit_code(), std::nullopt);

  const Process restarted(server_command(server.data.path(), server.address));
  match.ada->await(kFirstQuestion);
  match.ada->type("3");
  match.bob->await("arrived in Africa");
  match.ada->type("/concede");
  match.ada->await(kVerified);
  match.bob->await(kVerified);
}

TEST(DataFolder, ASecondServerIsRefusedAndTheFirstPlaysOn) {
  const ServerProcess server;
  Match match(server.address);
  EXPECT_THAT(complaint_of(server_command(server.data.path())),
              HasSubstr("another server or window is using " + server.data.path().string()));
  match.ada->type("2");
  match.bob->await("arrived in Eurasia");
}

// A data folder with a match in it, left by a server that was stopped.
class StoppedServer : public testing::Test {
 protected:
  StoppedServer() {
    const Match match(server.address);
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.exit_code(), 0);
  }

  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = support::contents_of(database);
    ASSERT_FALSE(before.empty());
    EXPECT_THAT(complaint_of(server_command(server.data.path())),
                AllOf(HasSubstr(database.string()), HasSubstr("left as it is"), HasSubstr(cause)));
    EXPECT_TRUE(support::contents_of(database) == before);
  }

  ServerProcess server;
  fs::path database = server.data.path() / server::kDatabaseName;
};

TEST_F(StoppedServer, ADamagedDatabaseIsRefusedUntouched) {
  constexpr std::size_t kPageBytes = 4096;
  std::string bytes = support::contents_of(database);
  bytes.replace(2 * kPageBytes, kPageBytes, kPageBytes, 'x');
  server.data.write(server::kDatabaseName, bytes);
  expect_refused_untouched("damaged");
}

TEST_F(StoppedServer, ADatabaseThatWasCutShortIsRefusedUntouched) {
  fs::resize_file(database, fs::file_size(database) / 2);
  expect_refused_untouched("malformed");
}

TEST_F(StoppedServer, AFileThatIsNoDatabaseIsRefusedUntouched) {
  server.data.write(server::kDatabaseName, std::string(5000, 'x'));
  expect_refused_untouched("not a database");
}

TEST_F(StoppedServer, ANewerDatabaseIsRefusedUntouched) {
  const std::string newer = std::to_string(server::sqlite::kFormat + 1);
  sqlite3* handle = nullptr;
  ASSERT_EQ(sqlite3_open(database.c_str(), &handle), SQLITE_OK);
  const std::string pragma = "PRAGMA user_version = " + newer;
  EXPECT_EQ(sqlite3_exec(handle, pragma.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(handle);
  expect_refused_untouched("it is in format " + newer);
}

}  // namespace
}  // namespace end_to_end
