#include "tests/common/games/mars/rules/layout.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/games/mars/rules/following.hpp"
#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/rules/view.hpp"

namespace mars::test {
namespace {

std::size_t index_of(const Layout& layout) {
  return static_cast<std::size_t>(std::max(layout.scenario, 1) - 1);
}

Scenario plain_scenario(const Content& content, const Layout& layout) {
  Scenario plain{.has_counters = !(layout.critters | layout.artefacts).empty()};
  for (const Placed& placed : layout.figures) {
    const ProfileId id = profile_named(placed.profile);
    if (content[id].rank == Rank::Civilian) continue;
    plain.forces.push_back({.side = content[id].side, .profile = id, .figures = placed.figures});
  }
  return plain;
}

FigureId figure_for(const Content& content, const Field& field, ProfileId profile, Figures unused) {
  if (content[profile].rank == Rank::Civilian) return field.those[Whereabouts::Unused].front();
  const Figures fitting = (unused - field.unchosen).where([&](FigureId id) {
    return field.figures[id].profile == profile;
  });
  if (!fitting.empty()) return fitting.front();
  if (content[profile].rank == Rank::Hero && !field.unchosen.empty()) return field.unchosen.front();
  throw std::logic_error("the scenario has no further " + content[profile].name);
}

void place(const Content& content, Field& field, FigureId id, const Placed& placed) {
  const auto is = [&](Condition condition) { return placed.conditions.contains(condition); };
  const ProfileId profile = profile_named(placed.profile);
  const int heroic_points = is(Condition::Mortal) ? 0 : content[profile].heroic_points;
  field.figures[id] = {profile, placed.square, static_cast<std::uint8_t>(heroic_points)};
  field.unchosen.remove(id);
  field.put(id, is(Condition::Dead) ? Whereabouts::Dead : Whereabouts::OnBoard);
  if (is(Condition::Marked)) field.marked.add(id);
  if (is(Condition::Rattled)) field.rattled.add(id);
}

// Those that the layout leaves out are gone, unless they are due in a later round or only waiting.
void place_figures(const Content& content, const Layout& layout, Board& board) {
  Field& field = board.field;
  Figures unused = field.forces[Martians] | field.forces[Humans];
  for (const Placed& placed : layout.figures) {
    for (int made = 0; made < placed.figures; ++made) {
      const FigureId id = figure_for(content, field, profile_named(placed.profile), unused);
      place(content, field, id, placed);
      unused.remove(id);
    }
  }
  const Position position(content, board);
  for (const FigureId id : unused) {
    const Force& force = position.force_of(id);
    if (force.round <= layout.round && !force.squares.empty()) field.put(id, Whereabouts::Gone);
  }
}

void deal_cards(const Content& content, const Layout& layout, State& state) {
  Field& field = state.board.field;
  for (Name face : layout.hands) {
    state.hands[side_of_card(face)].push_back(card_named(face));
    ++field.hand_sizes[side_of_card(face)];
  }
  for (const LaidRow& row : layout.rows) {
    field.rows.push_back(
        {side_of_card(row.card), card_named(row.card), static_cast<std::uint8_t>(row.cards)});
  }
  std::vector<CardId> rest;
  for (const CardId card : content.card_ids()) {
    const auto placed = std::ranges::count(layout.hands, card, card_named) +
                        std::ranges::count(layout.deck, card, card_named);
    for (auto left = copies_unseen(content, field, card) - placed; left > 0; --left) {
      rest.push_back(card);
    }
  }
  std::ranges::sort(rest, std::greater(), [&](CardId card) {
    const bool boosts = std::holds_alternative<Boost>(content[card].faces[Humans].effect);
    return std::tuple(content[card].is_event, boosts, card);
  });
  for (const CardId card : rest) {
    if (layout.rest_are_discarded) {
      ++field.discards[card];
    } else {
      state.deck.push_back(card);
    }
  }
  for (Name face : layout.deck | std::views::reverse) state.deck.push_back(card_named(face));
}

}  // namespace

Content content_for(const Layout& layout) {
  Content content = *bundled_content();
  Scenario& played = content.scenarios[index_of(layout)];
  if (layout.scenario == 0) played = plain_scenario(content, layout);
  if (!layout.alone) {
    for (const ProfileId id : {profile_named("Grunt"), profile_named("Trooper")}) {
      played.forces.push_back(
          {.side = content[id].side, .profile = id, .figures = 1, .enters = true});
    }
  }
  if (layout.amend) layout.amend(content);
  return content;
}

State lay_out(const Content& content, const Layout& layout) {
  const Setup setup{static_cast<ScenarioId>(index_of(layout) + 1), layout.teams};
  const Side first = content[profile_named(layout.figures.at(0).profile)].side;
  State state{.board = {.field = opening_field(content, setup),
                        .flow = {.phase = Phase::Turns, .leader = first, .turn = {.side = first}}},
              .critters = layout.critters};
  Field& field = state.board.field;
  field.terrain = {.scenery = layout.scenery};
  for (const Spot side : layout.solid) field.terrain.solid.add(side);
  for (const Spot side : layout.low) field.terrain.low.add(side);
  field.is_oriented = true;
  field.counters.face_down = layout.critters | layout.artefacts;
  field.victory_points[Martians] = static_cast<std::uint8_t>(layout.martian_points);
  field.victory_points[Humans] = static_cast<std::uint8_t>(layout.human_points);
  field.round = static_cast<std::uint8_t>(layout.round);
  place_figures(content, layout, state.board);
  deal_cards(content, layout, state);
  return state;
}

ProfileId profile_named(Name name) {
  const Content& content = *bundled_content();
  for (const ProfileId id : content.profile_ids()) {
    if (content[id].name == name) return id;
  }
  throw std::logic_error("there is no profile called " + name);
}

CardId card_named(Name face) {
  const Content& content = *bundled_content();
  for (const CardId id : content.card_ids()) {
    if (std::ranges::count(content[id].faces, face, &Face::name) > 0) return id;
  }
  throw std::logic_error("there is no card called " + face);
}

Side side_of_card(Name face) {
  return (*bundled_content())[card_named(face)].faces[Martians].name == face ? Martians : Humans;
}

const Scenario& scenario(int number) {
  return (*bundled_content())[static_cast<ScenarioId>(number)];
}

Amendment with_effect(Name face, const Effect& effect) {
  return [=](Content& content) {
    content.cards[std::to_underlying(card_named(face))].faces[side_of_card(face)].effect = effect;
  };
}

Amendment with_profile(Name profile, const std::function<void(Profile&)>& change) {
  return [=](Content& content) {
    change(content.profiles[std::to_underlying(profile_named(profile))]);
  };
}

}  // namespace mars::test
