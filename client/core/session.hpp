#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/link.hpp"
#include "common/game/seat.hpp"
#include "common/wire/invite.hpp"
#include "common/wire/protocol.hpp"

namespace pb {
class ServerMessage;
}

namespace client {

using Clock = std::chrono::steady_clock;

struct HostRequest {
  std::string game;
  std::optional<std::string> side;      // none: by lot
  std::optional<game::Level> opponent;  // none: a person
  std::string content;                  // empty: the game's standard content
};

enum class Role : std::uint8_t { Player, Spectator };

struct JoinRequest {
  wire::TableCode code;
  Role role = Role::Player;
};

using Request = std::variant<HostRequest, JoinRequest>;

struct Seating {
  wire::TableCode code;
  std::string game;
  std::string content;
  game::Viewer seat;
};

struct Roster {
  enum class Holder : std::uint8_t { Nobody, Person, Bot, Gone };
  struct Seat {
    Holder holder = Holder::Nobody;
    std::string name;  // safe to print
  };

  std::vector<Seat> seats;
  int spectators = 0;

  Seat at(game::Seat seat) const {
    return std::to_underlying(seat) < seats.size() ? seats[std::to_underlying(seat)] : Seat{};
  }
};

// Still in the game's own encoding.
struct Update {
  std::string view;
  std::vector<std::string> events;
  std::optional<wire::DecisionId> decision;
  std::string briefing;
  std::optional<game::Outcome> outcome;
};

// One visit to one table, whatever the game. It ends when this is destroyed.
class Session {
 public:
  static constexpr std::chrono::seconds kTimeToBeSeated{20};
  static constexpr std::size_t kMaxQueuedUpdates = 20'000;

  Session(std::unique_ptr<Link> link, const std::string& name, const Request& request,
          Clock::time_point now);

  // Takes in what has arrived.
  void poll(Clock::time_point now);

  const std::optional<Seating>& seating() const { return seating_; }
  // Once seated. `server` is the address by which others are to reach it.
  wire::Invite invite(const wire::Address& server) const {
    return {server, seating_->code, *fingerprint_};
  }
  const Roster& roster() const { return roster_; }
  // Why the visit cannot go on. Updates that came before it can still be taken.
  const std::optional<std::string>& failure() const { return failure_; }

  bool has_update() const { return !updates_.empty(); }
  Update take_update();
  void answer(wire::DecisionId decision, game::OptionIndex option);
  // Ends the visit, and drops the updates that are waiting.
  void abandon(std::string why);

 private:
  void fail(std::string why);
  void receive(const pb::ServerMessage& message);

  std::unique_ptr<Link> link_;  // dropped on failure
  Clock::time_point seated_by_;
  std::optional<wire::Fingerprint> fingerprint_;
  std::optional<Seating> seating_;
  Roster roster_;
  std::deque<Update> updates_;
  std::optional<std::string> failure_;
};

}  // namespace client
