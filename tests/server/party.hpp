#pragma once

// People at a table of a TestLobby, so that a test can be written in a player's verbs.

#include <string>
#include <vector>

#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/rules/briefing.hpp"
#include "common/match/record.hpp"
#include "tests/server/lobby/test_lobby.hpp"

namespace server {

using Guest = TestLobby::Guest;
using Holder = pb::Roster::Seat;

inline constexpr Code::Code kAccepted = Code::UNSPECIFIED;
inline constexpr int kInvader = 0;
inline constexpr int kMankind = 1;

void require_accepted(Code::Code code);

// Its cards are loaded only once.
const invaders::Invaders& bundled_game();

// A name and its key, through one connection after another.
class Person {
 public:
  // Connects, and makes one request.
  Person(TestLobby& lobby, std::string name, const pb::ClientMessage& request,
         std::string address = "127.0.0.1");

  const Guest* operator->() const { return guest_; }
  Guest& connection() const { return *guest_; }
  std::uint64_t id() const { return guest_->joined().person(); }

  Code::Code sends(const pb::ClientMessage& message) const;
  void gets_ready() const;
  void agrees_to_open_hands() const;
  Code::Code chooses(invaders::Option option) const;
  void drops(Departure how = Departure::HungUp) const;
  void comes_back();  // on a new connection, to the same seat or to watch again

  bool is_asked() const { return guest_->update().has_decision(); }
  invaders::Invaders rules() const;  // with its table's cards
  invaders::View view() const;
  std::vector<invaders::Option> options() const;
  // What this connection has been told.
  std::vector<std::string> log() const;
  std::vector<std::string> chat() const;
  std::size_t count(pb::ServerMessage::BodyCase kind) const;
  pb::SignedRecord record() const { return guest_->newest(pb::ServerMessage::kRecord).record(); }
  match::Verdict::Kind verdict() const { return match::verify(record(), lobby_->games).kind; }
  std::vector<bool> pauses() const;
  // As the last update and roster show them.
  std::chrono::milliseconds time_left(int seat) const;
  bool sees_running(int seat) const { return guest_->update().clocks().at(seat).running(); }
  std::optional<std::chrono::milliseconds> claim_in(int seat) const;
  std::string result() const;  // "mankind: conceded"; empty before the end

 private:
  TestLobby* lobby_;
  std::string name_;
  std::string address_;
  Guest* guest_;
};

// Ada hosts as the Invader, Bob joins as Mankind, and Sam watches. A match that has begun is at its
// first decision: Mankind's, with three zones to choose from. One that is over, Bob has conceded.
struct Party {
  explicit Party(TestLobby& in, const wire::TableSettings& settings = {},
                 wire::Stage stage = wire::Stage::Playing);

  std::string code() const { return invader->joined().code(); }
  bool is_over() const { return invader->update().has_outcome(); }
  const Person& asked() const { return invader.is_asked() ? invader : mankind; }
  const Person& waiting() const { return invader.is_asked() ? mankind : invader; }

  void comes_back();
  // At random, having waited for any standing order.
  void plays(int steps = 1);
  void plays_to_the_end();
  // Mankind places the first hero, and the Invader is in the main phase.
  void opens() const;
  // Until a seat that is always asked faces a response window, in which it can or cannot respond.
  enum class Window : std::uint8_t { OnlyPass, CanRespond };
  void plays_until(Window window);

  TestLobby& lobby;
  Person invader;
  Person mankind;
  Person spectator;
  game::FastRandom whim{1};
};

// One answer at random, which must be accepted.
void play_a_step(const Person& person, game::Random& whim);
// Against a bot.
void play_to_the_end(TestLobby& lobby, const Person& person);

}  // namespace server
