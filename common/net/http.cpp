#include "common/net/http.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "common/net/coroutines.hpp"

namespace net {
namespace {

namespace http = boost::beast::http;
using Request = http::request<http::empty_body>;
using Response = http::response<http::string_body>;

Response response_to(const Request& request, const Pages& pages) {
  Response response(http::status::method_not_allowed, request.version());
  if (request.method() == http::verb::get || request.method() == http::verb::head) {
    const std::string_view target = request.target();
    Page page = pages(target.substr(0, target.find('?')));
    response.result(std::to_underlying(page.status));
    response.body() = std::move(page.text);
  }
  response.set(http::field::allow, "GET, HEAD");
  response.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
  response.keep_alive(false);
  response.prepare_payload();
  if (request.method() == http::verb::head) response.body().clear();
  return response;
}

asio::awaitable<void> answer(std::shared_ptr<tcp::socket> socket,
                             std::shared_ptr<const Pages> pages) {
  const asio::steady_timer deadline = close_after(kHttpTimeout, socket);
  boost::beast::flat_buffer buffer(kMaxHttpRequestBytes);
  Request request;
  const auto [error, size] = co_await http::async_read(*socket, buffer, request, kErrorAsResult);
  if (error) co_return;
  const Response response = response_to(request, *pages);
  co_await http::async_write(*socket, response, kErrorAsResult);
}

}  // namespace

std::expected<wire::Port, std::error_code> serve_pages(Loop& loop, const wire::Address& address,
                                                       Pages pages) {
  // Each connection holds a share of the pages, and so is counted by them.
  const auto shared = std::make_shared<const Pages>(std::move(pages));
  return accept_at(loop.context(), address, [&loop, shared](tcp::socket socket) {
    if (shared.use_count() > kMaxHttpConnections) return;
    asio::co_spawn(loop.context(), answer(std::make_shared<tcp::socket>(std::move(socket)), shared),
                   rethrow);
  });
}

}  // namespace net
