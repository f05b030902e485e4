#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "common/base/result.hpp"
#include "common/crypto/server_key.hpp"

struct ssl_ctx_st;
struct ssl_st;

namespace net {

// One end's TLS settings, which allow version 1.3 alone. Copies share them.
class Tls {
 public:
  // Accepts any certificate: a client trusts a fingerprint, and no authority.
  static Tls for_client();

  // With a key that lasts only as long as this does.
  static Tls for_private_server();
  // With the key and self-signed certificate in one file, which is made if there is none.
  static base::Result<Tls> for_server_kept_in(const std::filesystem::path& file);
  // With the text of such a file.
  static base::Result<Tls> for_server_with(std::string_view pem);
  // With the host's own PEM files, which may be the same file.
  static base::Result<Tls> for_server(const std::filesystem::path& certificate,
                                      const std::filesystem::path& key);

  crypto::ServerKey key() const;  // of a server
  wire::Fingerprint fingerprint() const { return key().fingerprint(); }
  ssl_st* new_connection() const;  // the caller owns it

 private:
  Tls();
  base::Result<void> use(std::string_view certificate_pem, std::string_view key_pem);

  std::shared_ptr<ssl_ctx_st> context_;
};

inline constexpr std::size_t kMaxPemBytes = std::size_t{64} * 1024;

// A fresh key, and a self-signed certificate for it.
std::string generate_pem();

// Of the server at the other end, once the handshake is done.
wire::Fingerprint peer_fingerprint(const ssl_st& connection);

}  // namespace net
