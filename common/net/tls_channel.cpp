#include "common/net/tls_channel.hpp"

#include <array>
#include <vector>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

namespace net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Stream = asio::ssl::stream<tcp::socket>;

constexpr auto kErrorAsResult = asio::as_tuple(asio::use_awaitable);
constexpr std::chrono::seconds kLinger{3};

class TlsChannel final : public Channel, public std::enable_shared_from_this<TlsChannel> {
 public:
  TlsChannel(tcp::socket socket, const Tls& tls, End end)
      : stream_(std::move(socket), tls.new_connection()), end_(end) {
    std::ignore = socket_.set_option(tcp::no_delay(true), ignored_);
  }

  void start(const Limits& limits, Handlers handlers) override {
    limits_ = limits;
    handlers_ = std::move(handlers);
    drop_after(kHandshakeTimeout);
    spawn(run());
  }

  void send(wire::Frame frame) override {
    if (closing_) return;
    outbox_bytes_ += frame->size();
    if (outbox_bytes_ > limits_.outbox_bytes) {
      drop();
      return;
    }
    outbox_.push_back(std::move(frame));
    has_sent_ = true;
    writer_idle_.cancel();
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    writer_idle_.cancel();
    reader_pause_.cancel();
    drop_after(kLinger);
  }

  std::string peer_host() const override {
    return socket_.remote_endpoint(ignored_).address().to_string();
  }

 private:
  // The completion handler keeps this channel alive for as long as the coroutine runs.
  void spawn(asio::awaitable<void> task) {
    asio::co_spawn(socket_.get_executor(), std::move(task),
                   [self = shared_from_this()](const std::exception_ptr& error) {
                     if (error) std::rethrow_exception(error);
                   });
  }

  void drop() {
    closing_ = true;
    std::ignore = socket_.close(ignored_);
    writer_idle_.cancel();
    reader_pause_.cancel();
    deadline_.cancel();
  }

  void drop_after(Clock::duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (!cancelled) self->drop();
    });
  }

  void beat_later() {
    deadline_.expires_after(limits_.heartbeat.period);
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (!cancelled && !self->closing_) self->beat();
    });
  }

  void beat() {
    if (++silent_periods_ > limits_.heartbeat.periods_of_silence) {
      drop();
      return;
    }
    beat_later();
    if (!has_sent_) send(wire::make_frame(""));
    has_sent_ = false;
  }

  asio::awaitable<void> run() {
    const auto role = end_ == End::Client ? Stream::client : Stream::server;
    const auto [error] = co_await stream_.async_handshake(role, kErrorAsResult);
    if (!error &&
        (end_ == End::Server || handlers_.accepts(peer_fingerprint(*stream_.native_handle())))) {
      if (!closing_) beat_later();
      spawn(write());
      co_await read();
    }
    drop();
    std::exchange(handlers_, {}).on_closed();
  }

  // While closing it reads on and ignores what comes. A socket closed with bytes unread is reset,
  // which could cost the peer our last frame: the one that says why.
  asio::awaitable<void> read() {
    wire::FrameReader reader(limits_.frame_bytes);
    std::optional<RateLimit> rate(limits_.rate);
    std::array<char, 4096> bytes{};
    for (;;) {
      const auto [error, size] =
          co_await stream_.async_read_some(asio::buffer(bytes), kErrorAsResult);
      if (error) break;
      silent_periods_ = 0;
      if (closing_ || reader.oversized()) continue;
      reader.feed({bytes.data(), size});
      for (auto payload = reader.next(); payload && !closing_; payload = reader.next()) {
        if (!payload->empty()) handlers_.on_frame(*payload);
        const auto pause = rate ? rate->charge(payload->size(), Clock::now()) : Clock::duration();
        if (closing_ || pause == Clock::duration::zero()) continue;
        reader_pause_.expires_after(pause);
        co_await reader_pause_.async_wait(kErrorAsResult);
      }
      if (reader.oversized() && !closing_) handlers_.on_oversized();
    }
  }

  asio::awaitable<void> write() {
    while (socket_.is_open() && !(closing_ && outbox_.empty())) {
      if (outbox_.empty()) {
        writer_idle_.expires_at(Clock::time_point::max());
        co_await writer_idle_.async_wait(kErrorAsResult);
        continue;
      }
      std::string batch;  // in one piece, so that small frames share a TLS record
      for (const wire::Frame& frame : std::exchange(outbox_, {})) batch += *frame;
      const auto [error, size] =
          co_await asio::async_write(stream_, asio::buffer(batch), kErrorAsResult);
      outbox_bytes_ -= size;
      if (error) drop();
    }
    // Frames carry their own length, so TLS's closing message would add nothing.
    std::ignore = socket_.shutdown(tcp::socket::shutdown_send, ignored_);
  }

  Stream stream_;
  tcp::socket& socket_ = stream_.next_layer();
  End end_;
  asio::steady_timer writer_idle_{socket_.get_executor()};
  asio::steady_timer reader_pause_{socket_.get_executor()};
  asio::steady_timer deadline_{socket_.get_executor()};
  mutable boost::system::error_code ignored_;  // a dead socket shows itself to the reader
  Limits limits_;
  Handlers handlers_;
  std::vector<wire::Frame> outbox_;
  std::size_t outbox_bytes_ = 0;
  int silent_periods_ = 0;
  bool has_sent_ = false;  // since the last beat
  bool closing_ = false;
};

}  // namespace

std::shared_ptr<Channel> make_tls_channel(tcp::socket socket, const Tls& tls, End end) {
  return std::make_shared<TlsChannel>(std::move(socket), tls, end);
}

}  // namespace net
