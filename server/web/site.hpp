#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/table/shares.hpp"
#include "server/web/options.hpp"

namespace server::web {

// The parts of a request that matter. A header that is missing is empty.
struct Request {
  enum class Kind : std::uint8_t { Get, Head, WebSocket, Other };

  Kind kind{};
  std::string peer;  // the address at the socket's other end
  bool is_over_tls = false;
  std::string target;
  std::string host;
  std::string origin;
  bool accepts_gzip = false;
  std::string forwarded_for;  // the last such header
  std::string forwarded_proto;
};

struct Response {
  enum class Status : std::uint16_t {
    SwitchingProtocols = 101,
    Ok = 200,
    TemporaryRedirect = 307,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
  };

  static Response refusal(Status status, std::string_view why);

  Status status = Status::Ok;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string_view body;  // it lasts as long as the site
};

// Decides the answer to every HTTP request, with no I/O.
class Site {
 public:
  Site(Options options, const Limits& limits, wire::Port own_port);

  const Options& options() const { return options_; }
  // The address that the request counts against.
  std::string client_of(const Request& request) const;
  Response answer(const Request& request, base::Time now);

 private:
  bool is_from_proxy(const Request& request) const;
  bool is_https(const Request& request) const;
  bool may_be_served(const Request& request, const wire::PageUrl& page) const;
  Response open_web_socket(const Request& request, const wire::PageUrl& page) const;
  Response serve_file(const Request& request) const;

  Options options_;
  Shares shares_;
  PageFiles::File index_;
};

}  // namespace server::web
