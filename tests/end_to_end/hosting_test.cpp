// One real server, as its operator meets it.

#include <csignal>
#include <sstream>

#include <gmock/gmock.h>

#include "common/platform/files.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/support/loopback.hpp"

namespace end_to_end {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<json> objects_in(const std::string& lines) {
  std::vector<json> all;
  std::istringstream in(lines);
  for (std::string line; std::getline(in, line);) all.push_back(json::parse(line));
  return all;
}

TEST(Hosting, FlagsOverrideTheFileAndAWrongKeyIsNamed) {
  const support::TempDir folder;
  const Words base = server_command(folder.path());
  const Process server(base + Words{"--config", folder.write("a", "listen = '192.0.2.1:1'")});
  EXPECT_THAT(server.first_line(), StartsWith("listening on 127.0.0.1:"));
  EXPECT_THAT(complaint_of(base + Words{"--config", folder.write("b", "\nlissen = 1")}),
              HasSubstr("b:2: there is no key 'lissen'"));
}

TEST(Hosting, AMistypedFlagDoesNotPrintAPassword) {
  const support::TempDir folder;
  EXPECT_THAT(
      complaint_of(server_command(folder.path()) + Words{"--stor", "postgres://a:secret@b"}),
      AllOf(HasSubstr("--stor"), Not(HasSubstr("secret"))));
}

TEST(Hosting, ServesHealthAndMetrics) {
  const HostedServer server;
  EXPECT_THAT(server.page("/health"), StartsWith("HTTP/1.0 200"));
  EXPECT_THAT(server.page("/tables"), StartsWith("HTTP/1.0 404"));
  EXPECT_THAT(support::reply_from(server.metrics_address(), "POST /health HTTP/1.0\r\n\r\n"),
              StartsWith("HTTP/1.0 405"));
  EXPECT_EQ(server.page("/" + std::string(20'000, 'x')), "");
  const Match match(server.address());
  EXPECT_TRUE(server.reaches("invaders_matches", 1));
  EXPECT_EQ(server.metric("invaders_connections"), 2);

  const support::TempDir data;
  EXPECT_THAT(complaint_of({support::program_path("invaders-server"), "--listen", "127.0.0.1:0",
                            "--data", data.path(), "--metrics", server.metrics_address()}),
              HasSubstr("cannot serve metrics on " + server.metrics_address()));
}

TEST(Hosting, TheLogCanBeJsonAndHoldsNoSecret) {
  HostedServer server("log = { json = true, verbose = true }");
  Person ada("Ada");
  const std::string invite = invite_of(ada.run({"host", server.address(), "--password", "sesame",
                                                "--opponent", "random", "--bot", "random"}));
  ASSERT_EQ(ada->exit_code(), 0);
  server.stop(SIGTERM);
  EXPECT_EQ(server.process().exit_code(), 0);

  const std::string log = support::contents_of(server.data() / "server.log");
  EXPECT_EQ(objects_in(log).back()["message"], "stopped");
  EXPECT_THAT(log, AllOf(HasSubstr("won by"), Not(HasSubstr("sesame")), Not(HasSubstr("Ada")),
                         Not(HasSubstr(invite.substr(invite.rfind('/') - 16, 16)))));
}

TEST(Hosting, AnOperatorClosesATableAndSeesTheRefusals) {
  const HostedServer server;
  const Match match(server.address());
  EXPECT_THAT(complaint_of(server.command({"close", "2"})), HasSubstr("there is no table 2"));
  output_of(server.command({"close", "1"}));
  EXPECT_TRUE(support::eventually([&] {
    return server.page("/metrics").contains("{code=\"TABLE_CLOSED\",share=\"NO_SHARE\"} 2");
  }));
  EXPECT_EQ(server.metric("invaders_tables"), 0);
  EXPECT_GT(server.metric("invaders_loop_lag_seconds"), 0);
}

TEST(Hosting, TheNumberOfAClosedTableNamesNoOtherAfterARestart) {
  HostedServer server;
  {
    const Match first(server.address());
    output_of(server.command({"close", "1"}));
    ASSERT_TRUE(support::eventually([&] { return server.metric("invaders_tables") == 0; }));
  }
  server.stop(SIGTERM);
  server.start();
  const Match second(server.address());
  EXPECT_THAT(complaint_of(server.command({"close", "1"})), HasSubstr("there is no table 1"));
  output_of(server.command({"close", "2"}));
}

TEST(Hosting, AnOperatorListsAnnouncesAndBans) {
  const HostedServer server;
  Match match(server.address());
  const json table = objects_in(output_of(server.command({"tables", "--json"}))).front();
  EXPECT_EQ(table["stage"], "playing");
  const json& bob = table["players"][0];
  EXPECT_EQ(bob["name"], "Bob");
  EXPECT_EQ(bob["address"], "127.0.0.1");

  output_of(server.command({"announce", "Restart at {} 100%"}));
  match.ada->await("[server] Restart at {} 100%");
  output_of(server.command({"ban", bob["key"], "--reason", "Stalling", "--days", "2"}));
  EXPECT_NE(match.bob->exit_code(), 0);
  EXPECT_THAT(match.bob->errors(), HasSubstr("You are banned from this server: Stalling"));
  EXPECT_THAT(output_of(server.command({"bans"})), AllOf(HasSubstr("until"), HasSubstr("1 ban")));

  output_of(server.command({"unban", bob["key"]}));
  EXPECT_TRUE(support::eventually(
      [&] { return Process(match.bob.command({"tables", server.address()})).exit_code() == 0; }));
  EXPECT_THAT(complaint_of(server.command({"ban", "Bob"})), HasSubstr("'Bob' is no IP address"));
  EXPECT_THAT(complaint_of(server.command({"announce", "a\nb"})), HasSubstr("one line"));
  EXPECT_THAT(complaint_of(server.command({"tables", "--data", server.data() / "typo"})),
              HasSubstr("has no server's database"));
}

TEST(Hosting, ARecordIsKeptUntilTheConfigurationSaysOtherwise) {
  HostedServer server;
  output_of(cli({"host", server.address(), "--opponent", "random", "--bot", "random"}));
  const auto listed = [&] { return objects_in(output_of(server.command({"records", "--json"}))); };
  const std::string file = server.data() / "game.replay";
  output_of(server.command({"record", listed().front()["record"], file}));
  EXPECT_THAT(output_of(cli({"replay", "verify", file})), HasSubstr(kVerified));

  server.stop(SIGTERM);
  const support::TempDir folder;
  const Process later(server_command(server.data()) +
                      Words{"--config", folder.write("server.toml", "keep_records_days = 0")});
  EXPECT_TRUE(support::eventually([&] { return listed().back()["records"] == 0; }));
}

// What follows the header is no TLS, so each connection ends at once.
TEST(Hosting, OnlyAListedProxyIsBelieved) {
  for (const std::string proxy : {"127.0.0.0/8", "192.0.2.1"}) {
    HostedServer server("log.verbose = true\nproxies = ['" + proxy + "']");
    support::reply_from(server.address(),
                        "PROXY TCP4 203.0.113.9 127.0.0.1 1 2\r\nnot a handshake");
    EXPECT_THAT(server.process().errors(),
                HasSubstr(proxy == "192.0.2.1" ? "from 127.0.0.1" : "from 203.0.113.9"));
  }
}

TEST(Load, PlaysWholeGamesAndLeavesNoTableBehind) {
  const HostedServer server;
  Load load(server.address(), 5, 0ms, 3);
  ASSERT_TRUE(server.reaches("invaders_answers_total", 3000));
  const json figures = load.finish();
  EXPECT_EQ(figures["errors"], 0);
  EXPECT_GT(figures["games"], 5);
  EXPECT_LT(figures["decisions"], figures["answers"]);
  EXPECT_GT(figures["spectators_p99_ms"], 0);
  EXPECT_THAT(figures["bytes_per_decision"].get<double>(),
              AllOf(testing::Gt(50), testing::Lt(300)));
  EXPECT_EQ(output_of(server.command({"tables"})), "0 tables\n");
}

TEST(Load, SaysWhyItCannotBegin) {
  const ServerProcess server;
  EXPECT_THAT(complaint_of(cli({"load", server.address, "--matches", "200"})),
              HasSubstr("too many connections from your address"));
}

// The load then finds its answers gone, which also shows that it can.
TEST(Backup, TakenUnderLoadRestoresWhole) {
  constexpr int kMatches = 50;
  HostedServer server;
  const support::TempDir folder;
  const std::string backup = folder.path() / "backup";
  Load load(server.address(), kMatches, 0ms);
  ASSERT_TRUE(server.reaches("invaders_answers_total", 10'000));
  EXPECT_THAT(output_of(server.command({"backup", backup})), HasSubstr("50 tables"));
  EXPECT_THAT(complaint_of(server.command({"restore", backup})), HasSubstr("Stop it first"));
  ASSERT_TRUE(
      server.reaches("invaders_answers_total", server.metric("invaders_answers_total") + 10'000));
  server.stop(SIGKILL);
  const std::string key = support::contents_of(server.data() / "server.pem");

  fs::remove_all(server.data());
  platform::replace_file(server.data() / "server.pem", "damaged").value();
  output_of(server.command({"restore", backup}));
  EXPECT_TRUE(std::ranges::any_of(fs::directory_iterator(server.data()), [](const auto& each) {
    return support::contents_of(each) == "damaged";
  }));
  server.start();
  EXPECT_EQ(support::contents_of(server.data() / "server.pem"), key);
  EXPECT_THAT(server.process().errors(), HasSubstr("resumed 50 of 50 tables"));
  ASSERT_TRUE(server.reaches("invaders_connections", 2 * kMatches));
  ASSERT_TRUE(server.reaches("invaders_answers_total", 5000));
  const json figures = load.finish();
  EXPECT_GT(figures["lost_answers"], 0);
  EXPECT_EQ(figures["refusals"], 0);
}

}  // namespace
}  // namespace end_to_end
