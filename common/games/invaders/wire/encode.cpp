#include "common/games/invaders/wire/codec.hpp"
#include "common/wire/scratch.hpp"
#include "proto/invaders.pb.h"

namespace wire {
namespace {

using namespace invaders;
namespace msg = pb::invaders;

// Ids and enums have the same numbers in both worlds, so one conversion serves them all.
template <class From>
struct Number {
  From value;

  template <class To>
  operator To() const {
    return static_cast<To>(std::to_underlying(value));
  }
};

// Catches an enumerator that was added on one side only.

void write_ids(const auto& ids, google::protobuf::RepeatedField<std::uint32_t>& out) {
  for (const auto id : ids) out.Add(std::to_underlying(id));
}

void write(Option option, msg::Option& out) {
  out.set_kind(Number{option.kind()});
  out.set_subject(Number{option.piece()});  // the widest of the subjects
}

void write(const Aim& aim, msg::Aim& out) {
  if (aim.zone) out.set_zone(Number{*aim.zone});
  write_ids(aim.targets, *out.mutable_targets());
}

void write(const Announced& announced, msg::Frame& frame) {
  auto& out = *frame.mutable_announced();
  out.set_side(Number{announced.side});
  out.set_card(Number{announced.card});
  write(announced.aim, *out.mutable_aim());
  out.set_stage(Number{announced.stage});
}

void write(const Resolving& resolving, msg::Frame& frame) {
  auto& out = *frame.mutable_resolving();
  const Source& source = resolving.source;
  out.set_side(Number{source.side});
  if (source.card) out.set_card(Number{*source.card});
  out.set_piece(Number{source.piece});
  if (source.here) out.set_here(Number{*source.here});
  out.set_script(Number{resolving.script});
  write(resolving.aim, *out.mutable_aim());
  out.set_aimed(resolving.aimed);
  out.set_next_effect(resolving.next_effect);
  out.set_chainmail(Number{resolving.chainmail});
}

void write(const Taking& taking, msg::Frame& frame) {
  auto& out = *frame.mutable_taking();
  out.set_kind(Number{taking.kind});
  out.set_by(Number{taking.by});
  out.set_unpreventable(taking.unpreventable);
  for (const Side side : kSides) {
    auto& share = *out.add_shares();
    share.set_amount(taking.amount[side]);
    share.set_passed(taking.passed[side]);
  }
}

void write(const Discarding& discarding, msg::Frame& frame) {
  frame.mutable_discarding()->set_side(Number{discarding.side});
  frame.mutable_discarding()->set_left(discarding.left);
}

void write(const Turn& turn, msg::View::Turn& out) {
  out.set_side(Number{turn.side});
  out.set_phase(Number{turn.phase});
  out.set_round(turn.round);
  out.set_zones_attacked(turn.zones_attacked);
  out.set_plot_action_taken(turn.plot_action_taken);
  out.set_mankind_drained(turn.mankind_drained);
  out.set_pods_seeded(turn.pods_seeded);
  out.set_snatched(Number{turn.snatched});
}

void write(Front front, msg::View::Front& out) {
  out.set_attack(front.attack);
  out.set_defence(front.defence);
}

void write(const Piece& piece, int power, msg::View::Piece& out) {
  out.set_id(Number{piece.id});
  out.set_card(Number{piece.card});
  out.set_zone(Number{piece.zone});
  out.set_power(power);
  out.set_power_tokens(piece.power_tokens);
  out.set_tokens(piece.tokens);
  out.set_turned(piece.turned);
  out.set_used(piece.used);
  out.set_due(piece.due);
}

void write(const Draft& draft, msg::View::Draft& out) {
  write(draft.action, *out.mutable_action());
  if (draft.ability) out.set_ability(Number{*draft.ability});
  write(draft.aim, *out.mutable_aim());
  out.set_discount(Number{draft.discount});
  write_ids(draft.discards, *out.mutable_discards());
  out.set_begun(draft.begun);
  out.set_confirmed(draft.confirmed);
}

void write_progress(const Board& board, msg::View& out) {
  write(board.turn, *out.mutable_turn());
  for (const Frame& frame : board.pending) {
    std::visit([&](const auto& kind) { write(kind, *out.add_pending()); }, frame);
  }
  if (board.asking) {
    out.mutable_asking()->set_side(Number{board.asking->side});
    out.mutable_asking()->set_prompt(Number{board.asking->prompt});
  }
  out.set_actions(board.actions);
  out.set_attack_called_off(board.attack_called_off);
  if (board.ending) out.set_ending(Number{*board.ending});
}

void write_board(const Board& board, const Tally& tally, msg::View& out) {
  out.set_plot(board.plot);
  out.set_built_size(board.built_size);
  out.set_ops_tokens(board.ops_tokens);
  for (const Zone zone : kZones) {
    const Tally::ZoneSums& sums = tally.zones[zone];
    auto& written = *out.add_zones();
    written.set_damage(board.damage[zone]);
    written.set_power(sums.power);
    write(sums.front, *written.mutable_front());
    if (sums.counterattack) write(*sums.counterattack, *written.mutable_counterattack());
  }
  for (std::size_t index = 0; index < board.pieces.size(); ++index) {
    write(board.pieces[index], tally.powers[index], *out.add_pieces());
  }
  out.set_newest_piece(Number{board.newest_piece});
  write_ids(board.lost_heroes, *out.mutable_lost_heroes());
  if (board.next_hero) out.set_next_hero(Number{*board.next_hero});
  out.set_attack_drain(tally.attack_drain);
}

}  // namespace

std::string InvadersEncoder::encode(const Setup& setup) {
  msg::Setup out;
  out.set_handicap(setup.plot_start - plot_start_for(setup.deck_size.value_or(kStandardDeckSize)));
  out.set_deck_size(static_cast<std::uint32_t>(setup.deck_size.value_or(0)));
  return out.SerializeAsString();
}

std::string InvadersEncoder::encode(const DeckList& deck) {
  msg::Deck out;
  write_ids(cards_in(deck), *out.mutable_cards());
  return out.SerializeAsString();
}

std::string InvadersEncoder::encode(const Invaders& game, const View& view) {
  const Tally tally = tally_of(game.cards(), view);
  Scratch<msg::View> scratch;
  msg::View& out = *scratch;
  write_progress(view.board, out);
  write_board(view.board, tally, out);
  for (const Side side : kSides) {
    auto& piles = *out.add_piles();
    piles.set_deck_size(view.deck_size[side]);
    piles.set_hand_size(view.hand_size[side]);
    write_ids(view.board.discards[side], *piles.mutable_discards());
    for (const Strategy strategy : strategies_of(side)) {
      if (view.board.used[strategy]) out.add_used_strategies(Number{strategy});
    }
  }
  if (view.viewer) out.set_viewer(Number{*view.viewer});
  for (std::size_t index = 0; index < view.hand.size(); ++index) {
    auto& held = *out.add_hand();
    held.set_card(Number{view.hand[index]});
    held.set_discard(tally.hand_costs[index].discard);
    held.set_drain(tally.hand_costs[index].drain);
  }
  if (view.own_deck) write_ids(*view.own_deck, *out.mutable_own_deck()->mutable_cards());
  if (view.draft) write(*view.draft, *out.mutable_draft());
  return out.SerializeAsString();
}

std::string InvadersEncoder::encode(const SeenEvent& event) {
  msg::Event out;
  out.set_kind(Number{event.kind});
  out.set_side(Number{event.side});
  if (event.card) out.set_card(Number{*event.card});
  out.set_piece(Number{event.piece});
  if (event.zone) out.set_zone(Number{*event.zone});
  if (event.strategy) out.set_strategy(Number{*event.strategy});
  out.set_amount(event.amount);
  out.set_total(event.total);
  if (event.blocker) out.set_blocker(Number{*event.blocker});
  return out.SerializeAsString();
}

std::string InvadersEncoder::encode_briefing(const Invaders& game, const View& view) {
  const Briefing briefing = brief(game.cards(), view);
  Scratch<msg::Briefing> scratch;
  msg::Briefing& out = *scratch;
  out.set_prompt(Number{briefing.prompt});
  out.set_remaining(briefing.remaining);
  for (const Offer& offer : briefing.offers) {
    auto& written = *out.add_offers();
    write(offer.option, *written.mutable_option());
    written.set_loses(offer.loses);
    if (offer.attack_drain) written.set_attack_drain(*offer.attack_drain);
  }
  for (const Barred& barred : briefing.barred) {
    auto& written = *out.add_barred();
    write(barred.action, *written.mutable_action());
    written.set_obstacle(Number{barred.obstacle});
  }
  return out.SerializeAsString();
}

}  // namespace wire
