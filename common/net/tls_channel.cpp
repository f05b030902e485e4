#include "common/net/tls_channel.hpp"

#include <atomic>

#include <boost/asio/post.hpp>

#include "common/net/coroutines.hpp"

namespace net {
namespace {

constexpr std::chrono::seconds kLinger{3};
constexpr std::uint64_t kFramesOfANewcomer = 3;  // a greeting, a proof and a request
constexpr std::size_t kLargeBytes = std::size_t{16} * 1024;

class TlsChannel final : public Channel, public std::enable_shared_from_this<TlsChannel> {
 public:
  TlsChannel(Opened opened, const Tls& tls, const ChannelServices& services)
      : transport_(std::move(opened.transport)),
        end_(opened.end),
        peer_host_(std::move(opened.peer_host)),
        undecrypted_(std::move(opened.first_bytes)),
        tls_(tls, end_),
        services_(services) {
    if (end_ == End::Client) return;
    share_.emplace(services_.shares, Origin::of(peer_host_),
                   opened.is_counted ? FairShares::Socket::Uncounted : FairShares::Socket::Counted,
                   [this] { drop(); });
    share_->set_new(true);
  }

  void start(const Limits& limits, Handlers handlers) override {
    limits_ = limits;
    handlers_ = std::move(handlers);
    reader_ = wire::FrameReader(limits.frame_bytes);
    if (limits.rate) rate_.emplace(*limits.rate);
    drop_after(kHandshakeTimeout);
    asio::post(services_.io.get_executor(), [self = shared_from_this()] {
      self->flush();
      self->take_in();
    });
  }

  // Not at once, so that the frames of one event share a TLS record and a system call.
  void send(wire::Frame frame) override {
    if (closing_) return;
    outbox_ += *frame;
    // Otherwise a large frame for a crowd would count as if none of them were reading.
    if (outbox_.size() >= kLargeBytes) flush();
    count_buffers();
    if (closing_ || std::exchange(flush_is_posted_, true)) return;
    asio::post(services_.io.get_executor(), [self = shared_from_this()] {
      self->flush_is_posted_ = false;
      const Clock::time_point began = Clock::now();
      self->flush();
      self->charge_since(began);
    });
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    reader_pause_.cancel();
    drop_after(kLinger);
    flush();
  }

  void set_paused(bool paused) override {
    is_paused_ = paused;
    if (!paused && waits_for_owner()) reader_pause_.cancel();
  }

  std::string peer_host() const override { return peer_host_; }
  void count_as(const Origin& origin) override {
    if (share_) {
      share_->move_to(origin);
    } else {
      share_.emplace(services_.shares, origin, FairShares::Socket::Uncounted, [this] { drop(); });
    }
  }
  bool peer_hung_up() const override { return peer_hung_up_; }

