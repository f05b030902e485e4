#include "client/games/aliens/model/assistant.hpp"

#include <algorithm>
#include <utility>

namespace client {
namespace {

using namespace aliens;

// Below this, a shot is worth the player's thought.
constexpr int kDeckToSpare = 8;
constexpr int kWorstFullAuto = 3;  // on the d10

// The likeliest and then the cheapest, with a weapon that is not used up by it.
std::optional<Option> shot_at_will(const Position& position, const Briefing& briefing) {
  const Offer* best = nullptr;
  const auto merit = [&](const Offer& offer) {
    return std::tuple(offer.needs, -offer.exhausts,
                      -position.distance_to_squad(position.field[offer.option.enemy()].square));
  };
  for (const Offer& offer : briefing.offers) {
    if (offer.option.kind() != Do::Attack || !kWeaponSlots.contains(offer.option.slot())) continue;
    if (best == nullptr || merit(offer) > merit(*best)) best = &offer;
  }
  if (best == nullptr || position.field.endurance.deck - best->exhausts < kDeckToSpare ||
      (briefing.prompt == Prompt::FullAuto && best->needs < kWorstFullAuto)) {
    return std::nullopt;
  }
  return best->option;
}

std::optional<CharacterId> subject_of(const Position& position) {
  return position.flow.asking ? position.flow.asking->task.character : std::nullopt;
}

}  // namespace

std::optional<Option> Assistant::answer(const Position& position, const Briefing& briefing,
                                        const Adviser& adviser) {
  delegation_.forget_past_rounds(position.field);
  march.forget_what_is_over(position);
  const std::optional<Option> option = routine_answer(position, briefing, adviser);
  if (option) weapons.put_grenades_away();
  return option;
}

std::optional<Option> Assistant::routine_answer(const Position& position, const Briefing& briefing,
                                                const Adviser& adviser) {
  if (const std::optional<Option> action = take_queued(position, briefing)) {
    note_own_answer(position);
    return action;
  }
  if (adviser && delegation_.covers(position, briefing)) return adviser();
  if (is_paused_) return std::nullopt;
  switch (briefing.prompt) {
    case Prompt::DefensiveFire:
    case Prompt::FullAuto: return fires_at_will ? shot_at_will(position, briefing) : std::nullopt;
    case Prompt::RestRecycle: {
      // A grunt has no hand to recycle from, and gains nothing by recycling less than the most.
      const std::optional<CharacterId> resting = subject_of(position);
      if (!resting || position.field[*resting].player || briefing.offers.empty())
        return std::nullopt;
      return briefing.offers.front().option;
    }
    default: return march.answer(position, briefing);
  }
}

Option Assistant::accept(const Position& position, Option chosen,
                         const std::optional<Preselection>& preselection) {
  weapons.put_grenades_away();
  note_own_answer(position);
  if (!preselection || chosen.kind() == Do::Pick || chosen == Do::Done) return chosen;
  const std::vector<Offer>& offers = preselection->briefing.offers;
  if (const auto offer = std::ranges::find(offers, chosen, &Offer::option); offer != offers.end())
    queued_ = {preselection->character, *offer, position.field.mission, position.field.round,
               position.aliens()};
  return {Do::Pick, preselection->character};
}

void Assistant::send(const Position& position, CharacterId character, Square goal) {
  is_paused_ = false;
  march.send(position, character, goal);
}

void Assistant::delegate(Delegation::Chore chore, const Field& field) {
  is_paused_ = false;
  delegation_.add(chore, field);
}

void Assistant::stop() {
  march.stop();
  delegation_.clear();
  queued_.reset();
}

void Assistant::note_take_back() {
  stop();
  is_paused_ = true;
}

void Assistant::note_own_answer(const Position& position) {
  is_paused_ = false;
  const std::optional<CharacterId> character = subject_of(position);
  if (character && position.flow.asking.value().prompt == Prompt::Act) march.take_over(*character);
}

// It waits for abilities that come on activation, and is dropped if anything that the player was
// shown about it has changed.
std::optional<Option> Assistant::take_queued(const Position& position, const Briefing& briefing) {
  if (briefing.prompt == Prompt::Ability) return std::nullopt;
  const std::optional<QueuedAction> queued = std::exchange(queued_, std::nullopt);
  const bool is_as_shown =
      queued && briefing.prompt == Prompt::Act && subject_of(position) == queued->character &&
      position.field.mission == queued->mission && position.field.round == queued->round &&
      position.aliens() == queued->known && std::ranges::count(briefing.offers, queued->offer) > 0;
  return is_as_shown ? std::optional(queued->offer.option) : std::nullopt;
}

}  // namespace client
