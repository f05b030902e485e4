#include "client/games/invaders/model/tips.hpp"

#include <algorithm>

namespace client {
namespace {

using namespace base::words;
using namespace invaders;

bool names_a_keyword(const CardSet& set, const Card& card) {
  const auto is_picky = [](const Effect& effect) {
    return (effect.cards && !effect.cards->is.empty()) || effect.unless;
  };
  const auto has_one = [&](std::optional<ScriptId> script) {
    return script && std::ranges::any_of(set[*script], is_picky);
  };
  return has_one(card.on_play) || has_one(card.on_entry) || has_one(card.every_turn) ||
         std::ranges::any_of(card.lasting, [](const Lasting& each) {
           return !each.cards.is.empty() || !each.to.empty();
         });
}

bool matters_now(Tip tip, const InvadersModel& table) {
  const CardSet& set = table.cards();
  const auto is_in_play = [&](const auto& test) {
    return std::ranges::any_of(table.view.board.pieces, test);
  };
  const auto can_play = [&](const auto& test) {
    return std::ranges::any_of(table.view.hand, [&](CardId id) {
      return table.offer(Option::play(id)) != nullptr && test(set[id]);
    });
  };
  switch (tip) {
    case Tip::TokenWin:
      return is_in_play([&](const Piece& piece) {
               return set[piece.card].rules.has(Lasting::Rule::WinAt);
             }) ||
             can_play([](const Card& card) { return card.rules.has(Lasting::Rule::WinAt); });
    case Tip::StandingOrder: return table.offer(Option::Kind::Pass) != nullptr;
    case Tip::TurnedHero: return is_in_play([](const Piece& piece) { return piece.turned; });
    case Tip::DrainCost: return can_play([](const Card& card) { return card.cost.drain > 0; });
    case Tip::Keywords:
      return can_play([&](const Card& card) { return names_a_keyword(set, card); });
  }
  std::unreachable();
}

}  // namespace

base::Phrase text_of(Tip tip) {
  // Translators: tips in a first game. Each has room for about 380 characters.
  constexpr auto kTexts = phrases<Tip>(
      Phrase("Each side has a card that gathers a token every turn, and wins the game at five.\n\n"
             "Its text names the keyword that stops it, from the same zone. While it threatens "
             "you, the cards in your hand that would are marked in green."),
      Phrase("When you hold a response that fits, the game stops to ask. Pass to keep it.\n\n"
             "In other games, \"Ask me for responses\" beside the log is your "
             "standing order: when to be asked, and when to pass by itself."),
      Phrase(
          "A hero who takes over from a fallen one arrives turned.\n\nUntil Mankind's next turn, a "
          "turned hero adds nothing to the defence, and cannot be sacrificed for its ability."),
      Phrase(
          "A downward arrow at a card's top left is a drain cost. To play the card, you move that "
          "many cards from your deck to your discard pile.\n\nIt costs nothing from your hand, but "
          "you lose if your deck runs out."),
      Phrase(
          "The coloured words under a card's name are its type and keywords. They do nothing by "
          "themselves, but other cards' text names them.\n\nThree dots on a card's lower edge mean "
          "that there is more to read: point at it, or hold a finger on it."));
  return kTexts[tip];
}

// A tip that can wait is not given in the same round as another.
void Tips::consider(const InvadersModel& table) {
  using enum Tip;
  if (!table.briefing || table.view.draft) return;
  for (const Tip tip : {TokenWin, StandingOrder, TurnedHero, DrainCost, Keywords}) {
    const bool can_wait = tip == DrainCost || tip == Keywords;
    if (last_round_ == table.round() && (can_wait || current_)) return;
    if (given_[tip] || !matters_now(tip, table)) continue;
    given_[tip] = true;
    current_ = tip;
    last_round_ = table.round();
    return;
  }
}

}  // namespace client
