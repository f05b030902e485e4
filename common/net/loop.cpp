#include "common/net/loop.hpp"

#include <csignal>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "common/net/tls_channel.hpp"

namespace net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Connected = std::expected<Loop::SharedChannel, std::error_code>;

constexpr auto kErrorAsResult = asio::as_tuple(asio::use_awaitable);

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

std::string service_of(const wire::Address& address) {
  return std::to_string(std::to_underlying(address.port));
}

asio::awaitable<void> sleep_for(Clock::duration time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(asio::use_awaitable);
}

asio::awaitable<void> accept_all(tcp::acceptor acceptor, Tls tls,
                                 std::function<void(Loop::SharedChannel)> on_accept) {
  for (;;) {
    auto [error, socket] = co_await acceptor.async_accept(kErrorAsResult);
    if (error) {
      // Most likely out of file descriptors, where trying again at once would only spin.
      co_await sleep_for(std::chrono::milliseconds(100));
    } else {
      on_accept(make_tls_channel(std::move(socket), tls, End::Server));
    }
  }
}

asio::awaitable<void> connect_to(wire::Address address, std::function<void(Connected)> on_done) {
  const auto executor = co_await asio::this_coro::executor;
  tcp::resolver resolver(executor);
  const auto [unknown, endpoints] = co_await resolver.async_resolve(
      address.host, service_of(address), tcp::resolver::numeric_service, kErrorAsResult);
  if (unknown) {
    on_done(std::unexpected(unknown));
    co_return;
  }

  const auto socket = std::make_shared<tcp::socket>(executor);
  asio::steady_timer deadline(executor, kConnectTimeout);
  deadline.async_wait([socket](boost::system::error_code cancelled) {
    if (!cancelled) socket->close();
  });
  const auto [error, endpoint] = co_await asio::async_connect(*socket, endpoints, kErrorAsResult);
  if (!error) {
    on_done(make_tls_channel(std::move(*socket), Tls::for_client(), End::Client));
  } else if (error == asio::error::operation_aborted) {
    on_done(std::unexpected(std::make_error_code(std::errc::timed_out)));
  } else {
    on_done(std::unexpected(error));
  }
}

tcp::acceptor open_acceptor(asio::io_context& io, const wire::Address& address) {
  tcp::endpoint endpoint =
      *tcp::resolver(io).resolve(address.host, service_of(address), tcp::resolver::passive).begin();
  tcp::acceptor acceptor(io);
  if (endpoint.address() == asio::ip::address_v6::any()) {
    boost::system::error_code no_ipv6;
    if (acceptor.open(tcp::v6(), no_ipv6)) {
      endpoint.address(asio::ip::address_v4::any());
    } else {
      acceptor.set_option(asio::ip::v6_only(false));
    }
  }
  if (!acceptor.is_open()) acceptor.open(endpoint.protocol());
  acceptor.set_option(tcp::acceptor::reuse_address(true));
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

}  // namespace

struct Loop::Asio {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy{io.get_executor()};
  std::optional<asio::signal_set> signals;
  asio::steady_timer alarm{io};
};

Loop::Loop() : asio_(std::make_unique<Asio>()) {}
Loop::~Loop() = default;

void Loop::run() { asio_->io.run(); }
void Loop::stop() { asio_->io.stop(); }

void Loop::stop_on_signal() {
  asio_->signals.emplace(asio_->io, SIGINT, SIGTERM).async_wait([this](auto... /*which*/) {
    stop();
  });
}

void Loop::post(Task task) { asio::post(asio_->io, std::move(task)); }

void Loop::set_alarm(Clock::time_point time, Task task) {
  asio_->alarm.expires_at(time);
  asio_->alarm.async_wait([task = std::move(task)](boost::system::error_code cancelled) {
    if (!cancelled) task();
  });
}

std::expected<wire::Port, std::error_code> Loop::listen(
    const wire::Address& address, const Tls& tls, std::function<void(SharedChannel)> on_accept) {
  try {
    tcp::acceptor acceptor = open_acceptor(asio_->io, address);
    const wire::Port port{acceptor.local_endpoint().port()};
    asio::co_spawn(asio_->io, accept_all(std::move(acceptor), tls, std::move(on_accept)), rethrow);
    return port;
  } catch (const boost::system::system_error& error) {
    return std::unexpected(error.code());
  }
}

void Loop::connect(const wire::Address& address, std::function<void(Connected)> on_done) {
  asio::co_spawn(asio_->io, connect_to(address, std::move(on_done)), rethrow);
}

}  // namespace net
