#pragma once

#include "client/core/visit.hpp"
#include "tests/server/test_lobby.hpp"

namespace client {

// A link straight into a lobby, with no socket and no thread.
class LobbyLink final : public Link {
 public:
  LobbyLink(server::TestLobby& lobby, server::TestLobby::Guest& guest)
      : lobby_(lobby), guest_(guest) {}

  void send(std::string payload) override { lobby_.send_bytes(guest_, payload); }
  Arrivals take() override {
    Arrivals arrivals{.server =
                          wire::Fingerprint::parse(std::string(wire::Fingerprint::kLength, '0'))};
    while (taken_ < guest_.inbox.size()) {
      arrivals.payloads.push_back(guest_.inbox[taken_++].SerializeAsString());
    }
    if (guest_.closed) arrivals.broken = "The line is dead.";
    return arrivals;
  }

 private:
  server::TestLobby& lobby_;
  server::TestLobby::Guest& guest_;
  std::size_t taken_ = 0;
};

// A visit with a clock of its own.
struct Visitor {
  Visitor(server::TestLobby& lobby, const Request& request, std::chrono::milliseconds pace = {})
      : guest(lobby.connect()),
        visit({std::make_unique<LobbyLink>(lobby, guest), "Ada", request, now}, pace) {
    catch_up();
  }

  void catch_up() { visit.catch_up(now); }
  void choose(invaders::Option option) {
    visit.choose(option);
    catch_up();
  }
  const TableModel& table() const { return *visit.table(); }

  Clock::time_point now;
  server::TestLobby::Guest& guest;
  Visit visit;
};

inline HostRequest solo_as(invaders::Side side) {
  return {.game = "invaders",
          .side = std::string(invaders::kSideCodes[side]),
          .opponent = game::Level::Normal};
}

}  // namespace client
