#pragma once

// Gives the answers that a player has left to their client. It sees only what the player does.

#include <functional>

#include "client/games/aliens/model/delegation.hpp"
#include "client/games/aliens/model/march.hpp"
#include "client/games/aliens/model/preselection.hpp"
#include "client/games/aliens/model/weapon_choice.hpp"

namespace client {

class Assistant {
 public:
  using Adviser = std::function<std::optional<aliens::Option>()>;

  bool fires_at_will = true;  // in defence, and with Full Auto
  March march;
  WeaponChoice weapons;

  // None: this one is for the player.
  std::optional<aliens::Option> answer(const aliens::Position& position,
                                       const aliens::Briefing& briefing,
                                       const Adviser& adviser = {});
  // Gives what to send for the player's choice. An action of the preselected character waits here
  // until that has been picked.
  aliens::Option accept(const aliens::Position& position, aliens::Option chosen,
                        const std::optional<Preselection>& preselection = {});
  void send(const aliens::Position& position, aliens::CharacterId character, aliens::Square goal);
  void delegate(Delegation::Chore chore, const aliens::Field& field);
  void stop();
  // After a take-back, the same answer must not be given again unasked.
  void note_take_back();

 private:
  struct QueuedAction {
    aliens::CharacterId character{};
    aliens::Offer offer;
    aliens::MissionId mission{};
    std::uint8_t round = 0;
    aliens::Enemies known;  // the aliens that the player had seen
  };

  void note_own_answer(const aliens::Position& position);
  std::optional<aliens::Option> routine_answer(const aliens::Position& position,
                                               const aliens::Briefing& briefing,
                                               const Adviser& adviser);
  std::optional<aliens::Option> take_queued(const aliens::Position& position,
                                            const aliens::Briefing& briefing);

  Delegation delegation_;
  std::optional<QueuedAction> queued_;
  bool is_paused_ = false;
};

}  // namespace client
