#include "server/lobby/door.hpp"

#include <algorithm>

namespace server {

Door::Door(game::Random& secrets, const std::string& password)
    : code_(wire::TableCode::generate(secrets)),
      watch_code_(wire::TableCode::generate(secrets)),
      password_digest_(digest_of(password)) {}

// Spaces around a password are as likely to come from pasting as from its author.
std::string Door::digest_of(const std::string& password) const {
  const std::string bare(base::trimmed(password));
  return bare.empty() ? "" : base::string_of(crypto::digest("password", {code_.text(), bare}));
}

Handled Door::admit(const crypto::PublicKey& key, const std::string& password) const {
  if (std::ranges::count(barred_, key) > 0) return refuse(pb::Refusal::REMOVED);
  if (has_password() && digest_of(password) != password_digest_) {
    return refuse(pb::Refusal::WRONG_PASSWORD);
  }
  return {};
}

void Door::bar(const crypto::PublicKey& key) {
  if (barred_.size() == kMaxBarred) barred_.erase(barred_.begin());
  barred_.push_back(key);
}

wire::PersonId Door::person(const crypto::PublicKey& key) const {
  const crypto::Digest digest =
      crypto::digest("person", {code_.text(), base::string_of(key.bytes)});
  std::uint64_t id = 0;
  for (const std::uint8_t byte : std::span(digest).first<sizeof id>()) id = (id << 8U) | byte;
  return wire::PersonId{id};
}

void Door::save(pb::SavedTable& out) const {
  out.set_code(code_.text());
  out.set_watch_code(watch_code_.text());
  out.set_password_digest(password_digest_);
  for (const crypto::PublicKey& key : barred_) out.add_barred_keys(base::string_of(key.bytes));
}

std::optional<Door> Door::restore(const pb::SavedTable& in) {
  const std::optional<wire::TableCode> code = wire::TableCode::parse(in.code());
  const std::optional<wire::TableCode> watch_code = wire::TableCode::parse(in.watch_code());
  if (!code || !watch_code) return std::nullopt;
  Door door(*code, *watch_code);
  door.password_digest_ = in.password_digest();
  for (const std::string& bytes : in.barred_keys()) {
    const std::optional<crypto::PublicKey> key = crypto::PublicKey::from(bytes);
    if (!key) return std::nullopt;
    door.bar(*key);
  }
  return door;
}

}  // namespace server
