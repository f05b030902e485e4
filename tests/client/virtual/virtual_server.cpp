#include "tests/client/virtual/virtual_server.hpp"

#include <ranges>

#include <spdlog/spdlog.h>

#include "client/core/expander.hpp"
#include "common/games/all_games.hpp"

namespace client {

struct VirtualServer::Line {
  server::ConnectionId id{};
  std::weak_ptr<Route> route;
  base::Duration delay{};
  bool is_cut = false;
  bool hung_up = false;  // by the client
  std::size_t requests_on_their_way = 0;
  std::size_t replies_on_their_way = 0;
  Link::Arrivals inbox;
  // Once a test has had a hand in what the client holds, no patch would fit it.
  bool is_tapped = false;
  Expander expander;

  void wake() const {
    if (const SharedRoute way = route.lock(); way && way->wake) way->wake();
  }
  void break_off() {
    inbox.broken = "The line is dead.";
    wake();
  }
};

class VirtualServer::VirtualLink final : public Link {
 public:
  VirtualLink(VirtualServer& server, SharedLine line) : server_(server), line_(std::move(line)) {}
  VirtualLink(const VirtualLink&) = delete;
  VirtualLink& operator=(const VirtualLink&) = delete;
  ~VirtualLink() override {
    line_->hung_up = true;
    server_.go_up(line_, [&server = server_, line = line_] { server.disconnect(*line); });
  }

  void send(std::string payload) override {
    if (const SharedRoute route = line_->route.lock(); route && route->on_request) {
      pb::ClientMessage message;
      message.ParseFromString(payload);
      route->on_request(message);
      payload = message.SerializeAsString();
    }
    server_.request(line_, std::move(payload));
  }
  Arrivals take() override {
    return {.server = server_.fingerprint_,
            .payloads = std::exchange(line_->inbox.payloads, {}),
            .broken = line_->inbox.broken};
  }

