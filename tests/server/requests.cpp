#include "tests/server/requests.hpp"

namespace server {

crypto::PlayerKey key_of(const std::string& name) {
  return crypto::PlayerKey(crypto::digest("test key", {name}));
}

pb::ClientMessage hello(const std::string& name) {
  pb::ClientMessage message;
  message.mutable_hello()->set_oldest_version(1);
  message.mutable_hello()->set_newest_version(1);
  message.mutable_hello()->set_name(name);
  return message;
}

pb::ClientMessage identify(const crypto::PlayerKey& key, const pb::Welcome& welcome,
                           const wire::Fingerprint& server) {
  const auto challenge = base::bytes_from<sizeof(crypto::Challenge)>(welcome.challenge());
  pb::ClientMessage message;
  message.mutable_identify()->set_key(base::string_of(key.public_key().bytes));
  message.mutable_identify()->set_signature(key.prove(challenge.value(), server));
  return message;
}

pb::ClientMessage create_table(const std::string& side, const std::string& opponent) {
  pb::ClientMessage message;
  message.mutable_create_table()->set_game("invaders");
  message.mutable_create_table()->set_side(side);
  message.mutable_create_table()->set_opponent(opponent);
  return message;
}

pb::ClientMessage join_table(const std::string& code) {
  pb::ClientMessage message;
  message.mutable_join_table()->set_code(code);
  return message;
}

pb::ClientMessage watch_table(const std::string& code) {
  pb::ClientMessage message = join_table(code);
  message.mutable_join_table()->set_watch(true);
  return message;
}

pb::ClientMessage come_back(const pb::Joined& before) {
  pb::ClientMessage message = join_table(before.code());
  message.mutable_join_table()->set_seat(before.seat());
  return message;
}

pb::ClientMessage ready(const pb::Roster& roster) {
  pb::ClientMessage message;
  message.mutable_ready()->set_commitment(roster.commitment());
  message.mutable_ready()->set_randomness(std::string(sizeof(crypto::Digest), 'r'));
  return message;
}

pb::ClientMessage answer(std::uint64_t decision, std::uint32_t option) {
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(decision);
  message.mutable_answer()->set_option(option);
  return message;
}

}  // namespace server
