#include "server/web/web_socket.hpp"

#include <array>

#include <boost/beast/websocket/stream.hpp>

namespace server::web {

namespace {

namespace websocket = boost::beast::websocket;

class WebSocket final : public net::Transport, public std::enable_shared_from_this<WebSocket> {
 public:
  using Error = TransportStream::Error;

  explicit WebSocket(TransportStream stream) : socket_(std::move(stream)) {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(0);  // no message is ever held whole
    socket_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "Invaders");
    }));
  }

  void accept(const HttpRequest& request,
              std::function<void(std::shared_ptr<net::Transport>)> then) {
    socket_.async_accept(request, [self = shared_from_this(), then = std::move(then)](Error error) {
      if (!error) then(self);
    });
  }

  void read(OnRead on_read) override {
    socket_.async_read_some(net::asio::buffer(piece_), [this, on_read = std::move(on_read)](
                                                           Error error, std::size_t size) {
      if (error) {
        on_read(
            std::unexpected(error == websocket::error::closed ? Ending::HungUp : Ending::Failed));
      } else if (size == 0) {
        read(on_read);
      } else {
        on_read(std::string(piece_.data(), size));
      }
    });
  }

  void write(std::string_view bytes, OnWritten on_written) override {
    socket_.async_write(net::asio::buffer(bytes),
                        [on_written = std::move(on_written)](Error error, std::size_t /*size*/) {
                          on_written(!error);
                        });
  }

  void finish_sending() override {
    if (std::exchange(is_closing_, true) || !socket_.is_open()) return;
    socket_.async_close(websocket::close_code::normal,
                        [self = shared_from_this()](Error /*seen_by_the_reader*/) {});
  }
  void close() override { socket_.next_layer().transport().close(); }

 private:
  websocket::stream<TransportStream, /*deflateSupported=*/false> socket_;
  std::array<char, 1024> piece_{};
  bool is_closing_ = false;
};

}  // namespace

void accept_web_socket(TransportStream stream, const HttpRequest& request,
                       std::function<void(std::shared_ptr<net::Transport>)> then) {
  std::make_shared<WebSocket>(std::move(stream))->accept(request, std::move(then));
}

}  // namespace server::web
