#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/lobby/lobby.hpp"

namespace server {

pb::ClientMessage hello(const std::string& name = "Ada");
pb::ClientMessage create_table(const std::string& side = "", const std::string& opponent = "");
pb::ClientMessage join_table(const std::string& code);
pb::ClientMessage watch_table(const std::string& code);
pb::ClientMessage answer(std::uint64_t decision, std::uint32_t option);

// A lobby whose connections are lists of messages. Its bots answer at once.
class TestLobby {
 public:
  struct Guest {
    ConnectionId id{};
    std::vector<pb::ServerMessage> inbox;
    bool closed = false;

    std::vector<pb::Update> updates() const;
    // The newest of each; empty if there has been none.
    pb::Update update() const;
    pb::Joined joined() const;
    pb::Roster roster() const;
  };

  explicit TestLobby(const Limits& limits = {}, Registry games = all_games());

  Guest& connect(const std::string& address = "127.0.0.1");
  // Connects, says hello and makes one request.
  Guest& arrive(const pb::ClientMessage& request);
  // Gives the refusal that this brought, or UNSPECIFIED.
  pb::Refusal::Code send(Guest& from, const pb::ClientMessage& message);
  pb::Refusal::Code send_bytes(Guest& from, std::string_view payload);
  void disconnect(Guest& guest);
  void wait(std::chrono::seconds time);

  std::size_t table_count() const { return lobby_.table_count(); }
  std::size_t messages_sent() const { return messages_sent_; }

 private:
  void carry_out(Output output);

  game::FastRandom secrets_{1};
  Lobby lobby_;
  Lobby::Time now_;
  std::map<ConnectionId, Guest> guests_;
  std::size_t messages_sent_ = 0;
};

}  // namespace server
