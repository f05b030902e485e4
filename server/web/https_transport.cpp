#include "server/web/https_transport.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "common/net/tls_session.hpp"

namespace server::web {

namespace {

class HttpsTransport final : public net::Transport,
                             public std::enable_shared_from_this<HttpsTransport> {
 public:
  using OnSecure = std::function<void(std::shared_ptr<net::Transport>, std::string)>;

  HttpsTransport(net::Loop& loop, std::shared_ptr<MeteredTransport> socket, const net::Tls& tls,
                 OnSecure on_secure)
      : loop_(loop),
        socket_(std::move(socket)),
        tls_(tls, net::End::Server),
        on_secure_(std::move(on_secure)) {}

  // As with a game client's, it is done on another thread, on which this must not end.
  void shake_hands(std::string bytes) {
    auto step = [self = shared_from_this(), bytes = std::move(bytes),
                 loop = loop_.context().get_executor()]() mutable {
      std::string plain;
      const bool is_sound = self->tls_.receive(bytes, plain);
      boost::asio::post(loop, [self = std::move(self), is_sound, plain] {
        if (is_sound) self->reply_in_handshake(plain);
      });
    };
    loop_.handshakes().post_for(socket_->origin().text, std::move(step));
  }

  void read(OnRead on_read) override {
    socket_->read([this, on_read = std::move(on_read)](const Received& received) {
      // A peer can ask for replies from TLS itself, and not read them.
      constexpr std::size_t kMaxUnsentBytes = 1024;
      std::string plain;
      if (received)
        is_sound_ =
            is_sound_ && tls_.receive(*received, plain) && tls_.output_bytes() <= kMaxUnsentBytes;
      if (!plain.empty()) {
        on_read(std::move(plain));
      } else if (received && is_sound_) {
        read(on_read);
      } else {
        on_read(std::unexpected(received ? Ending::Failed : received.error()));
      }
    });
  }

  void write(std::string_view bytes, OnWritten on_written) override {
    tls_.send(bytes);
    flush(std::move(on_written));
  }
  void finish_sending() override { socket_->finish_sending(); }
  void close() override { socket_->close(); }

 private:
  void flush(OnWritten on_written) {
    const auto bytes = std::make_shared<std::string>(tls_.take_output());
    socket_->write(*bytes, [bytes, on_written = std::move(on_written)](bool succeeded) {
      on_written(succeeded);
    });
  }

  void reply_in_handshake(const std::string& plain) {
    flush([self = shared_from_this(), plain](bool succeeded) {
      if (!succeeded) return;
      if (self->tls_.is_secure()) {
        std::exchange(self->on_secure_, nullptr)(self, plain);
        return;
      }
      self->socket_->read([self](const Received& received) {
        if (received) self->shake_hands(*received);
      });
    });
  }

  net::Loop& loop_;
  std::shared_ptr<MeteredTransport> socket_;
  net::TlsSession tls_;
  OnSecure on_secure_;
  bool is_sound_ = true;
};

}  // namespace

void accept_https(net::Loop& loop, std::shared_ptr<MeteredTransport> socket, const net::Tls& tls,
                  std::string first_bytes,
                  std::function<void(std::shared_ptr<net::Transport>, std::string)> then) {
  std::make_shared<HttpsTransport>(loop, std::move(socket), tls, std::move(then))
      ->shake_hands(std::move(first_bytes));
}

}  // namespace server::web
