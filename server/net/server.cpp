#include "server/net/server.hpp"

#include <thread>

#include <spdlog/spdlog.h>

#include "common/wire/protobuf_log.hpp"
#include "server/lobby/lobby.hpp"
#include "server/net/home_access.hpp"
#include "server/web/port_sharer.hpp"

namespace server {
namespace {

base::Time now() { return base::Clock::now(); }

}  // namespace

Server::Server(net::Tls tls, std::unique_ptr<Store> store, const Limits& limits,
               match::Registry games)
    : limits_(limits),
      tls_(std::move(tls)),
      store_(std::move(store)),
      lobby_(std::make_unique<Lobby>(std::move(games), limits, tls_.key(), secrets_)) {
  wire::silence_protobuf();
  lobby_->set_date(base::date_now(), now());
}

Server::~Server() {
  const base::Time stopped_at = now();
  if (const auto stall = stalls_.note(stopped_at)) lobby_->stalled(*stall, stopped_at);
  bots_.reset();
  committer_.reset();
  if (has_stopped_saving_) return;
  const base::Result<void> saved = commit_last_writes(stopped_at);
  if (!saved) spdlog::error("tables stay as they were last committed: {}", saved.error());
}

// A store knows a second try only if it is the same batch, and mail must not be sent twice.
base::Result<void> Server::commit_last_writes(base::Time time) {
  const std::vector<Write> writes = lobby_->stopping(time);
  const Batch& begun = lobby_->committing();
  if (begun && begun != last_committed_.lock()) {
    if (base::Result<void> repeated = store_->commit(*begun); !repeated) return repeated;
  }
  return store_->commit(std::span(writes).subspan(begun ? begun->size() : 0));
}

base::Result<wire::Port> Server::start(const wire::Address& address,
                                       const std::vector<wire::Subnet>& proxies, web::Options page,
                                       const wire::HomeOptions& home) {
  const base::Result<wire::Port> port = listen(address, proxies);
  if (!port) return port;
  limit_sockets(page.files != nullptr);
  if (const std::optional<wire::WebPage> offer = page.offer()) lobby_->offer_page(*offer);
  port_sharer_ = std::make_unique<web::PortSharer>(
      loop_, tls_, web::Site(std::move(page), limits_, *port),
      [this](net::Opened opened) { accept(loop_.channel_over(std::move(opened), tls_)); });
  const base::Result<std::vector<StoredTable>> stored = store_->load();
  if (!stored) return std::unexpected(stored.error());
  lobby_->skip_numbers_through(store_->newest_table());
  tell([&](Lobby& lobby, base::Time time) { return lobby.resume(*stored, time); });
  home_access_ = std::make_unique<HomeAccess>(
      loop_, home, HomeAccess::Place{{address.host, *port}, tls_.fingerprint()},
      [this](const wire::Reachability& news) {
        tell([&](Lobby& lobby, base::Time time) { return lobby.set_reachability(news, time); });
      });
  loop_.every(StallDetector::kPeriod, [this] {
    lag_.note_tick(StallDetector::kPeriod, account_for_stall());
    lobby_->set_date(base::date_now(), now());
  });
  return port;
}

Lobby& Server::prepare_for_club(std::function<void(const Output::Notice&)> on_notice) {
  on_notice_ = std::move(on_notice);
  reads_.emplace();
  return *lobby_;
}

void Server::share_with(Peers& peers, TableId before_the_first) {
  peers_ = &peers;
  lobby_->share(before_the_first);
}

void Server::tell(const News& news) {
  const base::InEnglish english;
  carry_out(news(*lobby_, account_for_stall()));
}

// Gives the time.
base::Time Server::account_for_stall() {
  const base::Time time = now();
  if (const auto stall = stalls_.note(time)) carry_out(lobby_->stalled(*stall, time));
  return time;
}

Figures Server::figures() const {
  Figures figures = figures_;
  figures.stats = lobby_->stats();
  figures.traffic = loop_.traffic();
  figures.shares = loop_.shares().counts();
  figures.lag = lag_.longest();
  figures.relayed = peers_ != nullptr ? peers_->relayed() : 0;
  return figures;
}

base::Result<wire::Port> Server::listen(const wire::Address& address,
                                        const std::vector<wire::Subnet>& proxies) {
  const auto port = loop_.listen(
      address, proxies, [this](net::Opened opened) { port_sharer_->take(std::move(opened)); });
  if (port) return *port;
  const auto number = std::to_underlying(address.port);
  if (port.error() == std::errc::address_in_use) {
    return base::failure(
        "port {} is in use, perhaps by another Invaders window or server. Close that one, or "
        "choose another port",
        number);
  }
  constexpr int kLastReserved = 1023;
  if (port.error() == std::errc::permission_denied && number <= kLastReserved) {
    return base::failure("port {} is reserved for the system. Choose one above 1023", number);
  }
  return base::failure("cannot listen on {}: {}", address.text(), port.error().message());
}

void Server::limit_sockets(bool serves_page) {
  // There is room to tell those past the lobby's limits why they are turned away.
  constexpr std::size_t kBeingTurnedAway = 64;
  constexpr std::size_t kLoadingThePage = std::size_t{6} * 64;  // a browser opens six
  const std::size_t for_page =
      serves_page ? Limits::at_most_a_quarter(kLoadingThePage, limits_.connections) : 0;
  loop_.shares().set_limits(
      {.sockets = limits_.connections + 16 * kBeingTurnedAway,
       .sockets_per_address = limits_.connections_per_address + kBeingTurnedAway + for_page,
       .buffered_bytes = limits_.buffered_bytes,
       .buffered_bytes_per_address =
           limits_.share_of(limits_.buffered_bytes_per_address, limits_.buffered_bytes)});
}

void Server::accept(const net::Loop::SharedChannel& channel) {
  const ConnectionId id = newest_connection_ = base::successor(newest_connection_);
  channels_.emplace(id, channel);
  channel->start({.frame_bytes = wire::kMaxClientFrameBytes,
                  .outbox_bytes = limits_.outbox_bytes,
                  .rate = limits_.rate,
                  .heartbeat = limits_.heartbeat},
                 {.on_frame = [this, id](std::string_view frame) { receive(id, frame); },
                  .on_heartbeat =
                      [this, id] {
                        tell([id](Lobby& lobby, base::Time time) {
                          return lobby.received_heartbeat(id, time);
                        });
                      },
                  .on_oversized =
                      [this, id] {
                        tell([id](Lobby& lobby, base::Time time) {
                          return lobby.received_oversized(id, time);
                        });
                      },
                  .on_closed = [this, id] { closed(id); }});
  const std::string peer = channel->peer_host();
  spdlog::debug("connection {}: from {}", std::to_underlying(id), peer);
  tell([&](Lobby& lobby, base::Time time) { return lobby.connected(id, peer, time); });
}

void Server::closed(ConnectionId id) {
  spdlog::debug("connection {}: closed", std::to_underlying(id));
  const Departure how = channels_.extract(id).mapped()->peer_hung_up()
                            ? Departure::HungUp
                            : Departure::ConnectionFailed;
  if (peers_ != nullptr) peers_->closed(id);
  tell([&](Lobby& lobby, base::Time time) { return lobby.disconnected(id, time, how); });
}

void Server::receive(ConnectionId id, std::string_view frame) {
  if (peers_ != nullptr && peers_->forward(id, frame)) return;
  tell([&](Lobby& lobby, base::Time time) { return lobby.received(id, frame, time); });
}

void Server::carry_out(Output output) {
  // Its tables may have gone on elsewhere, so not even an old view of one may be sent.
  if (peers_ != nullptr && !peers_->holds_lease()) {
    loop_.stop();
    return;
  }
  if (output.commit) commit(std::move(output.commit));
  for (Output::Send& send : output.sends) {
    const auto channel = channels_.find(send.to);
    if (channel != channels_.end()) channel->second->send(std::move(send.frame));
  }
  for (const ConnectionId id : output.closes) {
    if (const auto channel = channels_.find(id); channel != channels_.end()) {
      channel->second->close();
    }
  }
  for (Output::Think& job : output.thoughts) think(std::move(job));
  if (output.job) run_job(jobs_, std::move(output.job), &Lobby::job_ended);
  if (output.read) run_job(*reads_, std::move(output.read), &Lobby::read_ended);
  for (const Output::Notice& notice : output.notices) on_notice_(notice);
  for (const auto& [id, origin] : output.introduced) channels_.at(id)->count_as(origin);
  for (const auto& [id, is_busy] : output.busy) channels_.at(id)->set_paused(is_busy);
  for (ForwardedRequest& request : output.forwarded) {
    const net::Loop::SharedChannel& channel = channels_.at(request.client.connection);
    peers_->take(std::move(request), channel);
  }

  // An alarm that rings too early does no harm, so it is only ever brought forward.
  if (const base::Time due = lobby_->next_due(); due < alarm_) {
    loop_.set_alarm(alarm_ = due, [this] {
      alarm_ = base::kNever;
      tell(&Lobby::tick);
    });
  }
}

void Server::commit(Batch batch) {
  committer_->post([this, batch = std::move(batch)] {
    const base::Time began = now();
    const base::Result<void> result = store_->commit(*batch);
    if (result) last_committed_ = batch;
    const base::Duration took = now() - began;
    const bool gathers = result && batch->size() > 1 && took < kCommitSpacing;
    loop_.post([this, result, took, gathers] {
      ++(result ? figures_.commits : figures_.failed_commits);
      figures_.time_committing += took;
      if (gathers) lobby_->gather_writes();
      tell([&](Lobby& lobby, base::Time time) { return lobby.commit_ended(result, time); });
    });
    if (!gathers) return;
    std::this_thread::sleep_until(began + kCommitSpacing);
    loop_.post([this] { tell(&Lobby::commit_gathered_writes); });
  });
}

void Server::run_job(platform::Worker& worker, Job job, News ended) {
  worker.post([this, job = std::move(job), ended = std::move(ended)] {
    const base::InEnglish english;
    job();
    loop_.post([this, ended] { tell(ended); });
  });
}

void Server::think(Output::Think job) {
  bots_->ask(
      job.level, std::move(job.thought),
      [this, turn = job.turn](std::optional<game::OptionIndex> option) {
        loop_.post([this, turn, option] {
          tell([&](Lobby& lobby, base::Time time) { return lobby.bot_chose(turn, option, time); });
        });
      },
      job.origin.text);
}

}  // namespace server
