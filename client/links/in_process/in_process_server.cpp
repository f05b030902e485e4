#include "client/links/in_process/in_process_server.hpp"

#include <spdlog/spdlog.h>

#include "client/core/thinking.hpp"
#include "common/base/language.hpp"
#include "common/games/all_games.hpp"

namespace client {

using server::ConnectionId;
using server::Lobby;

class InProcessServer::QueueLink final : public Link {
 public:
  explicit QueueLink(InProcessServer& server) : server_(server) {
    {
      const std::scoped_lock lock(server_.mutex_);
      id_ = server_.newest_ = base::successor(server_.newest_);
      server_.inboxes_[id_] = {};
    }
    server_.post(
        [id = id_](Lobby& lobby, base::Time now) { return lobby.connected(id, "127.0.0.1", now); });
  }
  QueueLink(const QueueLink&) = delete;
  QueueLink& operator=(const QueueLink&) = delete;

  ~QueueLink() override {
    server_.post([id = id_](Lobby& lobby, base::Time now) { return lobby.disconnected(id, now); });
    const std::scoped_lock lock(server_.mutex_);
    server_.inboxes_.erase(id_);
  }

  void send(std::string payload) override {
    server_.post([id = id_, payload = std::move(payload)](Lobby& lobby, base::Time now) {
      return lobby.received(id, payload, now);
    });
  }

  Arrivals take() override {
    const std::scoped_lock lock(server_.mutex_);
    Arrivals& inbox = server_.inboxes_.at(id_);
    return {.server = server_.fingerprint_,
            .payloads = std::exchange(inbox.payloads, {}),
            .broken = inbox.broken};
  }

 private:
  InProcessServer& server_;
  ConnectionId id_{};
};

InProcessServer::InProcessServer(crypto::ServerKey key, std::unique_ptr<server::Store> store,
                                 const std::vector<server::StoredTable>& stored,
                                 const server::Limits& limits, std::function<void()> wake)
    : fingerprint_(key.fingerprint()),
      wake_(std::move(wake)),
      store_(std::move(store)),
      lobby_(match::all_games(), limits, std::move(key), secrets_) {
  post([stored](Lobby& lobby, base::Time now) { return lobby.resume(stored, now); });
}

InProcessServer::~InProcessServer() {
  bots_.stop();
  worker_.stop();
  handle_events();  // what the player did just before leaving
  const base::Result<void> saved = store_->commit(lobby_.stopping(base::Clock::now()));
  if (!saved) spdlog::error("the game stays as it was last saved: {}", saved.error());
}

base::Result<std::unique_ptr<LocalServer>> InProcessServer::start(
    crypto::ServerKey key, std::unique_ptr<server::Store> store, const crypto::PublicKey& owner,
    std::function<void()> wake) {
  const base::Result<std::vector<server::StoredTable>> stored = store->load();
  if (!stored) return std::unexpected(stored.error());
  return std::make_unique<InProcessServer>(std::move(key), std::move(store), *stored,
                                           server::Limits{.owner = owner}, std::move(wake));
}

LinkFactory InProcessServer::links() {
  return [this] { return std::make_unique<QueueLink>(*this); };
}

void InProcessServer::post(Event event) {
  const std::scoped_lock lock(mutex_);
  events_.push_back(std::move(event));
  worker_.post([this] { handle_events(); });
}

void InProcessServer::handle_events() {
  const base::InEnglish english;
  std::unique_lock lock(mutex_);
  const std::deque<Event> events = std::exchange(events_, {});
  lock.unlock();

  for (const Event& event : events) carry_out(event(lobby_, base::Clock::now()));
  if (lobby_.next_due() <= base::Clock::now()) carry_out(lobby_.tick(base::Clock::now()));
  worker_.set_alarm(lobby_.next_due(), [this] { handle_events(); });
}

void InProcessServer::carry_out(server::Output output) {
  if (!output.sends.empty() || !output.closes.empty()) {
    std::unique_lock lock(mutex_);
    for (const auto& [to, frame] : output.sends) {
      if (inboxes_.contains(to))
        inboxes_[to].payloads.push_back(frame->substr(wire::kFrameHeaderBytes));
    }
    for (const ConnectionId id : output.closes) {
      if (inboxes_.contains(id))
        inboxes_[id].broken = base::tr("The connection to the server was lost.");
    }
    lock.unlock();
    wake_();
  }
  for (server::Output::Think& job : output.thoughts) {
    think_on(bots_, std::move(job.thought), [this, turn = job.turn](auto option) {
      post([turn, option](Lobby& lobby, base::Time now) {
        return lobby.bot_chose(turn, option, now);
      });
    });
  }
  if (output.job) {
    post([job = output.job](Lobby& lobby, base::Time now) {
      job();
      return lobby.job_ended(now);
    });
  }
  if (output.commit) {
    post([this, batch = output.commit](Lobby& lobby, base::Time /*now*/) {
      const base::Result<void> result = store_->commit(*batch);
      return lobby.commit_ended(result, base::Clock::now());
    });
  }
}

}  // namespace client
