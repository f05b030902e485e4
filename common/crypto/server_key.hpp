#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/crypto/digest.hpp"
#include "common/wire/fingerprint.hpp"

struct evp_pkey_st;

namespace crypto {

// The key of a server's certificate, of any kind that TLS 1.3 allows. It signs match records too,
// so that the fingerprint in an invite also says who vouches for a record.
class ServerKey {
 public:
  static ServerKey generate();
  explicit ServerKey(evp_pkey_st& key);  // shares it
  // Only the public half, which can check but not sign.
  static std::optional<ServerKey> from_der(std::string_view der);

  const std::string& der() const { return der_; }  // of the public half
  wire::Fingerprint fingerprint() const;
  evp_pkey_st* native() const { return key_.get(); }

  std::string sign(const Digest& digest) const;
  bool has_signed(const Digest& digest, std::string_view signature) const;

 private:
  std::shared_ptr<evp_pkey_st> key_;
  std::string der_;
};

}  // namespace crypto
