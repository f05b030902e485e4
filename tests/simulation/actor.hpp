#pragma once

#include "common/match/log.hpp"
#include "tests/client/virtual/virtual_client.hpp"
#include "tests/simulation/world.hpp"

namespace simulation {

// A player or a spectator on a bad line. It remembers what it was told even when its client is
// restarted, and reports a server that goes back on any of it.
class Actor {
 public:
  Actor(World& world, const std::string& name, client::Request request);
  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;
  ~Actor() = default;

  // Whether it has seen the end of this match and, if it played, the record.
  bool has_finished(std::uint32_t match_number);
  void play_again();
  void complain(std::string_view what);

  const match::Happenings& log() const { return log_; }

  client::VirtualClient client;

 private:
  void sent(const pb::ClientMessage& message);
  void received(const pb::ServerMessage& message);
  void check(const pb::Update& update);
  void step();
  void act();
  void do_something_else();
  void choose();
  void suffer();
  bool is_playing();

  World& world_;
  client::Request request_;
  bool thinking_ = false;
  std::uint32_t last_match_ = 0;  // the number of the one that it means to play

  // Of the match in hand.
  std::uint32_t match_number_ = 0;
  match::Happenings log_;
  std::uint32_t answers_seen_ = 0;
  std::vector<pb::ClientMessage> answers_sent_;
  std::optional<wire::DecisionId> last_asked_;
  std::map<wire::DecisionId, std::string> foreseen_;  // the view that each answer was meant for
};

}  // namespace simulation
