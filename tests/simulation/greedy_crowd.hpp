#pragma once

#include <list>

#include "tests/client/virtual/virtual_client.hpp"
#include "tests/simulation/world.hpp"

namespace simulation {

// Clients at two addresses who ask for all that they can, and finish nothing. Each step checks that
// they have got no more than their shares.
class GreedyCrowd {
 public:
  explicit GreedyCrowd(World& world) : world_(world) {}

  void step();
  // Closes every table, after which nothing may be counted against anyone.
  void check_that_all_is_given_back();

 private:
  void arrive();
  void check_shares();

  World& world_;
  std::list<client::VirtualClient> clients_;
  std::vector<server::TableId> tables_;  // theirs, in the store
};

}  // namespace simulation
