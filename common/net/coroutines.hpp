#pragma once

// What all uses of Asio share. It is slow to compile, so only sources that use Asio include it.

#include <expected>
#include <functional>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "common/base/time.hpp"
#include "common/wire/address.hpp"

namespace net {

namespace asio = boost::asio;
using asio::ip::tcp;

inline constexpr auto kErrorAsResult = asio::as_tuple(asio::use_awaitable);

inline void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

inline std::string service_of(const wire::Address& address) {
  return std::to_string(std::to_underlying(address.port));
}

inline asio::awaitable<void> sleep_for(base::Duration time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(asio::use_awaitable);
}

// Closes the socket after that long, unless the timer is destroyed first.
inline asio::steady_timer close_after(base::Duration time, std::shared_ptr<tcp::socket> socket) {
  asio::steady_timer deadline(socket->get_executor(), time);
  deadline.async_wait([socket = std::move(socket)](boost::system::error_code cancelled) {
    if (!cancelled) socket->close();
  });
  return deadline;
}

// Gives the port, which the system picks if none is asked for. "::" takes IPv4 too.
std::expected<wire::Port, std::error_code> accept_at(asio::io_context& io,
                                                     const wire::Address& address,
                                                     std::function<void(tcp::socket)> on_accept);

}  // namespace net
