// The page behaves as a page, however it is served.

#include <csignal>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/wire/invite.hpp"
#include "tests/end_to_end/browser/tab.hpp"
#include "tests/end_to_end/cluster.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/support/loopback.hpp"

namespace end_to_end {
namespace {

namespace fs = std::filesystem;
using support::eventually;
using testing::HasSubstr;
using testing::StartsWith;

fs::path built_page() { return fs::path(support::program_path("")).parent_path() / "../../web"; }
std::string port_in(const std::string& address) { return address.substr(address.rfind(':') + 1); }
std::string link_of(const Process& host) { return json::parse(host.first_line()).at("web_invite"); }

// Caddy on loopback, with its own certificate authority.
class Caddy {
 public:
  Caddy(const std::string& sites, const std::string& port, const Words& environment = {})
      : process_(Words{"env", "XDG_DATA_HOME=" + home_.path().string(),
                       "XDG_CONFIG_HOME=" + home_.path().string()} +
                 environment +
                 Words{"caddy", "run", "--adapter", "caddyfile", "--config",
                       home_.write("Caddyfile",
                                   "{\nadmin off\nskip_install_trust\ndefault_bind "
                                   "127.0.0.1\nauto_https disable_redirects\n}\n" +
                                       sites)}) {
    const bool is_https = !sites.starts_with("http:");
    const auto is_ready = [&] {
      return !support::reply_from(":" + port, "GET / HTTP/1.0\r\n\r\n").empty() &&
             (!is_https || process_.errors().contains("certificate obtained"));
    };
    if (!eventually(is_ready))
      throw std::runtime_error("Caddy does not start: " + process_.errors());
  }

