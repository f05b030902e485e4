#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/origin.hpp"
#include "common/net/rate_limit.hpp"
#include "common/wire/fingerprint.hpp"
#include "common/wire/frame.hpp"

namespace net {

inline constexpr std::chrono::seconds kHandshakeTimeout{10};

// An end with nothing to say sends an empty frame, so that silence can only mean a dead connection.
struct Heartbeat {
  Clock::duration period;
  Clock::duration silence;  // before the connection is dropped
};

// A client gives up the sooner, since another server may be waiting to take over.
inline constexpr Heartbeat kServersHeartbeat{std::chrono::seconds(4), std::chrono::seconds(20)};
inline constexpr Heartbeat kClientsHeartbeat{std::chrono::seconds(5), std::chrono::seconds(10)};

// As the sockets see it, with TLS's own bytes.
struct Traffic {
  std::uint64_t bytes_in = 0;
  std::uint64_t bytes_out = 0;
};

// One TLS connection, which only moves frames. Use it on its loop's thread.
class Channel {
 public:
  struct Limits {
    std::size_t frame_bytes = 0;   // of one that comes in
    std::size_t outbox_bytes = 0;  // a peer that lets this much pile up is dropped
    std::optional<Rate> rate;      // a faster peer is read more slowly, and loses nothing
    Heartbeat heartbeat = kClientsHeartbeat;
  };

  // None is called from inside start(), send() or close().
  struct Handlers {
    // For a client, before anything is sent: whether to go on with this server.
    std::function<bool(const wire::Fingerprint& server)> accepts;
    std::function<void(std::string_view payload)> on_frame;
    std::function<void()> on_heartbeat;  // optional
    std::function<void()> on_oversized;  // once; no frame follows, and the owner should close
    std::function<void()> on_closed;     // always last, whoever closed
  };

  virtual ~Channel() = default;

  virtual void start(const Limits& limits, Handlers handlers) = 0;
  virtual void send(wire::Frame frame) = 0;
  // Sends what is queued first, if the peer takes it within a few seconds.
  virtual void close() = 0;

  // While it is paused, frames other than heartbeats are kept for later.
  virtual void set_paused(bool paused) = 0;

  virtual std::string peer_host() const = 0;
  // For a connection that was accepted and turns out to speak for another address, or one that was
  // made for that address's sake.
  virtual void count_as(const Origin& origin) = 0;
  // The peer closed it in good order. Otherwise the connection failed, or this end closed it.
  virtual bool peer_hung_up() const = 0;
};

}  // namespace net
