#pragma once

#include <filesystem>

#include "common/base/result.hpp"
#include "common/crypto/player_key.hpp"

namespace client {

inline constexpr int kIdentityFormat = 1;

// The key that a profile's seats belong to. It is made on first use, and never replaced.
base::Result<crypto::PlayerKey> load_identity(const std::filesystem::path& path);

}  // namespace client
