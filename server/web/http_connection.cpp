#include "server/web/http_connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/web/deadline.hpp"
#include "server/web/web_socket.hpp"

namespace server::web {

namespace {

namespace http = boost::beast::http;

std::string last_header(const HttpRequest& request, std::string_view name) {
  const auto [first, end] = request.equal_range(name);
  return first == end ? "" : std::string(std::prev(end)->value());
}

Request::Kind kind_of(const HttpRequest& request) {
  if (boost::beast::websocket::is_upgrade(request)) return Request::Kind::WebSocket;
  if (request.method() == http::verb::get) return Request::Kind::Get;
  return request.method() == http::verb::head ? Request::Kind::Head : Request::Kind::Other;
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  using Error = TransportStream::Error;

  HttpConnection(const HttpServices& services, std::shared_ptr<MeteredTransport> socket,
                 net::Opened opened)
      : services_(services),
        is_over_tls_(opened.transport != socket),
        socket_(std::move(socket)),
        peer_(std::move(opened.peer_host)),
        stream_(services.loop.context().get_executor(), *socket_, std::move(opened.transport),
                std::move(opened.first_bytes)),
        deadline_(services.loop.context(), socket_, kTimeToAsk) {}

  void read_request() {
    deadline_.reset(kTimeToAsk);
    parser_.emplace().header_limit(kMaxRequestBytes);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](Error error, std::size_t /*size*/) {
                       error ? self->refuse(error) : self->answer(self->parser_->get());
                     });
  }

 private:
  void refuse(Error error) {
    if (error == http::error::end_of_stream ||
        error.category() != Error(http::error::bad_method).category())
      return;
    const bool is_too_large =
        error == http::error::header_limit || error == http::error::buffer_overflow;
    send(is_too_large
             ? Response::refusal(Response::Status::HeadersTooLarge, "The request is too large.\n")
             : Response::refusal(Response::Status::BadRequest, "The request cannot be read.\n"));
  }

  void answer(const HttpRequest& in) {
    const Request request{
        .kind = kind_of(in),
        .peer = peer_,
        .is_over_tls = is_over_tls_,
        .target = std::string(in.target()),
        .host = last_header(in, "Host"),
        .origin = last_header(in, "Origin"),
        .accepts_gzip = http::ext_list(in[http::field::accept_encoding]).exists("gzip"),
        .forwarded_for = last_header(in, "X-Forwarded-For"),
        .forwarded_proto = last_header(in, "X-Forwarded-Proto")};
    const std::string client = services_.site.client_of(request);
    if (!count_against(net::Origin::of(client))) {
      send(Response::refusal(Response::Status::TooManyRequests,
                             "Your address has too many connections.\n"));
      return;
    }
    const Response response = services_.site.answer(request, base::Clock::now());
    if (response.status == Response::Status::SwitchingProtocols) {
      accept_web_socket(
          std::move(stream_), in, [self = shared_from_this(), client](auto transport) {
            self->services_.on_game(
                {std::move(transport), net::End::Server, client, "", /*is_counted=*/true});
          });
      return;
    }
    goes_on_ = in.keep_alive();
    send(response, request.kind);
  }

  // A proxy's connection speaks for one client after another.
  bool count_against(const net::Origin& origin) {
    if (origin == socket_->origin()) return true;
    if (!services_.loop.shares().accepts(origin)) return false;
    socket_->count_as(origin);
    return true;
  }

  void send(const Response& response, Request::Kind kind = Request::Kind::Get) {
    response_ = {};
    response_.result(std::to_underlying(response.status));
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(std::exchange(goes_on_, false));
    response_.content_length(response.body.size());
    if (kind != Request::Kind::Head)
      response_.body() = {response.body.data(), response.body.size()};
    deadline_.reset(kTimeToTakeAResponse);
    http::async_write(stream_, response_,
                      [self = shared_from_this()](Error error, std::size_t /*size*/) {
                        if (error) return;
                        self->response_.keep_alive() ? self->read_request() : self->finish();
                      });
  }

  // A socket that is closed with bytes unread is reset, which could cost the peer its answer.
  void finish() {
    deadline_.reset(kTimeToAsk);
    socket_->finish_sending();
    read_to_the_end();
  }
  void read_to_the_end() {
    socket_->read([self = shared_from_this()](const net::Transport::Received& received) {
      if (received) self->read_to_the_end();
    });
  }

  const HttpServices& services_;
  bool is_over_tls_;
  std::shared_ptr<MeteredTransport> socket_;
  std::string peer_;
  TransportStream stream_;
  Deadline deadline_;
  boost::beast::flat_buffer buffer_{kMaxRequestBytes};
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> response_;
  bool goes_on_ = false;  // after the next response
};

}  // namespace

void serve_http(const HttpServices& services, std::shared_ptr<MeteredTransport> socket,
                net::Opened opened) {
  std::make_shared<HttpConnection>(services, std::move(socket), std::move(opened))->read_request();
}

}  // namespace server::web
