#include "common/games/mars/wire/codec.hpp"
#include "common/wire/number.hpp"
#include "common/wire/scratch.hpp"
#include "proto/mars.pb.h"

namespace wire {
namespace {

using namespace mars;
namespace msg = pb::mars;

void write(const Setup& setup, msg::Setup& out) {
  out.set_scenario(number(setup.scenario));
  out.set_martian_team(setup.teams[Side::Martians]);
  out.set_human_team(setup.teams[Side::Humans]);
}

void write(Player player, msg::Player& out) {
  out.set_side(number(player.side));
  out.set_second(player.partner == Partner::Second);
}

void write(Spot spot, msg::Spot& out) {
  out.set_square(number(spot.square));
  out.set_part(number(spot.part));
}

void write(Option option, msg::Option& out) {
  out.set_kind(number(option.kind()));
  out.set_subject(option.subject());
  out.set_detail(option.detail());
}

void write(Pool pool, msg::Pool& out) {
  out.set_dice(number(pool.dice));
  out.set_needs(number(pool.needs));
  out.set_clumsy(pool.is_clumsy);
}

void write(const Terrain& terrain, msg::Terrain& out) {
  out.set_solid_right(terrain.solid.right.bits());
  out.set_solid_above(terrain.solid.above.bits());
  out.set_low_right(terrain.low.right.bits());
  out.set_low_above(terrain.low.above.bits());
  out.set_scenery(terrain.scenery.bits());
}

void write_figures(const Field& field, msg::Field& out) {
  const Figures used = Figures::first(kMaxFigures) - field.those[Whereabouts::Unused];
  for (const FigureId id : Figures::first(static_cast<std::size_t>(std::bit_width(used.bits())))) {
    const Figure& figure = field.figures[id];
    msg::Figure& written = *out.add_figures();
    written.set_whereabouts(number(field.whereabouts(id)));
    written.set_profile(number(figure.profile));
    written.set_square(number(figure.square));
    written.set_heroic_points(figure.heroic_points);
    written.set_has_blaster(figure.has_blaster);
    written.set_has_freeze_pistol(figure.has_freeze_pistol);
  }
  out.set_handed_over(field.handed_over.bits());
  out.set_unchosen(field.unchosen.bits());
  out.set_marked(field.marked.bits());
  out.set_rattled(field.rattled.bits());
}

void write(const Content& content, const Field& field, msg::Field& out) {
  write(field.setup, *out.mutable_setup());
  write(field.terrain, *out.mutable_terrain());
  out.set_oriented(field.is_oriented);
  write_figures(field, out);
  out.set_face_down(field.counters.face_down.bits());
  for (const Side side : kSides) {
    msg::Field::Holdings& holdings = *out.add_sides();
    holdings.set_force(field.forces[side].bits());
    holdings.set_counters(field.counters.face_up[side].bits());
    holdings.set_revealed(field.counters.revealed[side]);
    holdings.set_collected(field.counters.collected[side]);
    holdings.set_zones(number(field.zones[side].bits()));
    holdings.set_hand_size(field.hand_sizes[side]);
    holdings.set_victory_points(field.victory_points[side]);
  }
  for (const Marker& marker : field.markers) {
    msg::Field::Marker& written = *out.add_markers();
    written.set_card(number(marker.card));
    written.set_square(number(marker.square));
  }
  if (field.loot_carrier) out.set_loot_carrier(number(*field.loot_carrier));
  if (field.loot_dropped) out.set_loot_dropped(number(*field.loot_dropped));
  for (const CardId card : content.card_ids()) out.add_discards(field.discards[card]);
  for (const Row& row : field.rows) {
    msg::Field::Row& written = *out.add_rows();
    written.set_side(number(row.side));
    written.set_card(number(row.card));
    written.set_cards(row.cards);
    written.set_fresh(row.is_fresh);
  }
  out.set_round(field.round);
  if (field.turn) out.set_turn(number(*field.turn));
}

void write(const Turn& turn, msg::Flow::Turn& out) {
  out.set_side(number(turn.side));
  out.set_open(turn.is_open);
  out.set_began_ready(turn.began_ready);
  out.set_activations(turn.activations);
  out.set_plays(turn.plays);
  if (turn.bound) out.set_bound(number(*turn.bound));
  out.set_activated(turn.activated.bits());
  out.set_spenders(turn.spenders.bits());
  out.set_borrowed(turn.borrowed);
}

void write(const Activation& activation, msg::Flow::Activation& out) {
  out.set_figure(number(activation.figure));
  out.set_stage(number(activation.stage));
  if (activation.bought) out.set_bought(number(*activation.bought));
  out.set_has_moved(activation.has_moved);
  out.set_has_just_missed(activation.has_just_missed);
}

void write(const Walk& walk, msg::Flow::Walk& out) {
  out.set_figure(number(walk.figure));
  for (const Square square : walk.path) out.add_path(number(square));
  out.set_may_tinker(walk.may_tinker);
}

void write(const Volley& volley, msg::Flow::Volley& out) {
  out.set_shooter(number(volley.shooter));
  out.set_square(number(volley.square));
  out.set_weapon(number(volley.weapon));
  out.set_aimed(volley.is_aimed);
  out.set_waiting(volley.waiting.bits());
  if (volley.first_target) out.set_first_target(number(*volley.first_target));
  out.set_has_killed(volley.has_killed);
}

void write(const Duel& duel, msg::Flow::Duel& out) {
  out.set_attacker(number(duel.attacker));
  out.set_defender(number(duel.defender));
  out.set_step(number(duel.step));
  out.set_moved_in(duel.moved_in);
  out.set_fights_back(duel.fights_back);
  out.set_martian_boost(duel.boosts[Side::Martians]);
  out.set_human_boost(duel.boosts[Side::Humans]);
}

void write(const Flow& flow, msg::Flow& out) {
  out.set_phase(number(flow.phase));
  out.set_allowance(flow.allowance);
  out.set_turns(flow.turns);
  for (const Side side : kSides) {
    msg::Flow::Standing& standing = *out.add_sides();
    standing.set_second_is_captain(flow.captains[side] == Partner::Second);
    standing.set_passed(flow.passed[side]);
  }
  out.set_leader(number(flow.leader));
  if (flow.first_spent) out.set_first_spent(number(*flow.first_spent));
  out.set_affected(flow.affected.bits());
  write(flow.turn, *out.mutable_turn());
  for (const Orders& orders : flow.orders) {
    msg::Flow::Orders& written = *out.add_orders();
    written.set_eligible(orders.eligible.bits());
    written.set_left(orders.left);
  }
  if (flow.activation) write(*flow.activation, *out.mutable_activation());
  out.set_flung(flow.flung.bits());
  out.set_flung_squares(flow.flung_squares);
  if (flow.walk) write(*flow.walk, *out.mutable_walk());
  if (flow.charger) out.set_charger(number(*flow.charger));
  if (flow.volley) write(*flow.volley, *out.mutable_volley());
  if (flow.duel) write(*flow.duel, *out.mutable_duel());
  for (const std::uint8_t kills : flow.kills) out.add_kills(kills);
  if (flow.asking) {
    write(flow.asking->player, *out.mutable_asking()->mutable_player());
    out.mutable_asking()->set_prompt(number(flow.asking->prompt));
  }
  if (flow.result) {
    out.mutable_result()->set_ending(number(flow.result->ending));
    if (flow.result->winner) out.mutable_result()->set_winner(number(*flow.result->winner));
  }
}

void write(const Forecast& forecast, msg::Briefing::Forecast& out) {
  out.set_target(number(forecast.target));
  if (forecast.sight) out.set_sight(number(*forecast.sight));
  write(forecast.attack, *out.mutable_attack());
  write(forecast.defence, *out.mutable_defence());
  out.set_fought_back(forecast.is_fought_back);
  out.set_kills(forecast.kills);
  out.set_rattles(forecast.rattles);
  out.set_backfires(forecast.backfires);
}

}  // namespace

std::string MarsEncoder::encode(const Setup& setup) {
  msg::Setup out;
  write(setup, out);
  return out.SerializeAsString();
}

std::string MarsEncoder::encode(const Game& game, const View& view) {
  Scratch<msg::View> scratch;
  msg::View& out = *scratch;
  write(game.content(), view.board.field, *out.mutable_field());
  write(view.board.flow, *out.mutable_flow());
  if (view.viewer) write(*view.viewer, *out.mutable_viewer());
  for (const CardId card : view.hand) out.add_hand(number(card));
  for (const Option step : view.draft) write(step, *out.add_draft());
  return out.SerializeAsString();
}

std::string MarsEncoder::encode(const SeenEvent& event) {
  msg::Event out;
  out.set_kind(number(event.kind));
  out.set_side(number(event.side));
  out.set_figure(number(event.figure));
  out.set_target(number(event.target));
  out.set_square(number(event.square));
  out.set_amount(event.amount);
  if (event.card) out.set_card(number(*event.card));
  out.set_row(number(event.row));
  out.set_test(number(event.test));
  out.set_skill(number(event.skill));
  out.set_weapon(number(event.weapon));
  out.set_profile(number(event.profile));
  out.set_zone(number(event.zone));
  if (event.from != Spot{}) write(event.from, *out.mutable_from());
  if (event.to != Spot{}) write(event.to, *out.mutable_to());
  out.set_squares(event.squares.bits());
  if (!event.roll.faces.empty()) {
    msg::Event::Roll& roll = *out.mutable_roll();
    write(event.roll.pool, *roll.mutable_pool());
    for (const std::uint8_t face : event.roll.faces) roll.add_faces(face);
    roll.set_successes(number(event.roll.successes));
  }
  return out.SerializeAsString();
}

std::string MarsEncoder::encode_briefing(const Game& game, const View& view) {
  const Briefing briefing = brief(game.content(), view);
  Scratch<msg::Briefing> scratch;
  msg::Briefing& out = *scratch;
  out.set_prompt(number(briefing.prompt));
  for (const Offer& offer : briefing.offers) {
    msg::Briefing::Offer& written = *out.add_offers();
    write(offer.option, *written.mutable_option());
    for (const Forecast& forecast : offer.forecasts) write(forecast, *written.add_forecasts());
  }
  return out.SerializeAsString();
}

}  // namespace wire