 private:
  void drop() {
    closing_ = true;
    is_dropped_ = true;
    std::string().swap(outbox_);
    transport_->close();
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
    if (waits_for_owner()) heard_at_ = now;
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

  void count_buffers() {
    if (is_dropped_) return;
    if (outbox_.size() + writing_.size() > limits_.outbox_bytes) {
      drop();
    } else if (share_) {
      share_->set_buffered(outbox_.capacity() + writing_.capacity() + reader_.capacity());
    }
  }

  void charge_since(Clock::time_point began) {
    if (share_) share_->charge(Clock::now() - began);
  }

  // Works through what has been read, and then reads on. Until on_closed, exactly one call to this
  // is always pending. While closing it ignores what comes: a socket closed with bytes unread is
  // reset, which could cost the peer our last frame, the one that says why.
  void take_in() {
    while (!closing_ && reader_.peek()) {
      // Heartbeats are let through, so that a peer that hangs up after one is still noticed.
      if (is_paused_ && !reader_.peek().value().empty()) {
        pause_reader_until(Clock::time_point::max());
        return;
      }
      if (waits_for_turn() || !deliver_one_frame()) return;
    }
    if (!undecrypted_.empty() && !is_dropped_) {
      if (end_ == End::Server && !is_open_) {
        shake_hands_elsewhere();
      } else if (!waits_for_turn()) {
        const Clock::time_point began = Clock::now();
        take_decrypted(decrypt());
        charge_since(began);
        take_in();
      }
      return;
    }
    if (reader_.oversized() && !closing_ && handlers_.on_oversized) {
      std::exchange(handlers_.on_oversized, nullptr)();
    }
    reader_.release_memory();
    count_buffers();
    is_sound_ ? read() : finish();
  }

  bool waits_for_turn() {
    if (!share_ || share_->has_turn()) return false;
    share_->await_turn([self = shared_from_this()] { self->go_on_after_own_delay(); });
    return true;
  }

  void go_on_after_own_delay() {
    heard_at_ = Clock::now();
    take_in();
  }

  // False: the peer is too fast, and the next frame must wait.
  bool deliver_one_frame() {
    const Clock::time_point began = Clock::now();
    const std::string_view payload = reader_.next().value();
    deliver(payload);
    charge_since(began);
    if (share_ && ++frames_taken_ == kFramesOfANewcomer) share_->set_new(false);
    const Clock::duration pause = rate_ ? rate_->charge(payload.size(), began) : Clock::duration();
    if (closing_ || pause == Clock::duration::zero()) return true;
    pause_reader_until(Clock::now() + pause);
    return false;
  }

  void pause_reader_until(Clock::time_point time) {
    reader_pause_.expires_at(time);
    reader_pause_.async_wait([self = shared_from_this()](boost::system::error_code /*cancelled*/) {
      self->reader_pause_.expires_at({});
      self->go_on_after_own_delay();
    });
  }
  bool waits_for_owner() const { return reader_pause_.expiry() == Clock::time_point::max(); }

  void read() {
    transport_->read([self = shared_from_this()](Transport::Received&& received) {
      self->peer_hung_up_ = !received && received.error() == Transport::Ending::HungUp;
      received ? self->take_read(std::move(*received)) : self->finish();
    });
  }

  void take_read(std::string bytes) {
    undecrypted_ = std::move(bytes);
    services_.traffic.bytes_in += undecrypted_.size();
    heard_at_ = Clock::now();
    take_in();
  }

  void finish() {
    drop();
    if (share_) share_->set_buffered(0);
    std::exchange(handlers_, {}).on_closed();
  }

  void deliver(std::string_view payload) const {
    if (!payload.empty()) {
      handlers_.on_frame(payload);
    } else if (handlers_.on_heartbeat) {
      handlers_.on_heartbeat();
    }
  }

  struct Decrypted {
    bool is_sound = false;
    std::string plain;
  };

  Decrypted decrypt() {
    Decrypted result;
    result.is_sound = tls_.receive(std::exchange(undecrypted_, {}), result.plain);
    return result;
  }

  // A handshake costs as much as twenty moves, and a crowd may come back all at once.
  void shake_hands_elsewhere() {
    is_lent_ = true;
    auto step = [self = shared_from_this(), loop = services_.io.get_executor()]() mutable {
      Decrypted result = self->is_dropped_ ? Decrypted() : self->decrypt();
      // The channel must not end on this thread.
      asio::post(loop, [self = std::move(self), result = std::move(result)] {
        self->is_lent_ = false;
        self->take_decrypted(result);
        self->take_in();
      });
    };
    services_.handshakes->post_for(share_->origin().text, std::move(step));
  }

  void take_decrypted(const Decrypted& decrypted) {
    is_sound_ = decrypted.is_sound;
    if (!is_open_ && tls_.is_secure()) {
      if (end_ == End::Client && !handlers_.accepts(tls_.server())) {
        is_sound_ = false;
        return;
      }
      is_open_ = true;
      spoke_at_ = heard_at_;
      if (!closing_) schedule_heartbeat();
      flush();
    }
    if (tls_.output_bytes() > 0) flush();
    if (!closing_) reader_.feed(decrypted.plain);
    // A peer can ask for replies from TLS itself, and not read them.
    is_sound_ = is_sound_ && tls_.output_bytes() <= kLargeBytes;
  }

  void flush() {
    if (!writing_.empty() || is_dropped_ || is_lent_) return;
    if (is_open_ && !outbox_.empty()) {
      tls_.send(std::exchange(outbox_, {}));
      spoke_at_ = Clock::now();
    }
    std::string bytes = tls_.take_output();
    services_.traffic.bytes_out += bytes.size();
    if (!bytes.empty()) bytes.erase(0, transport_->write_at_once(bytes));
    if (!bytes.empty()) {
      write_when_there_is_room(std::move(bytes));
    } else if (closing_ && is_open_) {
      // Frames carry their own length, so TLS's closing message would add nothing.
      transport_->finish_sending();
    }
    count_buffers();
  }

  void write_when_there_is_room(std::string bytes) {
    writing_ = std::move(bytes);
    transport_->write(writing_, [self = shared_from_this()](bool succeeded) {
      std::string().swap(self->writing_);
      if (!succeeded) self->drop();
      self->flush();
    });
  }

  std::shared_ptr<Transport> transport_;
  End end_;
  std::string peer_host_;
  std::string undecrypted_;
  TlsSession tls_;
  wire::FrameReader reader_{0};
  ChannelServices services_;
  std::optional<FairShares::Member> share_;
  std::optional<RateLimit> rate_;
  asio::steady_timer reader_pause_{services_.io.get_executor()};
  asio::steady_timer deadline_{services_.io.get_executor()};
  Limits limits_;
  Handlers handlers_;
  std::string outbox_;   // frames, not yet encrypted
  std::string writing_;  // what the socket had no room for
  std::uint64_t frames_taken_ = 0;
  Clock::time_point heard_at_;
  Clock::time_point spoke_at_;
  bool is_open_ = false;  // the handshake is done, and the peer is accepted
  bool is_paused_ = false;
  bool is_sound_ = true;  // more can be read
  bool is_lent_ = false;  // `tls_` and `undecrypted_` are in use on the handshakes' thread
  std::atomic<bool> is_dropped_ = false;
  bool flush_is_posted_ = false;
  bool closing_ = false;
  bool peer_hung_up_ = false;
};

}  // namespace

std::shared_ptr<Channel> make_tls_channel(Opened opened, const Tls& tls,
                                          const ChannelServices& services) {
  return std::make_shared<TlsChannel>(std::move(opened), tls, services);
}

}  // namespace net
