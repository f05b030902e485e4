#include "client/games/aliens/model/delegation.hpp"

#include <algorithm>
#include <utility>

namespace client {
namespace {

using namespace aliens;

bool is_about_grunts(const Position& position, const Briefing& briefing) {
  const Field& field = position.field;
  const Flow& flow = position.flow;
  if (field.phase != Phase::Marines) return false;
  if (flow.activation) {
    return flow.asking && flow.activation->seat == flow.asking->task.seat &&
           !field[flow.activation->character].player;
  }
  return (briefing.prompt == Prompt::Activate || briefing.prompt == Prompt::Command) &&
         std::ranges::none_of(briefing.offers, [&](const Offer& offer) {
           return offer.option.kind() == Do::Pick && field[offer.option.character()].player;
         });
}

}  // namespace

std::optional<Delegation::Chore> Delegation::chore_of(const Position& position,
                                                      const Briefing& briefing) {
  constexpr base::IdSet<Prompt> kTies{Prompt::Order, Prompt::Prey, Prompt::Arrival};
  if (kTies.contains(briefing.prompt)) return Chore::Ties;
  return is_about_grunts(position, briefing) ? std::optional(Chore::Grunts) : std::nullopt;
}

void Delegation::add(Chore chore, const Field& field) {
  forget_past_rounds(field);
  chores_.add(chore);
}

void Delegation::forget_past_rounds(const Field& field) {
  if (std::exchange(round_, field.round) != field.round) clear();
}

bool Delegation::covers(const Position& position, const Briefing& briefing) const {
  const std::optional<Chore> chore = chore_of(position, briefing);
  return chore && chores_.contains(*chore);
}

}  // namespace client
