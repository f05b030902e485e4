#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "client/core/links.hpp"
#include "common/platform/worker.hpp"
#include "server/lobby/lobby.hpp"
#include "server/store/store.hpp"

namespace client {

// The real lobby behind a queue, for a game against the computer. It has no socket and no TLS.
class InProcessServer final : public LocalServer {
 public:
  // With the table that the store holds, if any.
  static base::Result<std::unique_ptr<LocalServer>> start(crypto::ServerKey key,
                                                          std::unique_ptr<server::Store> store,
                                                          const crypto::PublicKey& owner,
                                                          std::function<void()> wake);

  // `wake` is called, by a worker, when a link has something to take.
  InProcessServer(crypto::ServerKey key, std::unique_ptr<server::Store> store,
                  const std::vector<server::StoredTable>& stored, const server::Limits& limits,
                  std::function<void()> wake);
  InProcessServer(const InProcessServer&) = delete;
  InProcessServer& operator=(const InProcessServer&) = delete;
  // Acts on all that has been sent to it, and saves its table.
  ~InProcessServer() override;

  LinkFactory links() override;
  std::optional<wire::Port> port() const override { return std::nullopt; }

 private:
  class QueueLink;
  using Event = std::function<server::Output(server::Lobby&, base::Time)>;

  void post(Event event);
  void handle_events();
  void carry_out(server::Output output);

  wire::Fingerprint fingerprint_;
  std::function<void()> wake_;
  std::unique_ptr<server::Store> store_;
  game::SecureRandom secrets_;
  server::Lobby lobby_;  // like the store, it is for `worker_` alone

  std::mutex mutex_;  // for the next three
  std::deque<Event> events_;
  std::map<server::ConnectionId, Link::Arrivals> inboxes_;
  server::ConnectionId newest_{};

  platform::Worker bots_;
  platform::Worker worker_;
};

}  // namespace client
