#include "common/games/aliens/rules/briefing.hpp"

#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/rules/reach.hpp"

namespace aliens {
namespace {

Offer offer_of(const Position& position, const Ask& ask, Option option) {
  const CharacterId actor = ask.task.character.value_or(CharacterId{});
  Offer offer{.option = option};
  switch (option.kind()) {
    case Do::Attack:
      offer.exhausts = cost_of_attack(position, ask, option.slot());
      offer.needs = position.needs_to_hit(position.stand_of(actor), option.slot(), option.enemy());
      break;
    case Do::Interact:
      if (position.field[option.prop()].kind == Prop::Kind::Crate) break;
      [[fallthrough]];
    case Do::SealDoor:
    case Do::SealVent: offer.needs = position.stat(actor, Stat::Tech); break;
    case Do::Equip:
      if (ask.prompt == Prompt::Prepare) break;
      [[fallthrough]];
    case Do::Play: offer.exhausts = position.content[option.card()].cost; break;
    case Do::Use: offer.exhausts = position.ability(option.character(), option.slot())->cost; break;
    default: break;
  }
  return offer;
}

void note_sentry_shots(const Position& position, CharacterId mover, Do kind, Briefing& briefing) {
  const Reach reach(position, mover, steps_for(position, kind));
  for (Offer& offer : briefing.offers) {
    if (offer.option.kind() != kind) continue;
    if (const Reach::Way* const way = reach.to(offer.option.square())) {
      offer.sentry_shots = way->sentry_shots;
    }
  }
}

}  // namespace

Briefing brief(const Content& content, const Board& board) {
  const Position position(content, board);
  const std::optional<Ask>& ask = board.flow.asking;
  if (!ask) return {};
  Briefing briefing{.prompt = ask->prompt};
  for (const Option option : decision(position).options) {
    briefing.offers.push_back(offer_of(position, *ask, option));
  }
  const bool may_move = ask->prompt == Prompt::Act || ask->prompt == Prompt::Dash;
  if (may_move && ask->task.character && !board.field.sentries.empty()) {
    for (const Do kind : {Do::Move, Do::Step}) {
      note_sentry_shots(position, *ask->task.character, kind, briefing);
    }
  }
  return briefing;
}

int steps_for(const Position& position, Do kind) {
  const Flow& flow = position.flow;
  if (flow.asking && flow.asking->prompt == Prompt::Dash) return flow.asking->task.count;
  if (!flow.activation) return 0;
  return kind == Do::Step ? flow.activation->steps
                          : position.stat(flow.activation->character, Stat::Speed);
}

}  // namespace aliens
