#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace net {

enum class End : std::uint8_t { Client, Server };

// A stream of bytes, such as a socket or a WebSocket. One read and one write may be pending at a
// time. Their handlers must keep it alive, and none is called from inside the call that took it.
class Transport {
 public:
  enum class Ending : std::uint8_t { HungUp, Failed };
  using Received = std::expected<std::string, Ending>;  // never empty
  using OnRead = std::function<void(Received)>;
  using OnWritten = std::function<void(bool succeeded)>;

  Transport() = default;
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  virtual ~Transport() = default;

  virtual void read(OnRead on_read) = 0;
  // All of them. They must last until the handler is called.
  virtual void write(std::string_view bytes, OnWritten on_written) = 0;
  // Gives how many there was room for without waiting, which may be none.
  virtual std::size_t write_at_once(std::string_view /*bytes*/) { return 0; }
  // In good order, once nothing is being written. Reading goes on until the peer does the same.
  virtual void finish_sending() = 0;
  virtual void close() = 0;  // at once; what is pending fails
};

// A connection that nothing has been said on yet.
struct Opened {
  std::shared_ptr<Transport> transport;
  End end{};
  std::string peer_host;
  std::string first_bytes;  // that have been read from it already
  bool is_counted = false;  // among its address's sockets, by a layer below
};

}  // namespace net
