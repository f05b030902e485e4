#pragma once

#include <openssl/ssl.h>

#include "common/net/tls.hpp"

namespace server::web {

// The first TLS record of a client that offers these protocols, each after a byte with its length.
inline std::string client_hello(std::string_view alpn) {
  const std::unique_ptr<SSL, decltype(&SSL_free)> client(net::Tls::for_client().new_connection(),
                                                         SSL_free);
  BIO* const out = BIO_new(BIO_s_mem());
  SSL_set_bio(client.get(), BIO_new(BIO_s_mem()), out);
  SSL_set_alpn_protos(client.get(), reinterpret_cast<const unsigned char*>(alpn.data()),
                      static_cast<unsigned>(alpn.size()));
  SSL_connect(client.get());
  std::string bytes(BIO_ctrl_pending(out), '\0');
  BIO_read(out, bytes.data(), static_cast<int>(bytes.size()));
  return bytes;
}

inline constexpr std::string_view kBrowsersProtocols = "\2h2\10http/1.1";

}  // namespace server::web
