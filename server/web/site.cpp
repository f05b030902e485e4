#include "server/web/site.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "common/base/text.hpp"

namespace server::web {

namespace {

using Status = Response::Status;

constexpr std::string_view kPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
constexpr std::size_t kBytesOfAnyResponse = 1024;

Response response_with(Status status, std::string_view type, std::string_view caching,
                       std::string_view body) {
  return {.status = status,
          .headers = {{"Content-Type", std::string(type)},
                      {"Cache-Control", std::string(caching)},
                      {"Content-Security-Policy", std::string(kPolicy)},
                      {"Cross-Origin-Resource-Policy", "same-origin"},
                      {"Referrer-Policy", "no-referrer"},
                      {"X-Content-Type-Options", "nosniff"}},
          .body = body};
}

// Each proxy adds to the end, and all before that is the client's own claim.
std::string last_in(std::string_view list) {
  return base::lower_case(base::trimmed(list.substr(list.rfind(',') + 1)));
}

std::optional<wire::Subnet> forwarded_client(const Request& request) {
  const std::string claim = last_in(request.forwarded_for);
  return claim.contains('/') ? std::nullopt : wire::Subnet::parse(claim);
}

}  // namespace

Response Response::refusal(Status status, std::string_view why) {
  return response_with(status, "text/plain; charset=utf-8", "no-store", why);
}

// The page learns that a server is behind it, and at which port other clients can reach that.
Site::Site(Options options, const Limits& limits, wire::Port own_port)
    : options_(std::move(options)), shares_(limits) {
  if (!options_.files) return;
  index_ = *options_.files->find(PageFiles::kIndex);
  const std::string port = options_.url ? std::to_string(std::to_underlying(own_port)) : "same";
  boost::replace_first(index_.plain, R"(data-game-port="")",
                       fmt::format(R"(data-game-port="{}")", port));
  index_.gzipped.clear();
}

bool Site::is_from_proxy(const Request& request) const {
  return is_in_any(request.peer, options_.proxies);
}

std::string Site::client_of(const Request& request) const {
  const std::optional<wire::Subnet> address = forwarded_client(request);
  return address && is_from_proxy(request) ? address->text() : request.peer;
}

bool Site::is_https(const Request& request) const {
  return is_from_proxy(request) && !request.forwarded_proto.empty()
             ? last_in(request.forwarded_proto) == "https"
             : request.is_over_tls;
}

// A proxy's own address says nothing of where its client is. And any site can make its own name
// lead to a private address, and so reach a server through a browser on that network.
bool Site::may_be_served(const Request& request, const wire::PageUrl& page) const {
  if (options_.allows_plain_http || is_https(request)) return true;
  const bool is_known = is_from_proxy(request) ? forwarded_client(request).has_value()
                                               : request.forwarded_for.empty();
  const std::string& host = page.server().host;
  const bool is_own_name =
      !wire::is_on_the_internet(host) || (options_.url && options_.url->server().host == host);
  return is_known && is_own_name && wire::is_nearby(client_of(request));
}

Response Site::answer(const Request& request, base::Time now) {
  const auto page = wire::PageUrl::parse(
      fmt::format("{}://{}", is_https(request) ? "https" : "http", request.host));
  if (!page || request.host.contains('/'))
    return Response::refusal(Status::BadRequest, "The request names no host.\n");
  if (!options_.files) {
    return Response::refusal(
        Status::NotFound,
        "This Invaders Online server has no page for browsers. Join it with the "
        "game or with invaders-cli, or ask its host to add the page.\n");
  }
  const net::Origin origin = net::Origin::of(client_of(request));
  if (request.kind != Request::Kind::WebSocket &&
      !shares_.check(origin, Shares::Flow::Pages, now)) {
    return Response::refusal(Status::TooManyRequests,
                             "Your address has loaded too much. Try again in a minute.\n");
  }

  const std::optional<wire::WebPage> offer = options_.offer();
  Response response;
  if (may_be_served(request, *page)) {
    response = request.kind == Request::Kind::WebSocket ? open_web_socket(request, *page)
                                                        : serve_file(request);
  } else if (is_from_proxy(request) && request.forwarded_proto.empty()) {
    response = Response::refusal(
        Status::Forbidden, "This server's proxy must set X-Forwarded-For and X-Forwarded-Proto.\n");
  } else if (offer->is_https && request.forwarded_for.empty() && !is_from_proxy(request)) {
    response = Response::refusal(Status::TemporaryRedirect, "This page is sent by HTTPS.\n");
    response.headers.emplace_back(
        "Location", offer->url ? offer->url->text() : "https" + page->text().substr(4));
  } else {
    response =
        Response::refusal(Status::Forbidden,
                          "This server sends its page without HTTPS only within its own network, "
                          "and by its private address, since it could be altered on its way to "
                          "you. Ask its host for an HTTPS link, or join with the game.\n");
  }
  const std::size_t sent = request.kind == Request::Kind::Head ? 0 : response.body.size();
  shares_.charge(origin, Shares::Flow::Pages, kBytesOfAnyResponse + sent, now);
  return response;
}

// Any site can have a browser open a WebSocket, and so reach a server on its visitor's own network.
Response Site::open_web_socket(const Request& request, const wire::PageUrl& page) const {
  const bool is_own =
      request.origin == page.origin() || (options_.url && request.origin == options_.url->origin());
  if (!is_own)
    return Response::refusal(Status::Forbidden, "Only this server's own page may connect.\n");
  if (request.target != "/play?page=" + options_.files->digest())
    return Response::refusal(Status::Conflict, "The page is out of date. Load it again.\n");
  return {.status = Status::SwitchingProtocols};
}

Response Site::serve_file(const Request& request) const {
  if (request.kind == Request::Kind::Other) {
    Response response =
        Response::refusal(Status::MethodNotAllowed, "Only GET and HEAD are answered.\n");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return response;
  }
  const std::string path = request.target.substr(0, request.target.find('?'));
  const PageFiles::File* file =
      path == "/" || path == PageFiles::kIndex ? &index_ : options_.files->find(path);
  if (file == nullptr) return Response::refusal(Status::NotFound, "There is no such file.\n");

  const bool is_gzipped = request.accepts_gzip && !file->gzipped.empty();
  Response response = response_with(
      Status::Ok, file->type, file->never_changes ? "max-age=31536000, immutable" : "no-store",
      is_gzipped ? file->gzipped : file->plain);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (is_gzipped) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace server::web
