#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/base/enums.hpp"
#include "common/wire/fingerprint.hpp"

namespace match {

// What checking a record came to.
struct Verdict {
  enum class Kind : std::uint8_t {
    Verified,
    Failed,
    CannotVerify,  // of another game, or other rules, which is no sign of tampering
  };

  Kind kind = Kind::Failed;
  std::string cause;                        // unless it is verified
  std::optional<wire::Fingerprint> signer;  // if the signature holds
};

inline constexpr auto kVerdictCodes =
    base::enum_names<Verdict::Kind>("verified", "failed", "cannot_verify");

}  // namespace match
