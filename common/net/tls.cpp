#include "common/net/tls.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include "common/net/certificate.hpp"
#include "common/platform/files.hpp"

namespace net {
namespace {

using Bio = Owned<BIO, BIO_free_all>;
using Key = Owned<EVP_PKEY, EVP_PKEY_free>;

Bio reader_of(std::string_view text) {
  return Bio(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

}  // namespace

std::string generate_pem() {
  const crypto::ServerKey key = crypto::ServerKey::generate();
  const Bio out(BIO_new(BIO_s_mem()));
  require(out && PEM_write_bio_X509(out.get(), self_signed_certificate(*key.native()).get()) == 1 &&
          PEM_write_bio_PrivateKey(out.get(), key.native(), nullptr, nullptr, 0, nullptr,
                                   nullptr) == 1);
  std::string pem(BIO_ctrl_pending(out.get()), '\0');
  BIO_read(out.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

Tls::Tls() : context_(SSL_CTX_new(TLS_method()), SSL_CTX_free) {
  require(context_ && SSL_CTX_set_min_proto_version(context_.get(), TLS1_3_VERSION) == 1);
  // OpenSSL's own three, with the cheapest first.
  require(SSL_CTX_set_ciphersuites(
              context_.get(),
              "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256") == 1);
  // A system may put P-384 first, whose handshake costs so much more that a crowd coming back after
  // a restart would time out.
  require(SSL_CTX_set1_groups_list(context_.get(), "X25519:P-256:P-384") == 1);
  // A connection lasts for a whole session, so there is nothing to resume.
  SSL_CTX_set_num_tickets(context_.get(), 0);
  SSL_CTX_set_session_cache_mode(context_.get(), SSL_SESS_CACHE_OFF);
}

Tls Tls::for_client() {
  static const Tls shared;
  return shared;
}

Tls Tls::for_private_server() { return for_server_with(generate_pem()).value(); }

base::Result<Tls> Tls::for_server_with(std::string_view pem) {
  Tls tls;
  const base::Result<void> used = tls.use(pem, pem);
  ERR_clear_error();
  if (!used) return std::unexpected(used.error());
  return tls;
}

base::Result<Tls> Tls::for_server_kept_in(const std::filesystem::path& file) {
  std::error_code unknown;
  if (!std::filesystem::exists(file, unknown) && !unknown) {
    const base::Result<void> made = platform::create_secret_file(file, generate_pem());
    if (!made) return std::unexpected(made.error());
  }
  return for_server(file, file);
}

base::Result<Tls> Tls::for_server(const std::filesystem::path& certificate,
                                  const std::filesystem::path& key) {
  const base::Result<std::string> certificate_pem = platform::read_file(certificate, kMaxPemBytes);
  if (!certificate_pem) return std::unexpected(certificate_pem.error());
  const base::Result<std::string> key_pem = platform::read_file(key, kMaxPemBytes);
  if (!key_pem) return std::unexpected(key_pem.error());

  Tls tls;
  const base::Result<void> used = tls.use(*certificate_pem, *key_pem);
  ERR_clear_error();
  if (used) return tls;
  return base::failure("{}{}: {}", certificate.string(),
                       key == certificate ? "" : " and " + key.string(), used.error());
}

base::Result<void> Tls::use(std::string_view certificate_pem, std::string_view key_pem) {
  const Bio chain = reader_of(certificate_pem);
  const auto next_in_chain = [&] {
    return Certificate(PEM_read_bio_X509(chain.get(), nullptr, nullptr, nullptr));
  };
  Certificate own = next_in_chain();
  if (!own) return base::failure("there is no PEM certificate");
  // With no callback, OpenSSL would stop and ask for a passphrase on the terminal.
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  const Key key(PEM_read_bio_PrivateKey(reader_of(key_pem).get(), nullptr, no_passphrase, nullptr));
  if (!key) return base::failure("there is no PEM private key, or it needs a passphrase");
  if (X509_check_private_key(own.get(), key.get()) != 1) {
    return base::failure("the key is not the one that the certificate is for");
  }

  // TLS 1.3 requires version 3, and a key file may hold an older certificate than that.
  if (X509_get_version(own.get()) < X509_VERSION_3 && X509_self_signed(own.get(), 0) == 1) {
    own = self_signed_certificate(*key);
  }
  bool usable = SSL_CTX_use_cert_and_key(context_.get(), own.get(), key.get(), nullptr, 1) == 1;
  while (const Certificate issuer = next_in_chain()) {
    usable = usable && SSL_CTX_add1_chain_cert(context_.get(), issuer.get()) == 1;
  }
  if (!usable) return base::failure("the key or a certificate is too weak for TLS 1.3");
  return {};
}

crypto::ServerKey Tls::key() const {
  EVP_PKEY* const key = SSL_CTX_get0_privatekey(context_.get());
  require(key != nullptr);
  return crypto::ServerKey(*key);
}

ssl_st* Tls::new_connection() const {
  SSL* const connection = SSL_new(context_.get());
  require(connection != nullptr);
  return connection;
}

wire::Fingerprint peer_fingerprint(const ssl_st& connection) {
  EVP_PKEY* const key = X509_get0_pubkey(SSL_get0_peer_certificate(&connection));
  require(key != nullptr);
  return crypto::ServerKey(*key).fingerprint();
}

}  // namespace net
