#include "client/games/aliens/model/preselection.hpp"

#include "common/games/aliens/bot/shortlist.hpp"
#include "common/games/aliens/rules/following.hpp"

namespace client {

using namespace aliens;

std::optional<Preselection> preselect(const Content& content, const Board& board, Option pick) {
  const std::optional<Ask>& ask = board.flow.asking;
  if (!ask || !asks_who_activates(ask->prompt) || pick.kind() != Do::Pick) return std::nullopt;
  const CharacterId character = pick.character();
  const Seat seat = ask->task.seat;
  if (!board.field[character].is_standing() || board.field[character].player.value_or(seat) != seat)
    return std::nullopt;

  Preselection next{.character = character, .board = board};
  const Position position(content, next.board);
  next.board.flow.activation = {
      .seat = seat, .character = character, .actions = Activation::kActions};
  next.board.flow.asking = Ask{Prompt::Act, {.seat = seat, .character = character}};
  const auto aim = static_cast<std::uint8_t>(position.stat(character, Stat::Aim));
  follow(content, next.board.field, {.kind = Happened::Activated, .character = character});
  follow(content, next.board.field,
         {.kind = Happened::DialSet, .character = character, .amount = aim});

  // The only Done is that of the real question, which activates no more grunts.
  const Option advice = thorough_choice(position);
  next.advice = advice == Do::Done ? pick : advice;
  next.briefing = brief(content, next.board);
  std::erase_if(next.briefing.offers, [](const Offer& offer) { return offer.option == Do::Done; });
  for (const Offer& offer : brief(content, board).offers) next.briefing.offers.push_back(offer);
  return next;
}

std::optional<Preselection> preselect_first(const Content& content, const Board& board,
                                            Option advice) {
  if (advice.kind() != Do::Pick) return std::nullopt;
  if (auto advised = preselect(content, board, advice)) return advised;
  for (const Offer& offer : brief(content, board).offers) {
    if (auto other = preselect(content, board, offer.option)) return other;
  }
  return std::nullopt;
}

}  // namespace client
