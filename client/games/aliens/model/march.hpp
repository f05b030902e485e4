#pragma once

// The answers that a player has left to their client: a long walk, the grunts that follow it, and
// the shots that are nearly always taken. It sees only what the player does.

#include <functional>

#include "common/games/aliens/rules/briefing.hpp"

namespace client {

class March {
 public:
  using Adviser = std::function<std::optional<aliens::Option>()>;
  // The questions that a player can leave to an adviser.
  enum class Chore : std::uint8_t { Grunts, Ties };

  bool grunts_follow = true;
  bool fires_at_will = true;  // in defence, and with Full Auto

  // The squares beyond this move that the character could be sent to.
  static aliens::Squares destinations(const aliens::Position& position,
                                      aliens::CharacterId character);
  // The shortest way that a walk keeps to if it can. It leaves out `from`.
  static std::vector<aliens::Square> route(const aliens::Position& position, aliens::Square from,
                                           aliens::Square goal);
  // The most that the active character can yet walk in this round.
  static int steps_in_hand(const aliens::Position& position);

  void send(const aliens::Position& position, aliens::CharacterId character, aliens::Square goal);
  // For the rest of this round.
  void leave_to_adviser(Chore chore, const aliens::Field& field);
  void stop();
  // After a take-back, the same shot must not be taken again unasked.
  void note_take_back();
  // Whoever the player has given an action by hand is theirs for the rest of its activation.
  void note_own_answer(const aliens::Position& position);
  static std::optional<Chore> chore_of(const aliens::Position& position,
                                       const aliens::Briefing& briefing);
  // Of the last order, for as long as this character has a way to go there.
  std::optional<aliens::Square> goal_for(const aliens::Position& position,
                                         aliens::CharacterId character) const;
  bool is_under_way(const aliens::Position& position) const;

  // None: this one is for the player.
  std::optional<aliens::Option> answer(const aliens::Position& position,
                                       const aliens::Briefing& briefing,
                                       const Adviser& adviser = {});

 private:
  struct Order {
    aliens::CharacterId leader{};
    aliens::MissionId mission{};
    std::uint8_t round = 0;  // with which it ends
    aliens::Enemies known;   // the aliens that the player had seen
    int unfound = 0;
    aliens::Characters taken_over;
  };

  void forget_what_is_over(const aliens::Position& position);
  bool marches(const aliens::Position& position, aliens::CharacterId character) const;
  std::optional<aliens::Option> act(const aliens::Position& position,
                                    const aliens::Briefing& briefing,
                                    aliens::CharacterId character) const;
  std::optional<aliens::Option> step(const aliens::Position& position,
                                     const aliens::Briefing& briefing,
                                     aliens::CharacterId character) const;
  std::optional<aliens::Option> next_grunt(const aliens::Position& position,
                                           const aliens::Briefing& briefing) const;

  std::optional<Order> order_;
  base::IdSet<Chore> left_to_adviser_;
  std::uint8_t advised_round_ = 0;
  bool holds_fire_ = false;
  std::optional<std::pair<aliens::MissionId, aliens::Square>> goal_;
};

}  // namespace client
