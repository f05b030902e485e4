#include "server/web/site.hpp"

#include <gmock/gmock.h>

#include "tests/server/web/small_page.hpp"

namespace server::web {

namespace {

using Status = Response::Status;
using testing::HasSubstr;

class Sites : public testing::Test {
 protected:
  Response answer() {
    if (!site) site.emplace(options, limits, wire::kDefaultPort);
    return site->answer(request, now);
  }
  std::string header(std::string_view name) {
    const Response response = answer();
    const auto found =
        std::ranges::find(response.headers, name, [](const auto& each) { return each.first; });
    return found == response.headers.end() ? "" : found->second;
  }
  void name_a_proxy() {
    options.proxies = {*wire::Subnet::parse("10.0.0.9")};
    request.peer = "10.0.0.9";
  }

  Options options{.files = small_page()};
  Limits limits;
  Request request{.peer = "192.168.1.7", .target = "/", .host = "den.local:7845"};
  base::Time now;
  std::optional<Site> site;
};

TEST_F(Sites, TheIndexIsNeverKeptAndAllElseIsKeptForEver) {
  EXPECT_EQ(answer().body, R"(<html data-game-port="same">)");
  EXPECT_EQ(header("Cache-Control"), "no-store");
  EXPECT_THAT(header("Content-Security-Policy"), testing::StartsWith("default-src 'none'"));
  request.target = "/abc/main.js?from=chat";
  EXPECT_EQ(answer().body, "plain");
  EXPECT_THAT(header("Cache-Control"), HasSubstr("immutable"));
  request.accepts_gzip = true;
  EXPECT_EQ(answer().body, "zipped");
  EXPECT_EQ(header("Content-Encoding"), "gzip");
}

TEST_F(Sites, ServeOnlyThePagesOwnFiles) {
  for (const char* target : {"/notes.txt", "/abc/../notes.txt", "/../../etc/passwd", "/abc",
                             "/abc/main.js.gz", "", "*"}) {
    request.target = target;
    EXPECT_EQ(answer().status, Status::NotFound) << target;
  }
  request.kind = Request::Kind::Other;
  EXPECT_EQ(answer().status, Status::MethodNotAllowed);
}

TEST_F(Sites, WithNoPageSaySoAndOfferNone) {
  options.files.reset();
  EXPECT_THAT(std::string(answer().body), HasSubstr("has no page"));
  EXPECT_FALSE(options.offer());
}

TEST_F(Sites, SendPlainHttpToTheInternetOnlyByTheHostsChoice) {
  request.peer = "192.0.2.7";
  EXPECT_EQ(answer().status, Status::Forbidden);
  EXPECT_TRUE(options.offer()->is_nearby_only);
  options.allows_plain_http = true;
  site.reset();
  EXPECT_EQ(answer().status, Status::Ok);
  EXPECT_FALSE(options.offer()->is_nearby_only);
}

TEST_F(Sites, WithACertificateSendTheInternetOnToHttps) {
  options.has_certificate = true;
  request.peer = "192.0.2.7";
  EXPECT_EQ(header("Location"), "https://den.local:7845/");
  request.is_over_tls = true;
  EXPECT_EQ(answer().status, Status::Ok);
  request.host = "a/b";
  EXPECT_EQ(answer().status, Status::BadRequest);
}

TEST_F(Sites, AreNotReachedByAPublicNameThatLeadsToAPrivateAddress) {
  request.host = "example.org:7845";
  EXPECT_EQ(answer().status, Status::Forbidden);
  options.url = wire::PageUrl::parse("http://example.org:7845").value();
  site.reset();
  EXPECT_EQ(answer().status, Status::Ok);
}

TEST_F(Sites, NameTheHeadersThatAProxyHasLeftOut) {
  name_a_proxy();
  options.url = wire::PageUrl::parse("https://example.org").value();
  EXPECT_THAT(std::string(answer().body), HasSubstr("X-Forwarded-Proto"));
}

TEST_F(Sites, BelieveNoProxyThatWasNotNamed) {
  request.forwarded_for = "192.168.1.8";
  request.forwarded_proto = "https";
  EXPECT_EQ(answer().status, Status::Forbidden);
  EXPECT_EQ(site->client_of(request), "192.168.1.7");
}

TEST_F(Sites, BelieveOnlyWhatANamedProxyItselfAdded) {
  name_a_proxy();
  request.forwarded_for = "127.0.0.1, 192.0.2.7";
  request.forwarded_proto = "https, http";
  EXPECT_EQ(answer().status, Status::Forbidden);
  EXPECT_EQ(site->client_of(request), "192.0.2.7");
  request.forwarded_proto = "https";
  EXPECT_EQ(answer().status, Status::Ok);
}

TEST_F(Sites, DoNotTakeAProxysClientForNearbyUnlessItSaysSo) {
  name_a_proxy();
  for (const char* claim : {"", "unknown", "10.0.0.0/8"}) {
    request.forwarded_for = claim;
    EXPECT_EQ(answer().status, Status::Forbidden) << claim;
  }
  request.forwarded_for = "192.168.1.8";
  EXPECT_EQ(answer().status, Status::Ok);
}

TEST_F(Sites, TakeAWebSocketOnlyFromTheirOwnPageOfThisVersion) {
  request.kind = Request::Kind::WebSocket;
  request.target = "/play?page=abc";
  for (const char* origin : {"", "null", "http://den.local", "https://den.local:7845",
                             "http://den.local:7845.example.org"}) {
    request.origin = origin;
    EXPECT_EQ(answer().status, Status::Forbidden) << origin;
  }
  request.origin = "http://den.local:7845";
  EXPECT_EQ(answer().status, Status::SwitchingProtocols);
  request.target = "/play?page=abd";
  EXPECT_EQ(answer().status, Status::Conflict);
}

TEST_F(Sites, LetOneAddressLoadOnlyItsShareButAlwaysPlay) {
  limits.pages.amount = 3 * kProgramBytes;
  request.target = "/abc/program.wasm";
  for (int count = 0; count < 3; ++count) EXPECT_EQ(answer().status, Status::Ok);
  EXPECT_EQ(answer().status, Status::TooManyRequests);
  const Request greedy = request;
  request = {Request::Kind::WebSocket, greedy.peer, false, "/play?page=abc", "a", "http://a"};
  EXPECT_EQ(answer().status, Status::SwitchingProtocols);
  request = greedy;
  request.peer = "192.168.1.8";
  EXPECT_EQ(answer().status, Status::Ok);
  request = greedy;
  now += limits.pages.renewed_in;
  EXPECT_EQ(answer().status, Status::Ok);
}

TEST(PageFiles, OfAnotherVersionAreNeverServed) {
  const support::TempDir folder;
  write_small_page(folder);
  folder.write("version.txt", "0.0.1 abc\n");
  EXPECT_THAT(PageFiles::read(folder.path()).error(), HasSubstr("is not that of version"));
}

}  // namespace

}  // namespace server::web
