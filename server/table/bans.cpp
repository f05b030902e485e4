#include "server/table/bans.hpp"

#include "common/base/text.hpp"

namespace server {

std::optional<Banned> parse_banned(std::string_view text) {
  const std::string bare = base::lower_case(base::trimmed(text));
  if (const auto subnet = wire::Subnet::parse(bare)) {
    return bare.contains('/') ? *subnet : subnet->customer();
  }
  if (const auto key = crypto::PublicKey::from(crypto::from_hex(bare).value_or(""))) return *key;
  return std::nullopt;
}

std::string text_of(const Banned& who) {
  if (const auto* subnet = std::get_if<wire::Subnet>(&who)) {
    return parse_banned(subnet->text()) == who ? subnet->text() : subnet->text() + "/128";
  }
  return crypto::to_hex(base::string_of(std::get<crypto::PublicKey>(who).bytes));
}

Handled Bans::admit(const crypto::PublicKey& key) const {
  const auto found = std::ranges::find(bans_, Banned(key), &Ban::who);
  if (found != bans_.end()) return refuse(pb::Refusal::BANNED, found->reason);
  return {};
}

Handled Bans::admit(std::string_view address) const {
  const std::optional<wire::Subnet> own = wire::Subnet::parse(address);
  for (const Ban& ban : bans_) {
    const auto* subnet = std::get_if<wire::Subnet>(&ban.who);
    if (own && subnet != nullptr && subnet->contains(*own)) {
      return refuse(pb::Refusal::BANNED, ban.reason);
    }
  }
  return {};
}

}  // namespace server
