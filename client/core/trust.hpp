#pragma once

#include <filesystem>
#include <variant>

#include "common/wire/address.hpp"
#include "common/wire/fingerprint.hpp"

namespace client {

inline constexpr int kKnownServersFormat = 1;
inline constexpr std::size_t kMaxKnownServers = 1000;

// A file of the servers met before. One that is new is trusted, and added to it.
struct KnownServers {
  std::filesystem::path file;
};

// For a client with nothing to lose, such as a load test's.
struct AnyServer {};

// How a client knows that it has reached the right server: from an invite, or from before.
using Trust = std::variant<wire::Fingerprint, KnownServers, AnyServer>;

bool is_known(const KnownServers& known, const wire::Address& server,
              const wire::Fingerprint& fingerprint);

// A failure is a message for the player, and nothing may be sent.
base::Result<void> check_trust(const Trust& trust, const wire::Address& server,
                               const wire::Fingerprint& seen);

}  // namespace client
