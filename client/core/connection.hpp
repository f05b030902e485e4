#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/expander.hpp"
#include "client/core/link.hpp"
#include "common/base/time.hpp"
#include "common/crypto/player_key.hpp"
#include "proto/session.pb.h"

namespace client {

// One link after another to a server, each greeted and signed for.
class Connection {
 public:
  static constexpr std::chrono::seconds kTimeToBeWelcomed{20};
  static constexpr std::chrono::milliseconds kShortestBackOff{200};
  static constexpr std::chrono::seconds kLongestBackOff{8};

  struct Arrivals {
    bool greeted = false;  // just now, so the server is waiting for a request
    std::vector<pb::ServerMessage> messages;
    std::optional<std::string> broken;  // why, for the player
    bool for_good = false;
  };

  Connection(LinkFactory new_link, std::string name, const crypto::PlayerKey& key,
             game::FastRandom jitter, base::Time now);

  Arrivals poll(base::Time now);
  base::Time next_due() const { return greeted_ ? base::kNever : deadline_; }
  // Does nothing unless the link is up.
  void send(const pb::ClientMessage& message);

  void hang_up();
  // After a wait that doubles each time, and is spread so that a crowd does not come back at once.
  void reconnect(base::Time now);
  void reset_back_off() { back_off_ = kShortestBackOff; }

  const std::optional<wire::Fingerprint>& server() const { return server_; }

 private:
  void connect(base::Time now);
  bool identify(const pb::Welcome& welcome);

  LinkFactory new_link_;
  std::string name_;
  crypto::PlayerKey key_;
  game::FastRandom jitter_;
  std::unique_ptr<Link> link_;
  Expander expander_;
  std::optional<wire::Fingerprint> server_;
  bool greeted_ = false;
  base::Time deadline_ = base::kNever;  // for the welcome; with no link, for connecting
  base::Duration back_off_ = kShortestBackOff;
};

}  // namespace client
