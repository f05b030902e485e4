#include "common/net/tls_session.hpp"

#include <array>
#include <new>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace net {

// What OpenSSL reads from and writes to, in place of a socket.
struct TlsSession::Pipe {
  static TlsSession& of(BIO* pipe) { return *static_cast<TlsSession*>(BIO_get_data(pipe)); }

  static int read(BIO* pipe, char* to, std::size_t room, std::size_t* size) {
    std::string_view& input = of(pipe).input_;
    *size = input.copy(to, room);
    input.remove_prefix(*size);
    BIO_clear_retry_flags(pipe);
    if (*size == 0) BIO_set_retry_read(pipe);
    return *size == 0 ? 0 : 1;
  }

  static int write(BIO* pipe, const char* from, std::size_t size, std::size_t* written) {
    of(pipe).output_.append(from, size);
    *written = size;
    return 1;
  }

  static BIO* make(TlsSession& session) {
    static const BIO_METHOD* const methods = [] {
      BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "session");
      BIO_meth_set_read_ex(made, read);
      BIO_meth_set_write_ex(made, write);
      BIO_meth_set_ctrl(made, [](BIO*, int command, auto /*number*/, void*) {
        return command == BIO_CTRL_FLUSH ? 1L : 0L;
      });
      return made;
    }();
    BIO* pipe = BIO_new(methods);
    if (pipe == nullptr) throw std::bad_alloc();
    BIO_set_data(pipe, &session);
    BIO_set_init(pipe, 1);
    return pipe;
  }
};

TlsSession::TlsSession(const Tls& tls, End end) : ssl_(tls.new_connection(), SSL_free) {
  BIO* pipe = Pipe::make(*this);
  SSL_set_bio(ssl_.get(), pipe, pipe);
  SSL_set_mode(ssl_.get(), SSL_MODE_RELEASE_BUFFERS);
  if (end == End::Server) {
    SSL_set_accept_state(ssl_.get());
  } else {
    SSL_set_connect_state(ssl_.get());
    SSL_do_handshake(ssl_.get());  // as far as its first message
  }
}

TlsSession::~TlsSession() = default;

bool TlsSession::receive(std::string_view bytes, std::string& plain) {
  input_ = bytes;
  // Clearing it would cost more than reading.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
  std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record;
  while (!input_.empty()) {
    std::size_t size = 0;
    if (SSL_read_ex(ssl_.get(), record.data(), record.size(), &size) == 1) {
      plain.append(record.data(), size);
    } else if (SSL_get_error(ssl_.get(), 0) != SSL_ERROR_WANT_READ) {
      ERR_clear_error();
      input_ = {};
      return false;
    }
  }
  return true;
}

bool TlsSession::is_secure() const { return SSL_is_init_finished(ssl_.get()) == 1; }

// The pipe never fills, so this fails only on a session that receive() has found broken.
void TlsSession::send(std::string_view plain) {
  std::size_t written = 0;
  if (SSL_write_ex(ssl_.get(), plain.data(), plain.size(), &written) != 1) ERR_clear_error();
}

wire::Fingerprint TlsSession::server() const { return peer_fingerprint(*ssl_); }

}  // namespace net
