#pragma once

// The kinds of question that a player has left to an adviser, for the rest of a round.

#include "common/games/aliens/rules/briefing.hpp"

namespace client {

class Delegation {
 public:
  enum class Chore : std::uint8_t { Grunts, Ties };

  static std::optional<Chore> chore_of(const aliens::Position& position,
                                       const aliens::Briefing& briefing);

  void add(Chore chore, const aliens::Field& field);
  void clear() { chores_ = {}; }
  void forget_past_rounds(const aliens::Field& field);
  bool covers(const aliens::Position& position, const aliens::Briefing& briefing) const;

 private:
  base::IdSet<Chore> chores_;
  std::uint8_t round_ = 0;
};

}  // namespace client
