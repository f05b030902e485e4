#include "common/net/tls_channel.hpp"

#include <array>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

#include "common/net/coroutines.hpp"

namespace net {
namespace {

constexpr std::chrono::seconds kLinger{3};

class TlsChannel final : public Channel, public std::enable_shared_from_this<TlsChannel> {
 public:
  TlsChannel(Opened opened, const Tls& tls, Traffic& traffic)
      : socket_(std::move(opened.socket)),
        end_(opened.end),
        peer_host_(std::move(opened.peer_host)),
        first_bytes_(std::move(opened.first_bytes)),
        tls_(tls, end_),
        traffic_(traffic) {
    std::ignore = socket_.set_option(tcp::no_delay(true), ignored_);
    std::ignore = socket_.non_blocking(true, ignored_);
  }

  void start(const Limits& limits, Handlers handlers) override {
    limits_ = limits;
    handlers_ = std::move(handlers);
    drop_after(kHandshakeTimeout);
    // The completion handler keeps this channel alive for as long as the coroutine runs.
    asio::co_spawn(
        socket_.get_executor(), run(),
        [self = shared_from_this()](const std::exception_ptr& error) { rethrow(error); });
  }

  // Not at once, so that the frames of one event share a TLS record and a system call.
  void send(wire::Frame frame) override {
    if (closing_) return;
    outbox_ += *frame;
    if (outbox_.size() + tls_.output_bytes() + writing_.size() > limits_.outbox_bytes) {
      drop();
    } else if (!std::exchange(flush_is_posted_, true)) {
      asio::post(socket_.get_executor(), [self = shared_from_this()] {
        self->flush_is_posted_ = false;
        self->flush();
      });
    }
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    reader_pause_.cancel();
    drop_after(kLinger);
    flush();
  }

  std::string peer_host() const override { return peer_host_; }
  bool peer_hung_up() const override { return peer_hung_up_; }

 private:
  void drop() {
    closing_ = true;
    std::ignore = socket_.close(ignored_);
    reader_pause_.cancel();
    deadline_.cancel();
  }

  void drop_after(Clock::duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (!cancelled) self->drop();
    });
  }

  void schedule_heartbeat() {
    const Clock::time_point now = Clock::now();
    const auto [period, silence] = limits_.heartbeat;
    if (now >= heard_at_ + silence) {
      drop();
      return;
    }
    if (now >= spoke_at_ + period) {
      send(wire::make_frame(""));
      spoke_at_ = now;
    }
    deadline_.expires_at(std::min(heard_at_ + silence, spoke_at_ + period));
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (cancelled || self->closing_) return;
      // If this process was held up, the silence was its own.
      const Clock::time_point woken = Clock::now();
      self->heard_at_ = std::min(woken, self->heard_at_ + (woken - self->deadline_.expiry()));
      self->schedule_heartbeat();
    });
  }

  asio::awaitable<void> run() {
    co_await asio::post(socket_.get_executor(), asio::use_awaitable);  // out of start()
    flush();
    co_await read();
    drop();
    std::exchange(handlers_, {}).on_closed();
  }

  // While closing it reads on and ignores what comes. A socket closed with bytes unread is reset,
  // which could cost the peer our last frame: the one that says why.
  asio::awaitable<void> read() {
    wire::FrameReader reader(limits_.frame_bytes);
    std::optional<RateLimit> rate(limits_.rate);
    std::array<char, 2048> bytes{};
    for (bool sound = decrypt(std::exchange(first_bytes_, {}), reader);;) {
      for (auto payload = reader.next(); payload && !closing_; payload = reader.next()) {
        deliver(*payload);
        const auto pause = rate ? rate->charge(payload->size(), Clock::now()) : Clock::duration();
        if (closing_ || pause == Clock::duration::zero()) continue;
        reader_pause_.expires_after(pause);
        co_await reader_pause_.async_wait(kErrorAsResult);
        heard_at_ = Clock::now();
      }
      if (reader.oversized() && !closing_ && handlers_.on_oversized) {
        std::exchange(handlers_.on_oversized, nullptr)();
      }
      if (!sound) break;
      const auto [error, size] =
          co_await socket_.async_read_some(asio::buffer(bytes), kErrorAsResult);
      peer_hung_up_ = error == asio::error::eof;
      if (error) break;
      sound = decrypt({bytes.data(), size}, reader);
    }
  }

  void deliver(std::string_view payload) const {
    if (!payload.empty()) {
      handlers_.on_frame(payload);
    } else if (handlers_.on_heartbeat) {
      handlers_.on_heartbeat();
    }
  }

  // Says whether to read on.
  bool decrypt(std::string_view bytes, wire::FrameReader& reader) {
    traffic_.bytes_in += bytes.size();
    heard_at_ = Clock::now();
    std::string plain;
    const bool sound = tls_.receive(bytes, plain);
    if (!is_open_ && tls_.is_secure()) {
      if (end_ == End::Client && !handlers_.accepts(tls_.server())) return false;
      is_open_ = true;
      spoke_at_ = heard_at_;
      if (!closing_) schedule_heartbeat();
      flush();
    }
    if (tls_.output_bytes() > 0) flush();
    if (!closing_) reader.feed(plain);
    return sound && tls_.output_bytes() <= limits_.outbox_bytes;
  }

  void flush() {
    if (!writing_.empty() || !socket_.is_open()) return;
    if (is_open_ && !outbox_.empty()) {
      tls_.send(std::exchange(outbox_, {}));
      spoke_at_ = Clock::now();
    }
    std::string bytes = tls_.take_output();
    traffic_.bytes_out += bytes.size();
    if (!bytes.empty()) bytes.erase(0, socket_.write_some(asio::buffer(bytes), ignored_));
    if (!bytes.empty()) {
      write_when_there_is_room(std::move(bytes));
    } else if (closing_ && is_open_) {
      // Frames carry their own length, so TLS's closing message would add nothing.
      std::ignore = socket_.shutdown(tcp::socket::shutdown_send, ignored_);
    }
  }

  void write_when_there_is_room(std::string bytes) {
    writing_ = std::move(bytes);
    asio::async_write(socket_, asio::buffer(writing_),
                      [self = shared_from_this()](boost::system::error_code error, std::size_t) {
                        std::string().swap(self->writing_);
                        if (error) self->drop();
                        self->flush();
                      });
  }

  tcp::socket socket_;
  End end_;
  std::string peer_host_;
  std::string first_bytes_;
  TlsSession tls_;
  Traffic& traffic_;
  asio::steady_timer reader_pause_{socket_.get_executor()};
  asio::steady_timer deadline_{socket_.get_executor()};
  boost::system::error_code ignored_;  // a dead socket shows itself to the reader
  Limits limits_;
  Handlers handlers_;
  std::string outbox_;   // frames, not yet encrypted
  std::string writing_;  // what the socket had no room for
  Clock::time_point heard_at_;
  Clock::time_point spoke_at_;
  bool is_open_ = false;  // the handshake is done, and the peer is accepted
  bool flush_is_posted_ = false;
  bool closing_ = false;
  bool peer_hung_up_ = false;
};

}  // namespace

std::shared_ptr<Channel> make_tls_channel(Opened opened, const Tls& tls, Traffic& traffic) {
  return std::make_shared<TlsChannel>(std::move(opened), tls, traffic);
}

}  // namespace net
