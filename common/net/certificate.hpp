#pragma once

// The certificate that a server makes for itself. No header outside this folder may include this.

#include <memory>
#include <stdexcept>

#include <openssl/x509.h>

namespace net {

template <class T, void (*Free)(T*)>
struct Deleter {
  void operator()(T* object) const { Free(object); }
};
template <class T, void (*Free)(T*)>
using Owned = std::unique_ptr<T, Deleter<T, Free>>;
using Certificate = Owned<X509, X509_free>;

// For calls that fail only when memory or the library does.
inline void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL failed");
}

// It never expires, since clients check only the key.
Certificate self_signed_certificate(EVP_PKEY& key);

}  // namespace net
