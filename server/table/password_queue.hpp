#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "common/crypto/digest.hpp"
#include "server/table/client_info.hpp"

namespace server {

// Slow on purpose, and so done on another thread than the lobby's.
struct PasswordJob {
  // A hash that the password fits. Nothing: it is the wrong one, or memory has run out.
  using Result = std::optional<std::string>;

  crypto::Digest password{};
  std::string hash;  // to check it against; empty: make one

  Result run() const;
};

// Hands out one job at a time, and addresses take turns, so that none can keep the others waiting.
// A connection has at most one job here, and so has a stored table.
class PasswordQueue {
 public:
  using Then = std::function<void(const PasswordJob::Result&)>;

  void add(const std::string& origin, std::optional<ConnectionId> asker, PasswordJob job,
           Then then);
  void cancel(const std::string& origin, ConnectionId asker);  // unless it has begun

  std::optional<PasswordJob> begin_next();  // nothing while one is under way
  void finish(const PasswordJob::Result& result);

 private:
  struct Waiting {
    std::optional<ConnectionId> asker;
    PasswordJob job;
    Then then;
  };

  std::map<std::string, std::deque<Waiting>> by_origin_;
  std::string last_origin_;
  Then under_way_;
};

}  // namespace server
