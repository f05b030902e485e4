#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "client/core/links.hpp"
#include "server/bots/bot_pool.hpp"
#include "server/lobby/lobby.hpp"
#include "server/store/store.hpp"

namespace client {

// The real lobby behind a queue, for a game against the computer. It has no socket and no TLS.
class InProcessServer final : public LocalServer {
 public:
  // `wake` is called, from another thread, when a link has something to take.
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
  void run(const std::stop_token& stop);
  void carry_out(server::Output output);

  wire::Fingerprint fingerprint_;
  std::function<void()> wake_;
  std::unique_ptr<server::Store> store_;
  game::SecureRandom secrets_;
  server::Lobby lobby_;  // like the store, it is for the thread alone

  std::mutex mutex_;  // for the next three
  std::deque<Event> events_;
  std::map<server::ConnectionId, Link::Arrivals> inboxes_;
  server::ConnectionId newest_{};
  std::condition_variable_any posted_;

  server::BotPool bots_;
  std::jthread thread_;
};

}  // namespace client
