#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/failure.hpp"
#include "common/base/time.hpp"

namespace client {

class Connection;

// Keeps a session's connection up: it notices that the server does not answer, connects again, and
// in the end gives up.
class Reconnector {
 public:
  static constexpr std::chrono::seconds kTimeToBeAnswered{20};

  // `may_repeat`: the session's request does no harm if it is sent twice.
  Reconnector(std::unique_ptr<Connection> connection, base::Duration patience, bool may_repeat);

  Connection& connection() const { return *connection_; }
  base::Time next_due() const;

  bool is_online() const { return is_online_; }
  // Why the connection was lost, while it is being tried again.
  const std::optional<std::string>& trouble() const { return trouble_; }
  const std::optional<Failure>& failure() const { return failure_; }
  // Counts the connections that have been given up.
  std::uint64_t generation() const { return generation_; }

  void await_answer(base::Time now) { answer_by_ = now + kTimeToBeAnswered; }
  void stop_waiting() { answer_by_ = base::kNever; }
  void answered();
  void check_timeout(base::Time now);
  void lost(std::string why, base::Time now);
  void fail(Failure failure);
  void hang_up();

 private:
  std::unique_ptr<Connection> connection_;
  base::Duration patience_;
  bool may_repeat_;
  bool is_online_ = false;
  std::uint64_t generation_ = 0;
  base::Time answer_by_ = base::kNever;
  std::optional<base::Time> lost_at_;
  std::optional<std::string> trouble_;
  std::optional<Failure> failure_;
};

}  // namespace client