 private:
  VirtualServer& server_;
  SharedLine line_;
};

VirtualServer::VirtualServer(std::uint64_t seed, const server::Limits& limits)
    : limits_(limits), secrets_(seed) {
  spdlog::set_level(spdlog::level::off);
  start();
}

LinkFactory VirtualServer::links_to(const SharedRoute& route) {
  return [this, route] {
    newest_ = base::successor(newest_);
    const auto line = std::make_shared<Line>(newest_, route, route->delay);
    route->line = line;
    route->dialled.push_back(now_);
    go_up(line, [this, line, blocked = route->blocked] {
      if (blocked || !lobby_) {
        cut(line, line->delay, {});
      } else {
        connect(line);
      }
    });
    return std::make_unique<VirtualLink>(*this, line);
  };
}

// A line keeps one delay, so its messages stay in order.
void VirtualServer::go_up(const SharedLine& line, std::function<void()> arrive) {
  after(line->delay, [line, arrive = std::move(arrive)] {
    if (!line->is_cut) arrive();
  });
}

void VirtualServer::go_down(const SharedLine& line, std::function<void()> arrive) {
  after(line->delay, [line, arrive = std::move(arrive)] {
    if (!line->is_cut && !line->hung_up) arrive();
  });
}

void VirtualServer::connect(const SharedLine& line) {
  lines_[line->id] = line;
  const SharedRoute route = line->route.lock();
  const bool has_address = route && !route->address.empty();
  carry_out(lobby_->connected(
      line->id, has_address ? route->address : std::to_string(std::to_underlying(line->id)), now_));
}

void VirtualServer::disconnect(const Line& line) {
  if (const server::ConnectionId id = line.id; lines_.erase(id) > 0) {
    carry_out(lobby_->disconnected(id, now_));
  }
}

void VirtualServer::request(const SharedLine& line, std::string payload) {
  ++line->requests_on_their_way;
  go_up(line, [this, line, payload = std::move(payload)] {
    --line->requests_on_their_way;
    if (lines_.contains(line->id)) carry_out(lobby_->received(line->id, payload, now_));
  });
}

void VirtualServer::reply(const SharedLine& line, std::string payload, Author author) {
  ++line->replies_on_their_way;
  go_down(line, [line, author, payload = std::move(payload)]() mutable {
    --line->replies_on_their_way;
    const SharedRoute route = line->route.lock();
    const bool is_heard = route && route->on_reply;
    line->is_tapped = line->is_tapped || is_heard || author == Author::Test;
    pb::ServerMessage message;
    if (message.ParseFromString(payload) &&
        (author == Author::Test || line->expander.expand(message))) {
      if (is_heard) route->on_reply(message);
      if (line->is_tapped) payload = message.SerializeAsString();
    }
    line->inbox.payloads.push_back(std::move(payload));
    line->wake();
  });
}

void VirtualServer::send_as_client(const Route& route, const pb::ClientMessage& message) {
  request(route.line, message.SerializeAsString());
}

void VirtualServer::send_as_server(const Route& route, std::string payload) {
  reply(route.line, std::move(payload), Author::Test);
}

void VirtualServer::cut(const Route& route, base::Duration client_learns,
                        base::Duration server_learns) {
  cut(route.line, client_learns, server_learns);
}

void VirtualServer::cut(const SharedLine& line, base::Duration client_learns,
                        base::Duration server_learns) {
  if (std::exchange(line->is_cut, true)) return;
  if (lines_.contains(line->id)) requests_lost_ += line->requests_on_their_way;
  replies_lost_ += line->replies_on_their_way;
  after(client_learns, [line] { line->break_off(); });
  after(server_learns, [this, line] { disconnect(*line); });
}

void VirtualServer::start() {
  lobby_.emplace(match::all_games(), limits_, key_, secrets_);
  carry_out(lobby_->resume(store.load().value(), now_));
}

void VirtualServer::restart(Ending ending, base::Duration downtime) {
  if (ending == Ending::Stopped) std::ignore = store.commit(lobby_->stopping(now_));
  if (ending == Ending::KilledAfterWriting && committing_) std::ignore = store.commit(*committing_);
  for (const SharedLine& line : lines_ | std::views::values) cut(line, line->delay, {});
  lines_.clear();
  committing_.reset();
  lobby_.reset();
  ++runs_;
  after(downtime, [this] { start(); });
}

void VirtualServer::later_in_this_run(base::Duration time, std::function<void()> task) {
  after(time, [this, run = runs_, task = std::move(task)] {
    if (run == runs_) task();
  });
}

void VirtualServer::carry_out(const server::Output& output) {
  for (const auto& [to, frame] : output.sends) {
    const auto found = lines_.find(to);
    if (found != lines_.end()) reply(found->second, frame->substr(wire::kFrameHeaderBytes));
  }
  for (const server::ConnectionId id : output.closes) {
    if (const auto closed = lines_.extract(id)) {
      go_down(closed.mapped(), [line = closed.mapped()] { line->break_off(); });
    }
  }
  for (const server::Output::Think& job : output.thoughts) {
    later_in_this_run(bot_time, [this, job] {
      carry_out(lobby_->bot_chose(job.turn, job.thought->finish({}), now_));
    });
  }
  if (output.job) {
    later_in_this_run({}, [this, job = output.job] {
      job();
      carry_out(lobby_->job_ended(now_));
    });
  }
  if (!output.commit) return;
  committing_ = output.commit;
  later_in_this_run(commit_time, [this] {
    carry_out(lobby_->commit_ended(store.commit(*std::exchange(committing_, nullptr)), now_));
  });
}

void VirtualServer::after(base::Duration time, std::function<void()> task) {
  tasks_.emplace(now_ + time, std::move(task));
}

void VirtualServer::run_for(base::Duration time) {
  for (const base::Time until = now_ + time;;) {
    const base::Time tick_at = lobby_ ? std::max(lobby_->next_due(), now_) : base::kNever;
    const base::Time task_at = tasks_.empty() ? base::kNever : tasks_.begin()->first;
    now_ = std::min({tick_at, task_at, until});
    if (tick_at == now_) {
      carry_out(lobby_->tick(now_));
    } else if (task_at == now_) {
      tasks_.extract(tasks_.begin()).mapped()();
    } else {
      return;
    }
  }
}

}  // namespace client
