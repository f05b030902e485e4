#include "common/net/certificate.hpp"

#include <openssl/x509v3.h>

namespace net {
namespace {

constexpr int kSerialBits = 127;  // RFC 5280 allows 20 bytes

void add_extension(X509& certificate, int kind, const char* value) {
  X509V3_CTX context{};
  X509V3_set_ctx(&context, &certificate, &certificate, nullptr, nullptr, 0);
  const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
      X509V3_EXT_conf_nid(nullptr, &context, kind, value));
  require(extension && X509_add_ext(&certificate, extension.get(), -1) == 1);
}

}  // namespace

Certificate self_signed_certificate(EVP_PKEY& key) {
  Certificate certificate(X509_new());
  const Owned<BIGNUM, BN_free> serial(BN_new());
  require(certificate && serial);
  X509* const x509 = certificate.get();
  X509_NAME* const name = X509_get_subject_name(x509);
  const auto* const common_name = reinterpret_cast<const unsigned char*>("Invaders Online");
  require(X509_set_version(x509, X509_VERSION_3) == 1 &&
          X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) == 1 &&
          X509_set_issuer_name(x509, name) == 1 &&
          BN_rand(serial.get(), kSerialBits, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1 &&
          BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(x509)) != nullptr &&
          X509_gmtime_adj(X509_getm_notBefore(x509), 0) != nullptr &&
          ASN1_TIME_set_string(X509_getm_notAfter(x509), "99991231235959Z") == 1 &&
          X509_set_pubkey(x509, &key) == 1);
  add_extension(*x509, NID_basic_constraints, "critical,CA:FALSE");
  add_extension(*x509, NID_key_usage, "critical,digitalSignature");
  add_extension(*x509, NID_ext_key_usage, "serverAuth");
  add_extension(*x509, NID_subject_key_identifier, "hash");
  require(X509_sign(x509, &key, nullptr) > 0);
  return certificate;
}

}  // namespace net
