#include "common/games/aliens/wire/codec.hpp"
#include "common/wire/number.hpp"
#include "common/wire/scratch.hpp"
#include "proto/aliens.pb.h"

namespace wire {
namespace {

using namespace aliens;
namespace msg = pb::aliens;
using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

template <class Id, std::size_t Kinds>
void write(const Tally<Id, Kinds>& cards, Numbers& out) {
  for (const Id card : cards.kinds()) {
    for (int copy = 0; copy < cards[card]; ++copy) out.Add(std::to_underlying(card));
  }
}

void write(const Setup& setup, msg::Setup& out) {
  out.set_players(setup.players);
  out.set_mission(number(setup.mission.value_or(MissionId{0})));
  out.set_campaign(setup.is_campaign());
  out.set_asks_ties(setup.asks_ties);
  out.set_gentle(setup.is_gentle);
}

void write(Roll roll, msg::Roll& out) {
  out.set_check(number(roll.check));
  out.set_character(number(roll.character));
  out.set_needs(roll.needs);
  out.set_die(roll.die);
  out.set_modifier(roll.modifier);
  out.set_rerolled(roll.is_rerolled);
}

void write(const Member& member, Slots pending, msg::Member& out) {
  out.set_status(number(member.status));
  out.set_square(number(member.square));
  if (member.player) out.set_player(number(*member.player));
  out.set_dial(member.dial);
  for (const std::optional<CardId> card : member.cards) {
    out.add_cards(card ? std::to_underlying(*card) : -1);
  }
  out.set_down(member.is_down);
  out.set_facehugged(member.is_facehugged);
  out.set_activated(member.has_activated);
  out.set_pending(number(pending.bits()));
}

void write_enemies(const Field& field, msg::View& out) {
  for (const EnemyId id : field.present) {
    msg::Enemy& enemy = *out.add_enemies();
    enemy.set_id(number(id));
    enemy.set_breed(number(field[id].breed));
    enemy.set_square(number(field[id].square));
    enemy.set_tokens(field[id].tokens);
  }
  for (const BlipValue value : field.unfound) out.add_unfound(number(value));
  out.set_haste(field.haste);
  out.set_frenzy(field.frenzy);
}

void write_fittings(const Field& field, msg::View& out) {
  out.set_barricaded(field.barricaded.bits());
  for (const Entrance each : field.entrances) {
    msg::Entrance& entrance = *out.add_entrances();
    entrance.set_square(number(each.square));
    entrance.set_tunnel(each.is_tunnel);
    entrance.set_barricaded(each.is_barricaded);
  }
  for (const Prop each : field.props) {
    msg::Prop& prop = *out.add_props();
    prop.set_kind(number(each.kind));
    prop.set_square(number(each.square));
    prop.set_done(each.is_done);
  }
  for (const Sentry each : field.sentries) {
    msg::Sentry& sentry = *out.add_sentries();
    sentry.set_square(number(each.square));
    sentry.set_facing(number(each.facing));
    sentry.set_ammunition(each.ammunition);
  }
}

void write(const Endurance& endurance, Seats seats, msg::View& out) {
  out.set_deck(endurance.deck);
  out.set_above_reshuffle(endurance.above_reshuffle);
  out.set_exhausted(endurance.exhausted);
  if (endurance.revealed) out.set_revealed(number(*endurance.revealed));
  for (const CardId card : endurance.resolving) out.add_resolving(number(card));
  write(endurance.discards, *out.mutable_discards());
  write(endurance.removed, *out.mutable_removed());
  for (const Seat seat : seats) write(endurance.hands[seat], *out.add_hands()->mutable_cards());
}

void write(const Tracker& tracker, msg::View& out) {
  for (const std::uint8_t cards : tracker.left) out.add_tracker_left(cards);
  if (tracker.next) out.set_next_threat(number(*tracker.next));
  out.set_tracker_rebuilt(tracker.is_rebuilt);
  if (tracker.last) out.set_last_tracker_card(number(*tracker.last));
  write(tracker.discards, *out.mutable_tracker_discards());
}

void write(Campaign campaign, msg::View& out) {
  out.set_missions_won(campaign.missions_won);
  out.set_resupplied(campaign.has_resupplied);
  if (campaign.sought) out.set_sought(number(*campaign.sought));
  if (campaign.score) out.set_score(*campaign.score);
}

void write(const Field& field, msg::View& out) {
  write(field.setup, *out.mutable_setup());
  out.set_mission(number(field.mission));
  out.set_round(field.round);
  out.set_phase(number(field.phase));
  if (field.token) out.set_token(number(*field.token));
  out.set_eliminated(number(field.eliminated.bits()));
  if (field.ending) out.set_ending(number(*field.ending));
  write_enemies(field, out);
  write_fittings(field, out);
  write(field.endurance, field.setup.seats(), out);
  write(field.tracker, out);
  write(field.campaign, out);
}

void write(const Effect& effect, msg::Effect& out) {
  out.set_verb(number(effect.verb));
  out.set_amount(effect.amount);
  if (effect.on_reveal) out.set_on_reveal(number(*effect.on_reveal));
  if (effect.check) out.set_check(number(*effect.check));
  out.set_origin(number(effect.origin));
}

void write(const Task& task, msg::Task& out) {
  out.set_job(number(task.job));
  out.set_seat(number(task.seat));
  if (task.character) out.set_character(number(*task.character));
  out.set_enemy(number(task.enemy));
  out.set_slot(number(task.slot));
  out.set_index(task.index);
  out.set_count(task.count);
  out.set_square(number(task.square));
  if (task.effect != Effect{}) write(task.effect, *out.mutable_effect());
}

void write(const Activation& activation, msg::Activation& out) {
  out.set_seat(number(activation.seat));
  out.set_character(number(activation.character));
  out.set_actions(activation.actions);
  out.set_steps(activation.steps);
  out.set_has_acted(activation.has_acted);
  out.set_used(number(activation.used.bits()));
}

// Nobody is asked anything in the middle of a walk, so there is never a path to write.
void write(const Flow& flow, msg::View& out) {
  if (flow.asking) {
    out.set_prompt(number(flow.asking->prompt));
    write(flow.asking->task, *out.mutable_question());
  }
  if (flow.activation) write(*flow.activation, *out.mutable_activation());
  if (flow.roll) write(*flow.roll, *out.mutable_roll());
  out.set_holding(number(flow.holding.bits()));
  out.set_waiting(flow.waiting.bits());
  out.set_speed(flow.speed);
  out.set_unmoved(flow.unmoved.bits());
  out.set_fired(number(flow.fired.bits()));
  out.set_turns(flow.turns);
  for (const Task& task : flow.tasks) write(task, *out.add_agenda());
  if (flow.result) out.set_result(number(*flow.result));
}

}  // namespace

std::string AliensEncoder::encode(const Setup& setup) {
  msg::Setup out;
  write(setup, out);
  return out.SerializeAsString();
}

std::string AliensEncoder::encode(const Game& game, const View& view) {
  const auto& [field, flow] = view.board;
  Scratch<msg::View> scratch;
  msg::View& out = *scratch;
  if (view.viewer) out.set_viewer(number(*view.viewer));
  for (const CharacterId id : game.content().character_ids()) {
    write(field[id], flow.pending[id], *out.add_members());
  }
  write(field, out);
  write(flow, out);
  return out.SerializeAsString();
}

std::string AliensEncoder::encode(const Event& event) {
  msg::Event out;
  out.set_kind(number(event.kind));
  out.set_seat(number(event.seat));
  out.set_character(number(event.character));
  out.set_enemy(number(event.enemy));
  out.set_square(number(event.square));
  out.set_amount(event.amount);
  out.set_other(event.other);
  out.set_index(event.index);
  out.set_slot(number(event.slot));
  out.set_card(number(event.card));
  out.set_tracker_card(number(event.tracker));
  out.set_breed(number(event.breed));
  out.set_phase(number(event.phase));
  if (event.roll != Roll{}) write(event.roll, *out.mutable_roll());
  out.set_facing(number(event.facing));
  out.set_ending(number(event.ending));
  if (event.kind == Happened::MissionBegan) out.set_mission(number(event.mission));
  return out.SerializeAsString();
}

std::string AliensEncoder::encode_briefing(const Game& game, const View& view) {
  const Briefing briefing = brief(game.content(), view.board);
  Scratch<msg::Briefing> scratch;
  msg::Briefing& out = *scratch;
  out.set_prompt(number(briefing.prompt));
  for (const Offer& each : briefing.offers) {
    msg::Offer& offer = *out.add_offers();
    offer.set_kind(number(each.option.kind()));
    offer.set_subject(each.option.subject());
    offer.set_detail(each.option.detail());
    offer.set_exhausts(number(each.exhausts));
    if (each.needs) offer.set_needs(number(*each.needs));
    offer.set_sentry_shots(number(each.sentry_shots));
  }
  return out.SerializeAsString();
}

}  // namespace wire
