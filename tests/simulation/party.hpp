#pragma once

#include <list>

#include "tests/simulation/actor.hpp"

namespace simulation {

// Everyone at one table, from its making to the comparing of notes after its last match.
class Party {
 public:
  Party(World& world, std::size_t number);

  void step();
  bool is_done() const { return is_done_; }

 private:
  void gather();
  void compare_notes();
  void compare(Actor& actor, const pb::Log& log);
  void count_what_happened(const pb::Log& log);
  std::string name_for(std::string_view role);

  World& world_;
  std::size_t number_;
  std::size_t people_ = 0;
  client::HostRequest request_;
  std::list<Actor> players_;  // the host first
  std::list<Actor> spectators_;
  std::uint32_t match_number_ = 0;
  base::Time ends_by_;
  bool is_done_ = false;
};

}  // namespace simulation
