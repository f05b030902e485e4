#pragma once

#include <boost/asio/async_result.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffer_traits.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>

#include "common/net/coroutines.hpp"
#include "common/net/transport.hpp"
#include "server/web/metered_transport.hpp"

namespace server::web {

// A Transport as Beast takes one, so that Beast is compiled once for plain and secure ones alike.
class TransportStream {
 public:
  using executor_type =
      net::asio::any_io_executor;  // NOLINT(readability-identifier-naming): Asio's name
  using Error = boost::system::error_code;
  using Done = std::function<void(Error, std::size_t)>;

  static constexpr std::size_t kLargestWrite = std::size_t{32} * 1024;

  // `transport` is the socket, or lies over it.
  TransportStream(executor_type executor, MeteredTransport& socket,
                  std::shared_ptr<net::Transport> transport, std::string first_bytes)
      : executor_(std::move(executor)),
        socket_(socket),
        transport_(std::move(transport)),
        unread_(std::move(first_bytes)) {}

  executor_type get_executor() const { return executor_; }
  net::Transport& transport() { return *transport_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    read_into(boost::beast::buffers_front(buffers), copyable(std::move(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    std::string bytes(std::min(boost::beast::buffer_bytes(buffers), kLargestWrite), '\0');
    net::asio::buffer_copy(net::asio::buffer(bytes), buffers);
    write(std::move(bytes), copyable(std::move(handler)));
  }

  friend void beast_close_socket(TransportStream& stream) { stream.transport_->close(); }
  // Beast calls this once a WebSocket's ends have both said that they close.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, TransportStream& stream,
                             Handler handler) {
    stream.transport_->close();
    net::asio::post(stream.executor_,
                    [handler = std::move(handler)]() mutable { handler(Error()); });
  }

 private:
  template <class Handler>
  static Done copyable(Handler handler) {
    return [shared = std::make_shared<Handler>(std::move(handler))](Error error, std::size_t size) {
      (*shared)(error, size);
    };
  }

  void read_into(net::asio::mutable_buffer room, Done done);
  void write(std::string bytes, Done done);
  std::size_t take_unread(net::asio::mutable_buffer room);

  executor_type executor_;
  MeteredTransport& socket_;
  std::shared_ptr<net::Transport> transport_;
  std::string unread_;
};

}  // namespace server::web
