#include "client/core/connection.hpp"

#include "common/base/language.hpp"
#include "common/wire/protocol.hpp"

namespace client {

Connection::Connection(LinkFactory new_link, std::string name, const crypto::PlayerKey& key,
                       game::FastRandom jitter, base::Time now)
    : new_link_(std::move(new_link)),
      name_(std::move(name)),
      key_(key),
      jitter_(std::move(jitter)) {
  connect(now);
}

void Connection::connect(base::Time now) {
  link_ = new_link_();
  deadline_ = now + kTimeToBeWelcomed;
  pb::ClientMessage message;
  message.mutable_hello()->set_oldest_version(wire::kOldestVersion);
  message.mutable_hello()->set_newest_version(wire::kNewestVersion);
  message.mutable_hello()->set_name(name_);
  expander_.begin(*message.mutable_hello());
  link_->send(message.SerializeAsString());
}

bool Connection::identify(const pb::Welcome& welcome) {
  const auto challenge = base::bytes_from<sizeof(crypto::Challenge)>(welcome.challenge());
  if (!challenge || !server_) return false;
  pb::ClientMessage message;
  message.mutable_identify()->set_key(base::string_of(key_.public_key().bytes));
  message.mutable_identify()->set_signature(key_.prove(*challenge, *server_));
  link_->send(message.SerializeAsString());
  return true;
}

Connection::Arrivals Connection::poll(base::Time now) {
  if (!link_ && now >= deadline_) connect(now);
  if (!link_) return {};
  const Link::Arrivals taken = link_->take();
  if (taken.server) server_ = taken.server;

  Arrivals arrivals{.broken = taken.broken, .for_good = taken.distrusted};
  for (const std::string& payload : taken.payloads) {
    pb::ServerMessage message;
    const bool parsed = message.ParseFromString(payload) && expander_.expand(message);
    if (!parsed || (message.has_welcome() && (greeted_ || !identify(message.welcome())))) {
      arrivals.broken = base::tr("The server sent a message that cannot be read.");
      arrivals.for_good = true;
      break;
    }
    if (message.has_welcome()) arrivals.greeted = greeted_ = true;
    arrivals.messages.push_back(std::move(message));
  }
  if (!greeted_ && now >= deadline_ && !arrivals.broken) {
    arrivals.broken = base::tr("The server does not answer. Is it an Invaders server?");
  }
  if (arrivals.broken) hang_up();
  return arrivals;
}

void Connection::send(const pb::ClientMessage& message) {
  if (greeted_) link_->send(message.SerializeAsString());
}

void Connection::hang_up() {
  link_.reset();
  greeted_ = false;
  deadline_ = base::kNever;
}

void Connection::reconnect(base::Time now) {
  hang_up();
  deadline_ = now + back_off_ / 2 +
              base::from_ms(jitter_.below(static_cast<std::size_t>(base::to_ms(back_off_ / 2))));
  back_off_ = std::min<base::Duration>(2 * back_off_, kLongestBackOff);
}

}  // namespace client
