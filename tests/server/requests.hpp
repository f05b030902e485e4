#pragma once

// Each message that a client can send, in one call.

#include <string>

#include "common/crypto/player_key.hpp"
#include "proto/session.pb.h"

namespace server {

// The same name always gives the same key.
crypto::PlayerKey key_of(const std::string& name);

pb::ClientMessage hello(const std::string& name = "Ada");
pb::ClientMessage identify(const crypto::PlayerKey& key, const pb::Welcome& welcome,
                           const wire::Fingerprint& server);

pb::ClientMessage create_table(const std::string& side = "", const std::string& opponent = "");
pb::ClientMessage join_table(const std::string& code);
pb::ClientMessage watch_table(const std::string& code);
pb::ClientMessage come_back(const pb::Joined& before);

pb::ClientMessage ready(const pb::Roster& roster);
pb::ClientMessage answer(std::uint64_t decision, std::uint32_t option);

}  // namespace server
