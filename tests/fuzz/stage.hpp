#pragma once

#include <array>

#include "tests/fuzz/script.hpp"
#include "tests/server/lobby/test_lobby.hpp"

namespace fuzz {

// Made once, since loading the cards takes longer than most runs.
const match::Registry& games();

// A real lobby, and a few actors who do to it what a script says.
class Stage {
 public:
  Stage();

  void perform(const Script& script);

  server::TestLobby& lobby() { return lobby_; }
  // Every message of this kind that anyone has been sent.
  std::vector<const pb::ServerMessage*> sent(pb::ServerMessage::BodyCase kind) const;
  // One copy of each.
  std::vector<pb::SignedRecord> records() const;

 private:
  using Guest = server::TestLobby::Guest;
  struct Actor {
    Guest* line = nullptr;
    std::string name;
  };

  void perform(const Step& step);
  void take_line(Actor& actor, Guest& line);
  void come_back(Actor& actor);
  std::string filled_in(const Guest& from, const std::string& request) const;
  void play(std::uint64_t answers);
  bool answer_one(game::Random& random);
  void wait(std::uint64_t power);

  server::TestLobby lobby_;
  std::array<Actor, 5> actors_;
  std::vector<const Guest*> lines_;
  std::uint64_t answers_left_ = 1000;
};

}  // namespace fuzz
