#include "common/games/mars/rules/decision.hpp"

#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

void offer_spots(Decision& out, auto&& is_wanted) {
  for (const Spot::Part part : kSpotParts) {
    for (const Square square : kEverywhere) {
      if (is_wanted(Spot{square, part})) out.options.push_back(Option::of(Spot{square, part}));
    }
  }
}

bool may_move_piece(const Position& position, Spot from, Spot to) {
  Terrain terrain = position.field.terrain;
  if (!terrain.may_move(from, to)) return false;
  terrain.move(from, to);
  return terrain.at(to) != Piece::SolidWall || position.scenario.allows(terrain);
}

Decision places_for_piece(const Position& position, Spot from) {
  Decision out{.prompt = Prompt::PutPiece};
  offer_spots(out, [&](Spot to) { return may_move_piece(position, from, to); });
  return out;
}

base::IdSet<CardId> designs_in(const Hand& hand) {
  base::IdSet<CardId> designs;
  for (const CardId card : hand) designs.add(card);
  return designs;
}

// M3.2
void offer_turn(const Position& position, Player player, const Hand& hand, Decision& out) {
  const Turn& turn = position.flow.turn;
  const Figures figures = selectable(position);
  out.offer_each(Kind::Select, position.owned_by(player, figures));
  const bool is_bound = turn.bound && figures.contains(*turn.bound);
  if (!is_bound && has_a_play_left(position)) offer_cards(position, player.side, hand, out);

  const bool owes_reserves =
      position.scenario.reserve && figures.meets(position.field.those[Whereabouts::Entering]);
  if (owes_reserves || (turn.activations == 0 && !figures.empty())) return;
  out.options.push_back(turn.activations + turn.plays == 0 ? Kind::PassRound : Kind::EndTurn);
}

void offer_in_set_up(const Position& position, Ask ask, Decision& out) {
  if (ask.prompt == Prompt::Arrange) {
    out.options.push_back(Kind::Done);
    offer_spots(out, [&](Spot spot) { return position.field.terrain.at(spot).has_value(); });
  } else if (ask.prompt == Prompt::Orient) {
    for (int quarters = 0; quarters < 4; ++quarters)
      out.options.push_back({Kind::Orient, quarters});
  } else if (ask.prompt == Prompt::ChooseHero) {
    out.offer_each(Kind::Choose, heroes_to_choose(position, ask.player.side));
  } else if (const std::optional<FigureId> figure = next_to_deploy(position)) {
    out.offer_each(Kind::Point, deployment_squares(position, *figure));
    if (!position.scenario.is_chaos) out.options.push_back(Kind::DeployRest);
  }
}

// M1.5. Each partner keeps at least one.
void offer_hand_overs(const Position& position, Side side, Decision& out) {
  const Figures force = position.field.forces[side];
  out.offer_each(Kind::Pick, force.where([&](FigureId id) {
    return position.owned_by(position.owner_of(id), force).count() > 1;
  }));
}

void offer_recalls(const Position& position, Decision& out) {
  Profiles profiles;
  for (const FigureId id : recallable(position)) profiles.add(position.field.figures[id].profile);
  out.offer_each(Kind::Choose, profiles);
}

Decision first_step(const Position& position, const Hand& hand) {
  const Flow& flow = position.flow;
  const Ask ask = *flow.asking;
  const Side side = ask.player.side;
  Decision out{.prompt = ask.prompt};
  switch (ask.prompt) {
    case Prompt::Turn: offer_turn(position, ask.player, hand, out); return out;
    case Prompt::Act: return actions(position, flow.activation.value());
    case Prompt::Attack:
      out.offer_each(Kind::Fight,
                     position.targets_among(position.enemies_with(flow.charger.value())));
      return out;
    case Prompt::Shield: {
      const Square square = position.square_of(flow.duel.value().defender);
      out.offer_each(Kind::Pick, position.exposed(position.in(square, side)));
      return out;
    }
    case Prompt::Boost:
      out.offer_each(Kind::Play, designs_in(hand).where([&](CardId card) {
        return boost_for(position, side, card) != nullptr;
      }));
      out.options.push_back(Kind::Pass);
      return out;
    case Prompt::Defend: out.options = {Kind::Dodge, Kind::FightBack}; return out;

    // Each of these may be declined.
    case Prompt::Divide: offer_hand_overs(position, side, out); break;
    case Prompt::Recall: offer_recalls(position, out); break;
    case Prompt::Authority: out.options.push_back({Kind::Use, Skill::Authority}); break;
    case Prompt::Orders:
      out.offer_each(Kind::Select, position.owned_by(ask.player, selectable(position)));
      break;
    case Prompt::Tinker: out.options.push_back({Kind::Use, Skill::FixinStuff}); break;
    case Prompt::SecondShot:
      for (const FigureId target : second_targets(position)) {
        out.options.push_back({Kind::Shoot, target, flow.volley->weapon});
      }
      break;
    case Prompt::Discard: out.offer_each(Kind::Discard, designs_in(hand)); break;

    default: offer_in_set_up(position, ask, out); return out;
  }
  out.options.push_back(Kind::Done);
  return out;
}

