#pragma once

// A long walk that one click has ordered, and the grunts that follow it.

#include "common/games/aliens/rules/briefing.hpp"

namespace client {

class March {
 public:
  bool grunts_follow = true;

  // The squares beyond this move that the character could be sent to.
  static aliens::Squares destinations(const aliens::Position& position,
                                      aliens::CharacterId character);
  // The shortest way that a walk keeps to if it can. It leaves out `from`.
  static std::vector<aliens::Square> route(const aliens::Position& position, aliens::Square from,
                                           aliens::Square goal);
  // Whether the active character would take a first step.
  static bool can_set_out(const aliens::Position& position, const aliens::Briefing& briefing,
                          aliens::CharacterId character, aliens::Square goal);
  // The most that the active character can yet walk in this round.
  static int steps_in_hand(const aliens::Position& position);

  void send(const aliens::Position& position, aliens::CharacterId character, aliens::Square goal);
  void stop();
  // Whoever the player has given an action by hand is theirs for the rest of its activation.
  void take_over(aliens::CharacterId character);
  void forget_what_is_over(const aliens::Position& position);
  // Of an order from this round or the last, if this character has a way to go there.
  std::optional<aliens::Square> goal_for(const aliens::Position& position,
                                         aliens::CharacterId character) const;
  bool is_under_way(const aliens::Position& position) const;

  // None: this one is for the player.
  std::optional<aliens::Option> answer(const aliens::Position& position,
                                       const aliens::Briefing& briefing) const;

 private:
  struct Order {
    aliens::CharacterId leader{};
    aliens::MissionId mission{};
    std::uint8_t round = 0;  // with which it ends
    aliens::Square goal{};
    aliens::Enemies known;  // the aliens that the player had seen
    int unfound = 0;
    aliens::Characters taken_over;
    bool is_stopped = false;
  };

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
};

}  // namespace client
