#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/crypto/player_key.hpp"
#include "common/wire/invite.hpp"
#include "common/wire/protocol.hpp"
#include "proto/store.pb.h"
#include "server/match/refusal.hpp"

namespace server {

// Who may come to a table: its two codes, its password, and the keys that its host has barred.
class Door {
 public:
  static constexpr std::size_t kMaxBarred = 200;  // the oldest is then forgotten

  Door(game::Random& secrets, const std::string& password);
  static std::optional<Door> restore(const pb::SavedTable& in);
  void save(pb::SavedTable& out) const;

  const wire::TableCode& code() const { return code_; }
  const wire::TableCode& watch_code() const { return watch_code_; }
  bool has_password() const { return !password_digest_.empty(); }

  Handled admit(const crypto::PublicKey& key, const std::string& password) const;
  void bar(const crypto::PublicKey& key);
  wire::PersonId person(const crypto::PublicKey& key) const;

 private:
  Door(wire::TableCode code, wire::TableCode watch_code)
      : code_(std::move(code)), watch_code_(std::move(watch_code)) {}
  std::string digest_of(const std::string& password) const;

  wire::TableCode code_;
  wire::TableCode watch_code_;
  std::string password_digest_;
  std::vector<crypto::PublicKey> barred_;
};

}  // namespace server