std::optional<Decision> next_action_step(const Position& position, const Draft& draft) {
  const Activation activation = activation_in(position.flow, draft).value();
  const Option last = draft.back();
  if (last.kind() == Kind::Select) return actions(position, activation);
  if (last == Option(Kind::Use, Skill::LordOfBattle)) {
    Decision out{.prompt = Prompt::RallyPoint};
    out.offer_each(Kind::Point, rally_points(position, activation.figure));
    return out;
  }
  if (last.kind() != Kind::Cover || covered_by(draft).count() == kMostCovered) return std::nullopt;
  Decision out{.prompt = Prompt::Cover};
  out.offer_each(Kind::Cover, coverable(position, activation.figure, covered_by(draft)));
  out.options.push_back(Kind::Done);
  return out;
}

}  // namespace

std::optional<Decision> next_step(const Position& position, const Draft& draft) {
  const Ask ask = position.flow.asking.value();
  const Kind opening = draft[0].kind();
  if (opening == Kind::Piece && draft.size() == 1)
    return places_for_piece(position, draft[0].spot());
  if (opening == Kind::Select || ask.prompt == Prompt::Act)
    return next_action_step(position, draft);
  if (ask.prompt == Prompt::Turn && (opening == Kind::Play || opening == Kind::Trigger)) {
    return next_card_step(position, ask.player.side, draft);
  }
  return std::nullopt;
}

Decision decision(const Position& position, const Hand& hand, const Draft& draft) {
  if (draft.empty()) return first_step(position, hand);
  Decision step = next_step(position, draft).value();
  step.options.push_back(Kind::Back);
  return step;
}

Decision decision(const Content& content, const State& state, Player player) {
  const std::optional<Ask>& asking = state.board.flow.asking;
  if (!asking || asking->player != player) return {};
  return decision(Position(content, state.board), state.hands[player.side], state.draft);
}

Figures selectable(const Position& position) {
  const Flow& flow = position.flow;
  const Figures ready = position.ready(flow.turn.side);
  if (!flow.orders.empty()) return ready & flow.orders.back().eligible;
  if (flow.turn.activations + flow.turn.plays >= 2) return {};
  if (flow.turn.bound && ready.contains(*flow.turn.bound)) return {*flow.turn.bound};
  const Figures entering = ready & position.field.those[Whereabouts::Entering];
  return position.scenario.reserve && !entering.empty() ? entering : ready;
}

// The lovers count as two, and so cannot be the one hero that is chosen (M12.7).
Profiles heroes_to_choose(const Position& position, Side side) {
  const Field& field = position.field;
  Profiles heroes = position.content.profile_ids().where([&](ProfileId id) {
    const Profile& profile = position.content[id];
    return profile.side == side && profile.rank == Rank::Hero &&
           !profile.skills.contains(Skill::StarCrossedLovers);
  });
  for (const FigureId id : field.forces[side] - field.unchosen)
    heroes.remove(field.figures[id].profile);
  return heroes;
}

Figures recallable(const Position& position) {
  const Field& field = position.field;
  if (edge_open_to(position, Side::Martians).empty()) return {};
  return field.those[Whereabouts::Dead] & field.forces[Side::Martians];
}

Figures claimants(const Position& position, Side side) {
  return position.with(Skill::Authority, position.ready(side)).where([&](FigureId id) {
    return position.may_spend(id);
  });
}

Figures second_targets(const Position& position) {
  const Volley& volley = position.flow.volley.value();
  const FigureId first = volley.first_target.value();
  if (position.is_on_board(first) && !position.is_rattled(first)) return {};
  return position.targets_among(position.in(volley.square, position.side_of(first)).without(first));
}

}  // namespace mars
