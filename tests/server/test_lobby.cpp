#include "tests/server/test_lobby.hpp"

#include <deque>
#include <ranges>

#include <spdlog/spdlog.h>

namespace server {
namespace {

const pb::ServerMessage& newest(const std::vector<pb::ServerMessage>& inbox,
                                pb::ServerMessage::BodyCase kind) {
  for (const pb::ServerMessage& message : inbox | std::views::reverse) {
    if (message.body_case() == kind) return message;
  }
  return pb::ServerMessage::default_instance();
}

}  // namespace

pb::ClientMessage hello(const std::string& name) {
  pb::ClientMessage message;
  message.mutable_hello()->set_oldest_version(1);
  message.mutable_hello()->set_newest_version(1);
  message.mutable_hello()->set_name(name);
  return message;
}

pb::ClientMessage create_table(const std::string& side, const std::string& opponent) {
  pb::ClientMessage message;
  message.mutable_create_table()->set_game("invaders");
  message.mutable_create_table()->set_side(side);
  message.mutable_create_table()->set_opponent(opponent);
  return message;
}

pb::ClientMessage join_table(const std::string& code) {
  pb::ClientMessage message;
  message.mutable_join_table()->set_code(code);
  return message;
}

pb::ClientMessage watch_table(const std::string& code) {
  pb::ClientMessage message = join_table(code);
  message.mutable_join_table()->set_watch(true);
  return message;
}

pb::ClientMessage answer(std::uint64_t decision, std::uint32_t option) {
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(decision);
  message.mutable_answer()->set_option(option);
  return message;
}

std::vector<pb::Update> TestLobby::Guest::updates() const {
  std::vector<pb::Update> all;
  for (const pb::ServerMessage& message : inbox) {
    if (message.has_update()) all.push_back(message.update());
  }
  return all;
}

pb::Update TestLobby::Guest::update() const {
  return newest(inbox, pb::ServerMessage::kUpdate).update();
}
pb::Joined TestLobby::Guest::joined() const {
  return newest(inbox, pb::ServerMessage::kJoined).joined();
}
pb::Roster TestLobby::Guest::roster() const {
  return newest(inbox, pb::ServerMessage::kRoster).roster();
}

TestLobby::TestLobby(const Limits& limits, Registry games)
    : lobby_(std::move(games), limits, secrets_) {
  spdlog::set_level(spdlog::level::off);
}

TestLobby::Guest& TestLobby::connect(const std::string& address) {
  const ConnectionId id{guests_.size()};
  Guest& guest = guests_[id] = {.id = id};
  carry_out(lobby_.connected(id, address, now_));
  return guest;
}

TestLobby::Guest& TestLobby::arrive(const pb::ClientMessage& request) {
  Guest& guest = connect();
  send(guest, hello());
  send(guest, request);
  return guest;
}

pb::Refusal::Code TestLobby::send(Guest& from, const pb::ClientMessage& message) {
  return send_bytes(from, message.SerializeAsString());
}

pb::Refusal::Code TestLobby::send_bytes(Guest& from, std::string_view payload) {
  const std::size_t before = from.inbox.size();
  carry_out(lobby_.received(from.id, payload));
  return from.inbox.size() > before ? from.inbox[before].refusal().code()
                                    : pb::Refusal::UNSPECIFIED;
}

void TestLobby::disconnect(Guest& guest) {
  guest.closed = true;
  carry_out(lobby_.disconnected(guest.id));
}

void TestLobby::wait(std::chrono::seconds time) {
  now_ += time;
  carry_out(lobby_.tick(now_));
}

void TestLobby::carry_out(Output output) {
  std::deque<Output> queue{std::move(output)};
  for (; !queue.empty(); queue.pop_front()) {
    for (const Output::Send& send : queue.front().sends) {
      Guest& guest = guests_.at(send.to);
      if (guest.closed) throw std::logic_error("a message was sent to a closed connection");
      guest.inbox.emplace_back().ParseFromString(send.frame->substr(wire::kFrameHeaderBytes));
      ++messages_sent_;
    }
    for (const ConnectionId id : queue.front().closes) guests_.at(id).closed = true;
    for (const Output::Think& job : queue.front().thoughts) {
      queue.push_back(lobby_.bot_chose(job.turn, job.thought()));
    }
  }
}

}  // namespace server
