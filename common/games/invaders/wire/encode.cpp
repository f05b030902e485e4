// Views and briefings are most of what a server encodes, so they are written field by field.

#include "common/games/invaders/wire/codec.hpp"
#include "common/wire/field_writer.hpp"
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

// Each writes a message as the field with that number.

void write(FieldWriter& out, int field, Option option) {
  out.message(field, [&] {
    out.number(msg::Option::kKindFieldNumber, option.kind());
    out.number(msg::Option::kSubjectFieldNumber, option.piece());  // the widest of the subjects
  });
}

void write(FieldWriter& out, int field, const Aim& aim) {
  out.message(field, [&] {
    out.number(msg::Aim::kZoneFieldNumber, aim.zone);
    out.numbers(msg::Aim::kTargetsFieldNumber, aim.targets);
  });
}

void write(FieldWriter& out, int field, const Turn& turn) {
  using To = msg::View::Turn;
  out.message(field, [&] {
    out.number(To::kSideFieldNumber, turn.side);
    out.number(To::kPhaseFieldNumber, turn.phase);
    out.signed_number(To::kRoundFieldNumber, turn.round);
    out.number(To::kZonesAttackedFieldNumber, turn.zones_attacked);
    out.number(To::kPlotActionTakenFieldNumber, turn.plot_action_taken);
    out.number(To::kMankindDrainedFieldNumber, turn.mankind_drained);
    out.number(To::kPodsSeededFieldNumber, turn.pods_seeded);
    out.number(To::kSnatchedFieldNumber, turn.snatched);
  });
}

void write(FieldWriter& out, int field, Front front) {
  out.message(field, [&] {
    out.signed_number(msg::View::Front::kAttackFieldNumber, front.attack);
    out.signed_number(msg::View::Front::kDefenceFieldNumber, front.defence);
  });
}

void write(FieldWriter& out, int field, Ask ask) {
  out.message(field, [&] {
    out.number(msg::View::Ask::kSideFieldNumber, ask.side);
    out.number(msg::View::Ask::kPromptFieldNumber, ask.prompt);
  });
}

void write(FieldWriter& out, int field, const Draft& draft) {
  using To = msg::View::Draft;
  out.message(field, [&] {
    write(out, To::kActionFieldNumber, draft.action);
    out.number(To::kAbilityFieldNumber, draft.ability);
    write(out, To::kAimFieldNumber, draft.aim);
    out.number(To::kDiscountFieldNumber, draft.discount);
    out.numbers(To::kDiscardsFieldNumber, draft.discards);
    out.number(To::kBegunFieldNumber, draft.begun);
    out.number(To::kConfirmedFieldNumber, draft.confirmed);
  });
}

void write_frame(FieldWriter& out, const Announced& announced) {
  using To = msg::Frame::Announced;
  out.message(msg::Frame::kAnnouncedFieldNumber, [&] {
    out.number(To::kSideFieldNumber, announced.side);
    out.number(To::kCardFieldNumber, announced.card);
    write(out, To::kAimFieldNumber, announced.aim);
    out.number(To::kStageFieldNumber, announced.stage);
  });
}

void write_frame(FieldWriter& out, const Resolving& resolving) {
  using To = msg::Frame::Resolving;
  out.message(msg::Frame::kResolvingFieldNumber, [&] {
    out.number(To::kSideFieldNumber, resolving.source.side);
    out.number(To::kCardFieldNumber, resolving.source.card);
    out.number(To::kPieceFieldNumber, resolving.source.piece);
    out.number(To::kHereFieldNumber, resolving.source.here);
    out.number(To::kScriptFieldNumber, resolving.script);
    write(out, To::kAimFieldNumber, resolving.aim);
    out.number(To::kAimedFieldNumber, resolving.aimed);
    out.number(To::kNextEffectFieldNumber, resolving.next_effect);
    out.number(To::kChainmailFieldNumber, resolving.chainmail);
  });
}

void write_frame(FieldWriter& out, const Taking& taking) {
  using To = msg::Frame::Taking;
  out.message(msg::Frame::kTakingFieldNumber, [&] {
    out.number(To::kKindFieldNumber, taking.kind);
    out.number(To::kByFieldNumber, taking.by);
    for (const Side side : kSides) {
      out.message(To::kSharesFieldNumber, [&] {
        out.signed_number(To::Share::kAmountFieldNumber, taking.amount[side]);
        out.number(To::Share::kPassedFieldNumber, taking.passed[side]);
      });
    }
    out.number(To::kUnpreventableFieldNumber, taking.unpreventable);
  });
}

void write_frame(FieldWriter& out, const Discarding& discarding) {
  out.message(msg::Frame::kDiscardingFieldNumber, [&] {
    out.number(msg::Frame::Discarding::kSideFieldNumber, discarding.side);
    out.number(msg::Frame::Discarding::kLeftFieldNumber, discarding.left);
  });
}

// Each of these writes one of a view's lists.

void write_piles(FieldWriter& out, const View& view) {
  using To = msg::View::Piles;
  for (const Side side : kSides) {
    out.message(msg::View::kPilesFieldNumber, [&] {
      out.signed_number(To::kDeckSizeFieldNumber, view.deck_size[side]);
      out.signed_number(To::kHandSizeFieldNumber, view.hand_size[side]);
      out.numbers(To::kDiscardsFieldNumber, view.board.discards[side]);
    });
  }
}

