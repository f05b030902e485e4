#include "common/games/aliens/rules/decision.hpp"

#include <utility>

#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/rules/ties.hpp"

namespace aliens {
namespace {

void offer_preparations(const Position& position, Seat seat, Options& options) {
  const Mission& mission = position.mission();
  const Cards spare = position.unseen_cards().kinds();
  for (const CharacterId character : charges_of(position, seat)) {
    const Member& member = position.field[character];
    for (const Square square : mission.start) {
      // It may change places with anyone whose own player has not yet had their say.
      const bool is_settled = std::ranges::any_of(position.characters_at(square), [&](auto other) {
        return other == character || position.controller(other) < seat;
      });
      if (!is_settled) options.emplace_back(Do::Place, square, character);
    }
    if (mission.issue) continue;
    for (const Slot slot : kCardSlots) {
      if (member.cards[slot]) options.emplace_back(Do::Unequip, slot, character);
    }
    for (const CardId card : spare) {
      if (position.slot_for(character, card)) options.emplace_back(Do::Equip, card, character);
    }
  }
}

void offer_sentry_squares(const Position& position, Options& options) {
  for (const Square square : position.map().floor()) {
    if (std::ranges::count(position.field.sentries, square, &Sentry::square) == 0) {
      options.emplace_back(Do::Point, square);
    }
  }
}

// Done is offered once none that is compulsory is left.
void offer_pending(const Position& position, Options& options) {
  bool may_stop = true;
  for (const CharacterId character : position.on_board()) {
    for (const Slot slot : position.flow.pending[character]) {
      const Ability* const ability = position.ability(character, slot);
      if (!ability) continue;
      const bool is_idle = !is_of_use(position, ability->effect, character);
      if (is_idle && (ability->is_optional || (ability->cost == 0 && !ability->effect.on_reveal))) {
        continue;
      }
      options.emplace_back(Do::Use, slot, character);
      may_stop = may_stop && ability->is_optional;
    }
  }
  if (may_stop) options.emplace_back(Do::Done);
}

// A6.7. The most comes first.
void offer_recycling(const Position& position, const Task& task, Options& options) {
  const Endurance& endurance = position.field.endurance;
  for (int cards = std::min(task.count, endurance.exhausted); cards > 0; --cards) {
    options.emplace_back(Do::Recycle, cards);
  }
  if (task.count > 0 && task.character && position.field[*task.character].player) {
    offer_each(options, Do::Card, endurance.hands[task.seat].kinds());
  }
}

// A3.8
void offer_discards(const Position& position, const Task& task, Options& options) {
  const Endurance& endurance = position.field.endurance;
  offer_each(options, Do::Card, endurance.hands[task.seat].kinds());
  if (task.effect.verb == Verb::Discard && endurance.deck > 0) options.emplace_back(Do::DeckTop);
}

// A10.3
void offer_missions(const Position& position, Options& options) {
  const Content& content = position.content;
  const Campaign& campaign = position.field.campaign;
  base::IdSet<MissionId> ahead = content.missions_of(Role::Campaign);
  for (int won = 0; std::cmp_less(won, campaign.missions_won) && ahead.count() > 1; ++won)
    ahead.pop_front();
  options.emplace_back(Do::Embark, ahead.front());
  for (const MissionId rescue : content.missions_of(Role::Rescue)) {
    for (const CharacterId captive :
         position.members_where([](const Member& it) { return it.status == Status::Captured; })) {
      options.emplace_back(Do::Embark, rescue, captive);
    }
  }
  if (!campaign.has_resupplied)
    offer_each(options, Do::Embark, content.missions_of(Role::Resupply));
}

Characters candidates(const Position& position, const Ask& ask) {
  switch (ask.prompt) {
    case Prompt::Bench: {
      // Nobody's only hero stays behind.
      return position.squad().where([&](CharacterId id) {
        const std::optional<Seat> player = position.field[id].player;
        return !player ||
               (position.content[id].guardian && position.heroes_of(*player).count() > 1);
      });
    }
    case Prompt::Activate:
      return position.unactivated() &
             (ask.task.job == Job::Turn ? position.heroes_of(ask.task.seat) : position.squad());
    case Prompt::Command:
      return ask.task.count > 0 ? position.unactivated() & position.grunts() : Characters();
    case Prompt::Victim:
      return position.characters_beside(position.field[ask.task.enemy].square)
          .where([&](CharacterId id) { return position.field[id].is_standing(); });
    default: return position.eligible_heroes();
  }
}

// Gives whether the player may also do none of them.
bool offer(const Position& position, const Ask& ask, Options& options) {
  const Field& field = position.field;
  const Task& task = ask.task;
  const CharacterId character = task.character.value_or(CharacterId{});
  switch (ask.prompt) {
    case Prompt::ChooseHero:
    case Prompt::Bench:
    case Prompt::Activate:
    case Prompt::Command:
    case Prompt::Victim:
    case Prompt::Promote:
      offer_each(options, Do::Pick, candidates(position, ask));
      return ask.prompt == Prompt::Command;
    case Prompt::Prepare: offer_preparations(position, task.seat, options); return true;
    case Prompt::PlaceSentry: offer_sentry_squares(position, options); return false;
    case Prompt::FaceSentry:
      offer_each(options, Do::Face, kOrthogonals);
      options.emplace_back(Do::Back);
      return false;
    case Prompt::FirstPlayer: offer_each(options, Do::Player, position.players()); return false;
    case Prompt::Ability: offer_pending(position, options); return false;
    case Prompt::Act:
      if (position.flow.activation) offer_activation(position, *position.flow.activation, options);
      return true;
    case Prompt::RestDraw:
      if (field.endurance.deck > 0) options.emplace_back(Do::Draw);
      return true;
    case Prompt::RestRecycle: offer_recycling(position, task, options); return true;
    case Prompt::Dash: offer_moves(position, character, task.count, options); return true;
    case Prompt::FreeShot:
    case Prompt::FullAuto:
    case Prompt::DefensiveFire: offer_attacks(position, ask, options); return true;
    case Prompt::Captor:
      offer_each(options, Do::Captor, position.aliens_beside(field[character].square));
      return false;
    case Prompt::Discard: offer_discards(position, task, options); return false;
    case Prompt::Window:
      offer_events(position, ask, options);
      if (!options.empty()) options.emplace_back(Do::Hold);
      options.emplace_back(Do::Pass);
      return false;
    case Prompt::RollWindow:
      offer_rerolls(position, task.seat, options);
      offer_events(position, ask, options);
      options.emplace_back(Do::Pass);
      return false;
    case Prompt::Reclaim:
      offer_each(options, Do::Card, field.endurance.discards.kinds() - position.content.hazards());
      return false;
    case Prompt::NextMission: offer_missions(position, options); return false;
    case Prompt::Order: offer_each(options, Do::Captor, tied_to_go_next(position)); return false;
    case Prompt::Prey:
      offer_each(options, Do::Pick, tied_as_prey(position, task.enemy));
      return false;
    case Prompt::Arrival:
      for (const Square square : tied_for_arrival(position, task.effect))
        options.emplace_back(Do::Point, square);
      return false;
  }
  return false;
}

}  // namespace

Decision decision(const Position& position) {
  const std::optional<Ask>& ask = position.flow.asking;
  if (!ask) return {};
  Decision open{.prompt = ask->prompt};
  if (offer(position, *ask, open.options) || open.options.empty()) {
    open.options.emplace_back(Do::Done);
  }
  return open;
}

Characters charges_of(const Position& position, Seat seat) {
  return position.on_board().where(
      [&](CharacterId character) { return position.controller(character) == seat; });
}

}  // namespace aliens
