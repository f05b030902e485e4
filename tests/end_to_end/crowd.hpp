#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "client/core/table_client.hpp"
#include "client/links/tcp/network.hpp"

namespace end_to_end {

// Many matches at once between real clients, which answer at random and remember all that the
// server has acknowledged.
class Crowd {
 public:
  struct Figures {
    int answers_sent = 0;
    int matches_ended = 0;
    int comebacks = 0;  // to a match in progress, each compared with what had been shown
  };

  Crowd(std::size_t matches, wire::Fingerprint server, std::uint64_t seed);
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd();

  // Lines that are dialled from now on go there.
  void move_to(const wire::Address& server) { address_ = server; }
  void step();
  // Until this, each match that ends is followed by another.
  void start_no_more() { wanted_ = 0; }

  bool is_done() const;
  int matches_in_progress() const;
  const Figures& figures() const { return figures_; }
  const std::vector<std::string>& complaints() const { return complaints_; }

 private:
  struct Player;
  struct Pair;

  base::Time now() const;
  void arrive(Player& player, const client::Request& request);
  void play(Player& player);
  bool step(Pair& pair);

  std::size_t wanted_;
  wire::Fingerprint fingerprint_;
  wire::Address address_;
  game::FastRandom random_;
  base::Time began_ = base::Clock::now();
  Figures figures_;
  std::vector<std::string> complaints_;
  client::Network network_{[] {}};
  std::list<Pair> pairs_;
};

}  // namespace end_to_end