void write_zones(FieldWriter& out, const Board& board, const Tally& tally) {
  using To = msg::View::ZoneSums;
  for (const Zone zone : kZones) {
    const Tally::ZoneSums& sums = tally.zones[zone];
    out.message(msg::View::kZonesFieldNumber, [&] {
      out.signed_number(To::kDamageFieldNumber, board.damage[zone]);
      out.signed_number(To::kPowerFieldNumber, sums.power);
      write(out, To::kFrontFieldNumber, sums.front);
      if (sums.counterattack) write(out, To::kCounterattackFieldNumber, *sums.counterattack);
    });
  }
}

void write_pieces(FieldWriter& out, const Board& board, const Tally& tally) {
  using To = msg::View::Piece;
  for (std::size_t place = 0; const Piece& piece : board.pieces) {
    out.message(msg::View::kPiecesFieldNumber, [&] {
      out.number(To::kIdFieldNumber, piece.id);
      out.number(To::kCardFieldNumber, piece.card);
      out.number(To::kZoneFieldNumber, piece.zone);
      out.signed_number(To::kPowerFieldNumber, tally.powers[place]);
      out.signed_number(To::kPowerTokensFieldNumber, piece.power_tokens);
      out.signed_number(To::kTokensFieldNumber, piece.tokens);
      out.number(To::kTurnedFieldNumber, piece.turned);
      out.number(To::kUsedFieldNumber, piece.used);
      out.number(To::kDueFieldNumber, piece.due);
    });
    ++place;
  }
}

void write_hand(FieldWriter& out, const Pile& hand, const Tally& tally) {
  using To = msg::View::Held;
  for (std::size_t place = 0; place < hand.size(); ++place) {
    out.message(msg::View::kHandFieldNumber, [&] {
      out.number(To::kCardFieldNumber, hand[place]);
      out.signed_number(To::kDiscardFieldNumber, tally.hand_costs[place].discard);
      out.signed_number(To::kDrainFieldNumber, tally.hand_costs[place].drain);
    });
  }
}

void write_used_strategies(FieldWriter& out, const Board& board) {
  base::Bounded<Strategy, msg::Strategy_ARRAYSIZE> used;
  for (const Side side : kSides) {
    for (const Strategy each : strategies_of(side)) {
      if (board.used[each]) used.push_back(each);
    }
  }
  out.numbers(msg::View::kUsedStrategiesFieldNumber, used);
}

void write_pending(FieldWriter& out, const Board& board) {
  for (const Frame& frame : board.pending) {
    out.message(msg::View::kPendingFieldNumber,
                [&] { std::visit([&](const auto& kind) { write_frame(out, kind); }, frame); });
  }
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
  for (const CardId card : cards_in(deck)) out.add_cards(Number{card});
  return out.SerializeAsString();
}

std::string InvadersEncoder::encode(const Invaders& game, const View& view) {
  using To = msg::View;
  const Board& board = view.board;
  const Tally tally = tally_of(game.cards(), view);
  FieldWriter out;
  write(out, To::kTurnFieldNumber, board.turn);
  out.signed_number(To::kPlotFieldNumber, board.plot);
  out.signed_number(To::kOpsTokensFieldNumber, board.ops_tokens);
  write_piles(out, view);
  write_zones(out, board, tally);
  write_pieces(out, board, tally);
  write_hand(out, view.hand, tally);
  write_used_strategies(out, board);
  out.numbers(To::kLostHeroesFieldNumber, board.lost_heroes);
  write_pending(out, board);
  if (board.asking) write(out, To::kAskingFieldNumber, *board.asking);
  out.number(To::kViewerFieldNumber, view.viewer);
  out.number(To::kNewestPieceFieldNumber, board.newest_piece);
  out.signed_number(To::kActionsFieldNumber, board.actions);
  out.signed_number(To::kAttackDrainFieldNumber, tally.attack_drain);
  if (view.draft) write(out, To::kDraftFieldNumber, *view.draft);
  out.number(To::kNextHeroFieldNumber, board.next_hero);
  out.number(To::kAttackCalledOffFieldNumber, board.attack_called_off);
  out.number(To::kEndingFieldNumber, board.ending);
  out.number(To::kBuiltSizeFieldNumber, board.built_size);
  if (view.own_deck) {
    out.message(To::kOwnDeckFieldNumber,
                [&] { out.numbers(msg::Deck::kCardsFieldNumber, *view.own_deck); });
  }
  return std::move(out).take();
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
  using To = msg::Briefing;
  const Briefing briefing = brief(game.cards(), view);
  FieldWriter out;
  out.number(To::kPromptFieldNumber, briefing.prompt);
  out.signed_number(To::kRemainingFieldNumber, briefing.remaining);
  for (const Offer& offer : briefing.offers) {
    out.message(To::kOffersFieldNumber, [&] {
      write(out, To::Offer::kOptionFieldNumber, offer.option);
      out.number(To::Offer::kLosesFieldNumber, offer.loses);
      out.signed_number(To::Offer::kAttackDrainFieldNumber, offer.attack_drain);
    });
  }
  for (const Barred& barred : briefing.barred) {
    out.message(To::kBarredFieldNumber, [&] {
      write(out, To::Barred::kActionFieldNumber, barred.action);
      out.number(To::Barred::kObstacleFieldNumber, barred.obstacle);
    });
  }
  return std::move(out).take();
}

}  // namespace wire
