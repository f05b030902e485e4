#include "server/table/password_queue.hpp"

#include <utility>

#include "common/crypto/password.hpp"

namespace server {

PasswordJob::Result PasswordJob::run() const {
  if (hash.empty()) return crypto::hash_password(password);
  return crypto::password_fits(password, hash) ? Result(hash) : std::nullopt;
}

void PasswordQueue::add(const std::string& origin, std::optional<ConnectionId> asker,
                        PasswordJob job, Then then) {
  by_origin_[origin].push_back({asker, std::move(job), std::move(then)});
}

void PasswordQueue::cancel(const std::string& origin, ConnectionId asker) {
  const auto found = by_origin_.find(origin);
  if (found == by_origin_.end()) return;
  std::erase_if(found->second, [&](const Waiting& each) { return each.asker == asker; });
  if (found->second.empty()) by_origin_.erase(found);
}

std::optional<PasswordJob> PasswordQueue::begin_next() {
  if (under_way_ || by_origin_.empty()) return std::nullopt;
  auto turn = by_origin_.upper_bound(last_origin_);
  if (turn == by_origin_.end()) turn = by_origin_.begin();
  last_origin_ = turn->first;
  Waiting next = std::move(turn->second.front());
  turn->second.pop_front();
  if (turn->second.empty()) by_origin_.erase(turn);
  under_way_ = std::move(next.then);
  return std::move(next.job);
}

void PasswordQueue::finish(const PasswordJob::Result& result) {
  std::exchange(under_way_, nullptr)(result);
}

}  // namespace server
