#include "common/games/invaders/rules/briefing.hpp"

#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

// Making room and then placing a hero. A custom set could chain far more of them.
constexpr int kMaxFollowUps = 2;

// Plays the option out on a copy, with the other side letting everything pass.
Offer forecast(const CardSet& set, State state, Side side, Option option, game::Random& random,
               int follow_ups = kMaxFollowUps) {
  Offer offer{.option = option};
  if (option == Kind::Back) return offer;
  const Board& board = state.board;
  const Side turn = board.turn.side;
  const bool attacks = option == Kind::EndTurn || board.turn.phase == Phase::Attack;
  const bool called_off = board.attack_called_off;
  apply(set, state, option, random);

  bool commits = true;
  bool guessed = false;  // a target was picked on the other side's behalf
  while (board.asking && (state.draft || board.asking->prompt != Prompt::Main)) {
    const Side asked = board.asking->side;
    const Decision next = decision(set, state, asked);
    if (asked == side && (next.prompt == Prompt::PlaceHero || next.prompt == Prompt::MakeRoom)) {
      // There is no going back from these, so a warning cannot wait for them (I10.3).
      const auto loses = [&](Option each) {
        return forecast(set, state, side, each, random, follow_ups - 1).loses;
      };
      offer.loses = commits && follow_ups > 0 && std::ranges::all_of(next.options, loses);
      return offer;
    }
    if (asked == side) {
      if (next.prompt != Prompt::Pay && next.prompt != Prompt::Confirm) return offer;
      commits = false;
    }
    guessed = guessed || (next.prompt == Prompt::Target && next.options.size() > 1);
    apply(set, state, next.options.contains(Kind::Pass) ? Kind::Pass : next.options[0], random);
  }
  offer.loses = commits && board.ending && winner_by(*board.ending) == enemy_of(side);
  if (!attacks && !guessed && board.turn.side == turn && !board.ending) {
    state.board.attack_called_off = called_off;  // I9.5: the card that decided it was only a sample
    offer.attack_drain = Position{.set = set, .board = board}.next_attack_drain();
  }
  return offer;
}

}  // namespace

Briefing brief(const CardSet& set, const View& view) {
  game::FastRandom random(0);
  const State state = sample(set, view, random);
  const Position position{.set = set, .board = state.board};
  const Decision choice = decision(set, state, *view.viewer);

  Briefing briefing{.prompt = choice.prompt, .remaining = choice.remaining};
  briefing.offers.reserve(choice.options.size());
  for (const Option option : choice.options) {
    // Which card pays makes no difference to the board, so one forecast serves for them all.
    const bool pays_like_the_last = choice.prompt == Prompt::Pay &&
                                    option.kind() == Kind::Discard && !briefing.offers.empty() &&
                                    briefing.offers.back().option.kind() == Kind::Discard;
    Offer offer = pays_like_the_last ? briefing.offers.back()
                                     : forecast(set, state, *view.viewer, option, random);
    offer.option = option;
    briefing.offers.push_back(offer);
  }
  if (choice.options.contains(Kind::EndTurn) || choice.options.contains(Kind::Pass)) {
    const auto actions = all_actions(position, state);
    briefing.barred.reserve(actions.size());
    for (const Option action : actions) {
      if (const auto obstacle = obstacle_to(position, state, action)) {
        briefing.barred.push_back({.action = action, .obstacle = *obstacle});
      }
    }
  }
  return briefing;
}

}  // namespace invaders
