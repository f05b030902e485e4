#include "common/games/invaders/text/ways_to_win.hpp"

#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

WayToWin countdown(const CardSet& set, const Board& board, Ending ending, Phrase name) {
  WayToWin way{.ending = ending, .name = name};
  for (const Piece& piece : board.pieces) {
    const Lasting* win = set[piece.card].find(Lasting::Rule::WinAt);
    if (win == nullptr || piece.side != winner_by(ending)) continue;
    const int left = std::max(0, win->amount - piece.tokens);
    if (!way.left || left < *way.left) way = {ending, name, left, win->amount};
  }
  return way;
}

}  // namespace

float WayToWin::nearness() const {
  const float share = static_cast<float>(left.value_or(whole)) / static_cast<float>(whole);
  return std::clamp(1 - share, 0.0F, 1.0F);
}

bool WayToWin::is_near() const { return nearness() >= 0.75F; }

std::string ways_heading(Side winner) {
  // Translators: a heading, over a list such as "Plot track", "Invader's deck".
  return base::capitalised(tr("{} wins by", kSideNames[winner]));
}

std::string explanation_of(Ending ending) {
  switch (ending) {
    case Ending::InvaderDeck:
    case Ending::MankindDeck:
      return tr(
          "A side that must draw or drain a card from an empty deck loses.\n\nTo drain is to move "
          "cards from the top of the deck to the discard pile.");
    case Ending::PlotTrack:
      return tr(
          "Mankind wins when the marker reaches the skull.\n\nIt goes down one after each Invader "
          "turn in which Mankind drained nothing, and one for each plot action.");
    case Ending::EurasiaFallen: return tr("The Invader wins if Eurasia's power falls to 0.");
    case Ending::OuterZonesFallen:
      return tr("The Invader wins if Pacific Rim and Africa both fall to 0.");
    case Ending::AllHeroes:
      return tr(
          "One hero is always in play. The Invader wins when all eleven have been destroyed or "
          "sacrificed.");
    default:
      return tr(
          "Each side has a card that gathers a token every turn, and wins at five. Destroy it, or "
          "hold it back as its text says.");
  }
}

std::string WayToWin::status() const {
  // Translators: of cards, heroes, points or tokens. At most 14 characters.
  return left ? tr("{} to go", *left) : tr("not in play");
}

std::vector<WayToWin> ways_to_win(const CardSet& set, const View& view, Side winner) {
  using enum Ending;
  const Board& board = view.board;
  const int deck = view.deck_size[enemy_of(winner)];
  // Translators: the names of the ways of winning have room for 20 characters.
  if (winner == Side::Mankind) {
    return {{PlotTrack, Phrase("Plot track"), board.plot, plot_start_for(board.full_deck_size())},
            {InvaderDeck, Phrase("Invader's deck"), deck, board.full_deck_size()},
            countdown(set, board, BioWeapon, Phrase("Bio-weapon"))};
  }
  const PerZone<int>& printed = set.values.zone_power;
  const int centre = printed[Zone::Eurasia];
  const int outer = printed[Zone::PacificRim] + printed[Zone::Africa];
  const int outer_damage = board.damage[Zone::PacificRim] + board.damage[Zone::Africa];
  return {{MankindDeck, Phrase("Mankind's deck"), deck, board.full_deck_size()},
          {AllHeroes, Phrase("Heroes"), kHeroCount - board.lost_heroes.count(), kHeroCount},
          {EurasiaFallen, kZoneNames[Zone::Eurasia], centre - board.damage[Zone::Eurasia], centre},
          {OuterZonesFallen, Phrase("Both outer zones"), outer - outer_damage, outer},
          countdown(set, board, BlackGoo, Phrase("Black goo"))};
}

}  // namespace invaders
