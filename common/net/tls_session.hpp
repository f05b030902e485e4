#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "common/net/tls.hpp"
#include "common/net/transport.hpp"

namespace net {

// One connection's TLS, with no socket. Unlike Asio's ssl::stream it holds no buffers between
// messages, which would be most of a server's memory.
class TlsSession {
 public:
  TlsSession(const Tls& tls, End end);
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;
  ~TlsSession();

  // Takes the peer's bytes, and appends what they say. False: nothing more can be read.
  bool receive(std::string_view bytes, std::string& plain);
  bool is_secure() const;
  // Once it is secure.
  void send(std::string_view plain);
  wire::Fingerprint server() const;

  std::size_t output_bytes() const { return output_.size(); }
  std::string take_output() { return std::exchange(output_, {}); }

 private:
  struct Pipe;

  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
  std::string_view input_;
  std::string output_;
};

}  // namespace net
