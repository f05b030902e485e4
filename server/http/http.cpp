#include "server/http/http.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "common/net/coroutines.hpp"

namespace server::http {
namespace {

using namespace net;
namespace beast = boost::beast::http;
using Request = beast::request<beast::empty_body>;
using Response = beast::response<beast::string_body>;

Response response_to(const Request& request, const Pages& pages) {
  Response response(beast::status::method_not_allowed, request.version());
  if (request.method() == beast::verb::get || request.method() == beast::verb::head) {
    const std::string_view target = request.target();
    Page page = pages(target.substr(0, target.find('?')));
    response.result(std::to_underlying(page.status));
    response.body() = std::move(page.text);
  }
  response.set(beast::field::allow, "GET, HEAD");
  response.set(beast::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
  response.keep_alive(false);
  response.prepare_payload();
  if (request.method() == beast::verb::head) response.body().clear();
  return response;
}

asio::awaitable<void> answer(std::shared_ptr<tcp::socket> socket,
                             std::shared_ptr<const Pages> pages) {
  const asio::steady_timer deadline = close_after(kHttpTimeout, socket);
  boost::beast::flat_buffer buffer(kMaxHttpRequestBytes);
  Request request;
  const auto [error, size] = co_await beast::async_read(*socket, buffer, request, kErrorAsResult);
  if (error) co_return;
  const Response response = response_to(request, *pages);
  co_await beast::async_write(*socket, response, kErrorAsResult);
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

}  // namespace server::http