 private:
  support::TempDir home_;
  Process process_;
};

class Page : public testing::Test {
 protected:
  Chromium browser{{"--ignore-certificate-errors"}};
  Tab tab{browser};
};

TEST_F(Page, SendsUnderFourMegabytesBeforeTheTableAndNothingButTheIndexTheSecondTime) {
  const ServerProcess server;
  const auto sent = [&] {
    return tab
        .evaluate(
            "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)")
        .get<int>();
  };
  tab.go_to("http://" + server.address);
  for (const char* control : {"solo", "submit"}) tab.click(control);
  tab.text_of("option:zone");
  EXPECT_THAT(sent(), testing::AllOf(testing::Gt(1'000'000), testing::Lt(4'000'000)));
  tab.go_to("about:blank");
  tab.go_to("http://" + server.address);
  tab.text_of("option:zone");
  EXPECT_LT(sent(), 100'000);
}

TEST_F(Page, PlaysAMatchThroughCaddyWithALinkThatTheTerminalTakesToo) {
  const std::string port = port_in(support::free_address());
  const HostedServer server(
      fmt::format("web_url = 'https://localhost:{}'\nweb_proxies = ['127.0.0.1']\n", port));
  const Caddy caddy("import " + support::source_path("deploy/Caddyfile").string(), port,
                    {"DOMAIN=localhost:" + port, "SERVERS=" + server.address()});
  tab.go_to("https://localhost:" + port);
  turn_animations_off(tab);
  for (const char* control : {"host", "submit", "ready"}) tab.click(control);
  const std::string link = tab.text_of("web_invite");
  EXPECT_THAT(link, StartsWith("https://localhost:" + port + "/#"));
  Process guest(cli({"join", link, "--bot", "normal", "--json"}));
  play_until(tab, [&] { return tab.shows("result"); });
  EXPECT_TRUE(tab.comes_to_say("note", "check out"));
  EXPECT_TRUE(result_of(guest).contains("winner"));
}

TEST_F(Page, GoesByHttpsFromAServerWithACertificateAndAsksForAPasswordOnlyIfItMust) {
  const support::TempDir folder;
  const std::string pem = folder.path() / "server.pem";
  output_of({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
             "-keyout", pem, "-out", pem + ".crt"});
  const HostedServer server(fmt::format("key = '{0}'\ncertificate = '{0}.crt'\n", pem));
  const Process host(
      cli({"host", server.address(), "--password", "sesame", "--bot", "normal", "--json"}));
  EXPECT_THAT(link_of(host), StartsWith("https://"));
  tab.go_to(link_of(host));
  tab.click("submit");
  EXPECT_THAT(tab.text_of("error"), HasSubstr("password"));
  tab.type("password", "sesame");
  tab.click("submit");
  tab.click("ready");
  tab.text_of("menu");
}

TEST_F(Page, TellsAGuestThatItCameUnprotectedAndStillCopies) {
  const HostedServer server("web_plain_http = true\n");
  tab.go_to("http://club.test:" + port_in(server.address()));
  EXPECT_THAT(tab.text_of("unprotected"), HasSubstr("without HTTPS"));
  for (const char* control : {"host", "submit"}) tab.click(control);
  const std::string link = tab.text_of("web_invite");
  tab.click("copy_link");
  tab.click("say");
  tab.call("Input.dispatchKeyEvent",
           {{"type", "keyDown"}, {"key", "v"}, {"modifiers", 2}, {"commands", {"paste"}}});
  EXPECT_EQ(tab.text_of("say"), link);
}

TEST_F(Page, ReachesATableOnAnotherOfSeveralServers) {
  const Cluster cluster(Cluster::Access::AlsoDirect);
  const Process host(
      cli({"host", cluster.servers[0].address(), "--address", cluster.servers[1].address(),
           "--side", "invader", "--bot", "normal", "--json"}));
  tab.go_to(link_of(host));
  for (const char* control : {"submit", "ready", "option:zone"}) tab.click(control);
  EXPECT_TRUE(eventually([&] { return tab.shows("hand_card"); }));
}

TEST_F(Page, RunsFromAStaticHostForSoloPlay) {
  const std::string port = port_in(support::free_address());
  const Caddy caddy(fmt::format("http://127.0.0.1:{} {{\nroot * {}\nfile_server\n}}", port,
                                (built_page() / "..").lexically_normal().string()),
                    port);
  tab.go_to("http://127.0.0.1:" + port + "/web/");
  tab.text_of("no_server");
  EXPECT_FALSE(tab.shows("host"));
  for (const char* control : {"solo", "submit"}) tab.click(control);
  tab.text_of("option:zone");
}

TEST_F(Page, LoadsItselfAgainFromAnUpgradedServer) {
  const support::TempDir page;
  fs::copy(built_page(), page.path(), fs::copy_options::recursive);
  HostedServer server(fmt::format("web = '{}'\n", page.path().string()));
  tab.go_to("http://" + server.address());
  for (const char* control : {"host", "submit"}) tab.click(control);
  const std::string invite = tab.text_of("invite");

  const std::string digest = tab.evaluate("document.documentElement.dataset.digest");
  fs::rename(page.path() / digest, page.path() / "abc");
  for (const char* name : {"version.txt", "index.html"}) {
    std::string text = support::contents_of(page.path() / name);
    while (text.contains(digest)) text = support::replaced(text, digest, "abc");
    page.write(name, text);
  }
  server.stop(SIGTERM);
  server.start();
  ASSERT_TRUE(
      eventually([&] { return tab.evaluate("document.documentElement.dataset.digest") == "abc"; }));
  EXPECT_EQ(tab.text_of("invite"), invite);
}

TEST_F(Page, TwoTabsKeepEachOthersGamesAndNeverOpenTheSameOne) {
  const ServerProcess server;
  Tab other(browser);
  for (Tab* each : {&tab, &other}) {
    each->go_to("http://" + server.address);
    each->text_of("solo");
    EXPECT_FALSE(each->shows("continue"));
    for (const char* control : {"solo", "submit"}) each->click(control);
    each->text_of("option:zone");
  }
  for (Tab* each : {&tab, &other}) {
    for (const char* control : {"menu", "leave"}) each->click(control);
  }
  EXPECT_TRUE(eventually([&] {
    tab.reload();
    tab.text_of("pointer");
    return std::ranges::count(tab.landmarks(), "continue", &Landmark::name) == 2;
  }));
}

TEST_F(Page, GoesBackWithTheBackButtonAndFitsADenseScreen) {
  const ServerProcess server;
  tab.go_to("http://" + server.address);
  tab.click("solo");
  tab.click("name");
  tab.evaluate("history.back()");
  tab.click("learn");
  tab.resize({500, 300, 2});
  EXPECT_TRUE(
      eventually([&] { return tab.evaluate("document.querySelector('canvas').width") == 1000; }));
  tab.click("back");
  tab.text_of("solo");
  tab.evaluate("new Promise(requestAnimationFrame)");
  EXPECT_EQ(tab.evaluate("document.querySelector('canvas').getContext('webgl2').getError()"), 0);
}

TEST_F(Page, KeepsAWaitingTableWhenBackIsPressed) {
  const ServerProcess server;
  tab.go_to("http://" + server.address);
  for (const char* control : {"host", "submit"}) tab.click(control);
  const std::string invite = tab.text_of("invite");
  tab.evaluate("history.back()");
  tab.click("continue");
  EXPECT_EQ(tab.text_of("invite"), invite);
}

TEST_F(Page, TakesAPastedDeckAndKeepsItUnsavedThroughAReload) {
  const ServerProcess server;
  tab.go_to("http://" + server.address);
  for (const char* control : {"decks", "import", "paste"}) tab.click(control);
  tab.evaluate(
      "document.getElementById('pasted').value = '1 Kraken\\n1 Kraken'; "
      "document.getElementById('open').click()");
  EXPECT_EQ(tab.text_of("deck_name"), "Pasted list");
  tab.reload();
  tab.click("decks");
  EXPECT_TRUE(eventually(
      [&] { return tab.evaluate("describe()").dump().contains("Unsaved: Pasted list"); }));
}

TEST_F(Page, StopsIfAnotherTabHasHadItsGameMeanwhile) {
  const ServerProcess server;
  tab.go_to("http://" + server.address);
  for (const char* control : {"solo", "submit"}) tab.click(control);
  tab.text_of("option:zone");
  tab.evaluate("localStorage.clear()");  // as that tab leaves it
  tab.click("option:zone");
  EXPECT_THAT(tab.cover_text(), HasSubstr("another tab"));
}

TEST_F(Page, PinchesTheAliensMap) {
  const ServerProcess server;
  tab.resize(kTablet);
  tab.go_to("http://" + server.address);
  turn_animations_off(tab);
  for (const char* control : {"solo", "game:aliens", "submit"}) tab.click(control);
  follow_hints_until(tab, [&] { return tab.shows("option:move"); });
  const auto spread = [&] {
    std::set<int> columns;
    for (const Landmark& mark : tab.landmarks()) {
      if (mark.name == "option:move") columns.insert(std::stoi(mark.x));
    }
    return *std::next(columns.begin()) - *columns.begin();
  };
  const int before = spread();
  const Tab::Spot at = tab.spot_of("option:move");
  tab.touch("touchStart", {{at.x - 20, at.y}, {at.x + 20, at.y}});
  tab.touch("touchMove", {{at.x - 40, at.y}, {at.x + 40, at.y}});
  EXPECT_TRUE(eventually([&] { return spread() > before * 3 / 2; }));
  tab.touch("touchEnd", {});
  tab.photograph("tablet_aliens");
}

TEST_F(Page, PointsAtASquareByTouch) {
  const ServerProcess server;
  const Process host(cli(
      {"host", server.address, "--game", "aliens", "--players", "2", "--bot", "normal", "--json"}));
  tab.resize(kTablet);
  tab.go_to(link_of(host));
  for (const char* control : {"submit", "ready"}) tab.click(control);
  follow_hints_until(tab, [&] { return tab.shows("option:place"); });
  tab.click("point");
  EXPECT_THAT(tab.text_of("point"), HasSubstr("(selected)"));
  const Landmark square = tab.find("option:place");
  tab.click(square);
  const std::string pointed = tab.text_of("pointing");
  EXPECT_THAT(square.text, HasSubstr(pointed.substr(pointed.rfind(' ') + 1)));
}

TEST_F(Page, OffersToWatchATableThatIsFull) {
  const ServerProcess server;
  const Match match(server.address);
  tab.go_to(
      wire::parse_invite(match.invite)->link(*wire::PageUrl::parse("http://" + server.address)));
  for (const char* control : {"submit", "watch_instead"}) tab.click(control);
  EXPECT_THAT(tab.text_of("player:mankind"), HasSubstr("Ada"));
}

TEST_F(Page, SaysPlainlyThatItsDownloadFailed) {
  const ServerProcess server;
  tab.call("Network.enable");
  tab.call("Network.setBlockedURLs", {{"urls", {"*.wasm"}}});
  tab.go_to("http://" + server.address);
  EXPECT_THAT(tab.cover_text(), HasSubstr("could not be downloaded"));
}

TEST(PageWithoutWebGl, SaysSoPlainly) {
  const ServerProcess server;
  Chromium browser({"--disable-3d-apis"});
  Tab tab(browser);
  tab.go_to("http://" + server.address);
  EXPECT_THAT(tab.cover_text(), HasSubstr("no WebGL 2"));
}

TEST(NoPage, AServerSaysSoAndOffersNoLink) {
  const HostedServer server("web = 'off'\n");
  EXPECT_THAT(support::reply_from(server.address(), "GET / HTTP/1.0\r\nHost: a\r\n\r\n"),
              HasSubstr("has no page"));
  const Process host(cli({"host", server.address(), "--bot", "normal", "--json"}));
  EXPECT_EQ(json::parse(host.first_line()).at("web_invite"), nullptr);
}

}  // namespace
}  // namespace end_to_end
